import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { powersScenario, sheetAbility } from '../../test/support/scenarios.js';
import { skirmish, tableFor } from '../../test/support/table.js';
import { TiltyardError } from '../core/errors.js';
import { seededRandom } from '../shared-analysis/random.js';
import { sheetFaults } from '../systems/skirmish/ability-faults.js';
import { publicRules } from '../systems/skirmish/known-gear.js';
import { lengthOf } from './chain.js';
import { logFor, viewFor } from './index.js';

const PASS = { action: 'pass' };
const attack = (target) => ({ action: 'attack', target });
const use = (ability, target) => ({ action: 'use', ability, target });

function lair(troll, { hero = {}, rules = {}, ...options } = {}) {
  const first = [{ name: 'Hero', initiative: 9, endurance: 9, ...hero }];
  return tableFor(skirmish(first, [{ name: 'Troll', hidden: true, endurance: 9, ...troll }], rules), options);
}
const seen = (table) =>
  JSON.stringify([table.view(0), table.view('spectator'), table.view('gm').coveredPrompts]);
const troll = (table) => table.view(0).fighters[1];

test('a status is shown when it heals its bearer, with the rules’ own figure for it', () => {
  const table = lair(
    { statuses: ['regenerating'] },
    { rules: { statuses: { regenerating: { injuries: -3 } } }, faces: [4] },
  );
  table.move(0, attack(1));
  expect([troll(table).statuses, table.view(0).rules.statuses.regenerating]).toEqual([[], { injuries: -1 }]);
  table.move(1, PASS);
  expect(table.story(0)).toMatch(/Troll is regenerating, and heals\.\n\n/);
  expect([troll(table).statuses, table.view(0).rules.statuses.regenerating]).toEqual([
    ['regenerating'],
    { injuries: -3 },
  ]);
  table.run('gm', { type: 'undo' });
  expect(troll(table).statuses).toEqual([]);
});

test('a status that a blow gave is seen to come, to cost a turn and to go, but its dice are not', () => {
  const table = lair({}, { hero: { abilities: ['grab'] }, faces: [6, 5] });
  table.move(0, attack(1));
  expect(table.story(0)).toContain('Troll is now held (grab).');
  expect(table.story(0)).toContain(
    'Troll is held, and has no turn.\n  Troll rolls, and is no longer held.\n\n',
  );
});

test('an ability is shown by name when it is used, and its figures never are', () => {
  const rules = {
    abilities: { doom: { margin: 3, uses: 7, gives: 'cursed' } },
    statuses: { cursed: { attacked: { offence: 1 } } },
  };
  const table = lair({ abilities: ['doom', 'cure'] }, { rules, settings: { dice: 'typed' } });
  expect(JSON.stringify(publicRules(table.match.scenario))).not.toMatch(/doom|cursed/);
  table.move(0, PASS);
  table.move(1, use('doom', 0));
  expect(seen(table) + table.view('gm').undo.text).not.toMatch(/doom|cursed/);
  table.run('gm', { type: 'roll', prompt: table.view('gm').prompt.id, faces: [4] });
  expect(troll(table).abilities).toEqual([{ name: 'doom', uses: null, left: null }]);
  expect(table.view(0).rules.statuses.cursed).toEqual(rules.statuses.cursed);
  expect(table.view(0).rules.abilities.doom).toBeUndefined();
  expect(table.story(0)).toMatch(
    /Troll hits Hero with doom: now \w+ \(4 of 9 injuries\). Hero is now cursed.\n\n/,
  );
});

test('fire does not tell that there was regeneration to end, nor a miss that it was on guard', () => {
  const burnt = (statuses, face) => {
    const table = lair({ statuses, initiative: -9 }, { hero: { abilities: ['fireball'] }, faces: [face] });
    table.move(0, use('fireball', 1));
    return table;
  };
  expect(seen(burnt(['regenerating', 'guarding'], 5))).toBe(seen(burnt([], 5)));
  expect(seen(burnt(['guarding'], 3))).toBe(seen(burnt([], 3)));
  expect(burnt(['guarding'], 4).story(0)).toContain(
    'Hero misses Troll with fireball.\n      d6 4; no uses left',
  );
});

test('the offer of fire does not say that it is regenerating', () => {
  const [{ targets }] = lair({}, { hero: { abilities: ['fireball'] } }).view(0).prompt.abilities;
  expect(targets[0].hint).toMatch(/If hit, it loses “regenerating” if it has that status$/);
});

test('a status that wears off unshown leaves no trace, not even a gap in the log’s ids', () => {
  const round = (statuses) => {
    const table = lair({ statuses });
    for (const seat of [0, 1]) table.move(seat, PASS);
    return seen(table);
  };
  expect(round(['guarding'])).toBe(round([]));
});

test('only the GM reads that an unshown status cost a turn and wore off', () => {
  const table = lair({ statuses: ['stunned'] });
  table.move(0, PASS);
  expect(table.story('gm')).toContain(
    'Hero passes.\n      In secret: Troll is stunned, and has no turn.\n      In secret: Troll is no longer stunned',
  );
  expect(table.view(0).log.map(({ id, event }) => [id, event.type])).toEqual([
    [1, 'round'],
    [2, 'pass'],
    [3, 'round'],
  ]);
  expect(JSON.stringify([table.view(0).log, table.view('spectator').log])).not.toMatch(/stunned|secret/);
});

test('a roll to end a status that has not been shown says nothing of it', () => {
  const table = lair({ statuses: ['held'] }, { settings: { dice: 'typed' } });
  table.move(0, PASS);
  expect(table.view(0).recovery).toEqual({ fighter: 1, status: null, endsOn: null });
  table.run('gm', { type: 'roll', prompt: table.view('gm').prompt.id, faces: [6] });
  expect(table.story(0)).toContain('A secret roll is made for Troll.');
  expect(table.story(0) + JSON.stringify(table.view(0).log)).not.toContain('held');
});

test('the GM gives a status in secret, or openly', () => {
  const table = lair({ abilities: ['breath'] });
  table.change({ type: 'status', fighters: [1], status: 'warded', has: true });
  table.change({ type: 'uses', fighter: 1, ability: 'breath', left: 1 });
  table.change({ type: 'status', fighters: [1], status: 'drained', has: true, openly: true });
  expect(table.story(0)).toContain(
    'The GM changes Troll.\n  The GM changes Troll.\n  The GM rules that Troll is now drained.',
  );
  expect(troll(table).statuses).toEqual(['drained']);
});

test('trying an ability on it is refused alike whatever the reason', () => {
  const tried = (sheet) => {
    const table = tableFor(
      skirmish(
        [{ initiative: 9, abilities: ['sleep'] }],
        [{ name: 'Troll', hidden: true, ...sheet }, { name: 'Rat' }],
      ),
    );
    return [seen(table), refusal(() => table.move(0, use('sleep', 1)))];
  };
  expect(tried({ tags: ['undead'] })).toEqual(tried({ endurance: 9 }));
});

test('the table says when a healer’s orders choose by a hidden ally’s numbers', () => {
  const says = (abilities) => {
    const table = tableFor(skirmish([{ initiative: 9 }], [{ abilities }, { name: 'Troll', hidden: true }]));
    table.run(1, { type: 'orders', seat: 1, orders: { habit: 'focus', lastRound: null } });
    return table.view(0).computerSeesHidden;
  };
  expect([says(['cure']), says(['breath'])]).toEqual([true, false]);
});

const STATUSES = ['secret', 'regenerating', 'warded', 'guarding', 'blessed', 'drained', 'stunned', 'held'];

const secret = fc.record({
  abilities: fc.array(fc.oneof(sheetAbility, fc.constant({ name: 'secret' })), { maxLength: 3 }),
  statuses: fc.subarray(STATUSES, { maxLength: 2 }),
  later: fc.constantFrom(...STATUSES),
  figure: fc.integer({ min: 1, max: 3 }),
});

/** The last troop is hidden, and has these beside what it has in both games. Only it has the rules' `secret` entries. */
function withSecret(scenario, { abilities, statuses, figure }) {
  const [party, lair] = scenario.sides;
  const isWardShared = JSON.stringify([scenario.sides, scenario.rules.abilities]).includes('warded');
  const rules = {
    ...scenario.rules,
    statuses: {
      ...scenario.rules.statuses,
      secret: { attacking: { offence: figure }, attacked: { hitOn: -figure } },
      ...(!isWardShared && { warded: { attacked: { most: figure } } }),
    },
    abilities: { ...scenario.rules.abilities, secret: { margin: figure, uses: figure } },
  };
  const last = lair.fighters.at(-1);
  const all = [
    ...last.abilities,
    ...abilities.filter((own) => sheetFaults(rules, { abilities: [own], statuses: [] }).length === 0),
  ];
  const monster = {
    ...last,
    hidden: true,
    spent: {},
    abilities: all.filter(({ name }, at) => all.findIndex((each) => each.name === name) === at),
    statuses: [...new Set([...last.statuses, ...statuses])],
  };
  return {
    ...scenario,
    rules,
    sides: [party, { ...lair, fighters: [...lair.fighters.slice(0, -1), monster] }],
  };
}

/** What anyone in the room could see or count, taken from the GM's view, from which nothing is kept. */
function happenings({ match }) {
  const view = viewFor(match, 'gm', 0);
  const isOpen = (id) => !view.fighters[id].numbers.sheet.hidden;
  const explained = (names = []) => names.map((name) => [name, view.rules.statuses[name]]);
  const deeds = logFor(match, 'gm').map(({ event }) => {
    const { type, attacker, fighter, target, ability, hit, effect, gives, faces, ends } = event;
    const inTheOpen = type === 'attack' && isOpen(attacker) && [faces, event.insights];
    const given = explained(gives ?? (type === 'help' ? event.targets.flatMap((each) => each.gives) : []));
    const ran = type === 'status-injuries' && explained(event.statuses.map(({ name }) => name));
    const fighters = type === 'status' ? null : event.fighters;
    return [
      type,
      attacker,
      fighter,
      fighters,
      target,
      ability,
      hit,
      effect,
      inTheOpen,
      given,
      ran,
      ends,
      given.length > 0 && event.riders,
    ];
  });
  const [prompt] = view.seatPrompts;
  return JSON.stringify([
    lengthOf(match.inputs),
    deeds,
    view.fighters.map(({ id, status, statuses, numbers }) => [
      status,
      isOpen(id) && [statuses, numbers.injuries],
    ]),
    prompt && [prompt.kind, prompt.fighter, prompt.naming?.ability],
    view.coveredPrompts.map(({ choices }) => choices),
  ]);
}

test('two games that differ only in hidden abilities and statuses look the same until play shows something', () => {
  let compared = 0;
  const property = fc.property(powersScenario, secret, secret, fc.nat(), (scenario, one, another, seed) => {
    const random = seededRandom(seed);
    const pick = (items) => items[random(items.length)];
    const secrets = [one, another];
    const tables = secrets.map((each) =>
      tableFor(withSecret(scenario, each), { host: { random: seededRandom(seed), maxRounds: 3 } }),
    );
    const [first, second] = tables.map(({ match }) => publicRules(match.scenario));
    expect(first).toEqual(second);
    const monster = tables[0].view('gm').fighters.at(-1);
    for (let turn = 0; turn < 16 && happenings(tables[0]) === happenings(tables[1]); turn++) {
      const [shown, alike] = tables.map(({ view }) => {
        const { coveredPrompts, undo } = view('gm');
        return [view(0), view('spectator'), coveredPrompts, undo];
      });
      expect(shown).toEqual(alike);
      compared++;
      const [prompt, other] = tables.map(({ view }) => view('gm').seatPrompts[0]);
      if (!prompt) break;
      const common = prompt.choices.filter((choice) =>
        JSON.stringify(other.choices).includes(JSON.stringify(choice)),
      );
      const aimed = common.filter((choice) => 'target' in choice);
      const move = {
        type: 'move',
        prompt: prompt.id,
        choice: pick(aimed.length > 0 && random(6) > 0 ? aimed : common),
      };
      const gift = ({ later }) => ({
        type: 'change',
        change: { type: 'status', fighters: [monster.id], status: later, has: true },
      });
      try {
        for (const [at, table] of tables.entries()) table.run('gm', turn === 3 ? gift(secrets[at]) : move);
      } catch (error) {
        // The GM may give what it has already, or while dice lie on the table.
        if (turn !== 3 || !(error instanceof TiltyardError)) throw error;
      }
    }
  });
  const numRuns = 10 * Number(process.env.TILTYARD_RUNS ?? 4);
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  expect(compared).toBeGreaterThan(2 * numRuns);
});
