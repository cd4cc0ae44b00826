import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmishScenario, wagerScenario } from '../../test/support/scenarios.js';
import { computer, tableFor, wager } from '../../test/support/table.js';
import { TiltyardError } from '../core/errors.js';
import { resolveScenario } from '../scenario/index.js';
import { seededRandom } from '../shared-analysis/random.js';
import {
  exportRecord,
  logFor,
  openRecord,
  parseRecord,
  runCommand,
  savedRecord,
  stringifyRecord,
  viewFor,
} from './index.js';

/** Any change that a GM might make, legal or not. */
function anyChange(view, random) {
  const pick = (items) => items[random(items.length)];
  const [side, fighter] = [random(2), random(view.fighters?.length ?? 1)];
  return pick([
    { type: 'concede', side },
    { type: 'speaker', side, member: random(2) },
    { type: 'roleplay', side, bonus: random(3) },
    { type: 'stat', side, stat: 1 + random(20) },
    { type: 'tokens', side, tokens: random(5) },
    { type: 'injuries', fighter, injuries: random(5) },
    { type: 'sheet', fighters: [fighter], sheet: pick([{ armour: 'plate' }, { dice: 2 }, { hidden: true }]) },
    { type: 'leave', fighters: [fighter], how: 'fled' },
    { type: 'reinforce', side, troop: { weapon: 'spear', count: 2 } },
    { type: 'return', fighters: view.fighters?.map(({ id }) => id) ?? [] },
    { type: 'revive', fighters: [fighter] },
    {
      type: 'status',
      fighters: [fighter],
      status: pick(['poisoned', 'stunned', 'asleep']),
      has: random(3) > 0,
    },
    {
      type: 'uses',
      fighter,
      ability: view.fighters?.[fighter].abilities[0]?.name ?? 'cure',
      left: random(2),
    },
    {
      type: 'sheet',
      fighters: [fighter],
      sheet: { abilities: [{ name: pick(['bless', 'breath', 'venom']) }] },
    },
    { type: 'play-on' },
    { type: 'end', result: 'draw' },
  ]);
}

/** Anything that a GM might ask for now, legal or not. */
function anyCommand(view, random) {
  const pick = (items) => items[random(items.length)];
  const [side, seat] = [random(2), random(view.seats.length)];
  if (random(3) > 0 && view.prompt) return { type: 'roll', prompt: view.prompt.id };
  if (random(3) > 0 && view.seatPrompts.length > 0) {
    const { id, choices } = pick(view.seatPrompts);
    const uses = choices.filter(({ action }) => action === 'use');
    if (uses.length > 0 && random(2))
      return {
        type: 'move',
        prompt: id,
        choice: pick(uses),
        also: pick([undefined, [], [pick(uses).target]]),
      };
    return { type: 'move', prompt: id, choice: random(2) ? choices[0] : pick(choices) };
  }
  const change = anyChange(view, random);
  return pick([
    { type: 'change', change },
    { type: 'change', change },
    { type: 'changes', changes: [change, { type: 'roleplay', side, bonus: 0 }] },
    { type: 'undo' },
    { type: 'undo' },
    { type: 'redo' },
    { type: 'redo' },
    { type: 'withdraw', prompt: view.sealed[0]?.prompt ?? '' },
    { type: 'say', seat, text: 'Ha!' },
    { type: 'player', seat, player: pick(['person', 'computer']) },
    { type: 'orders', seat, orders: { habit: 'spread', lastRound: pick([view.round, null]) } },
    { type: 'subdue', seat, on: random(2) > 0 },
    { type: 'settings', settings: { dice: pick(['typed', 'rolled']), declare: pick(['open', 'secret']) } },
  ]);
}

const steadyComputer = (turn) =>
  turn.state.system === 'wager' ? { action: 'probe', bet: turn.state.piles[turn.side] } : computer(turn);

/** A record leaves out the picks that are no longer sealed, so it is shorter, and can't restore one. */
function essence(match, role) {
  const { revision: _, redo, ...view } = viewFor(match, role, 0);
  return JSON.stringify({ ...view, redo: redo?.text.includes('sealed choice') ? null : redo });
}

test.each([
  ['wager', wagerScenario],
  ['skirmish', skirmishScenario],
])('whatever happens at a %s table, its saved record brings it back', (_, scenarios) => {
  const property = fc.property(scenarios, fc.nat(), (given, seed) => {
    const random = seededRandom(seed);
    const table = tableFor(given, { host: { random, computer: steadyComputer, maxRounds: 8 } });
    expect(resolveScenario(given)).toEqual(given);
    for (let turn = 0; turn < 40; turn++) {
      try {
        const command = anyCommand(table.view('gm'), random);
        table.run(command.type === 'orders' && random(2) ? command.seat : 'gm', command);
      } catch (error) {
        if (!(error instanceof TiltyardError)) throw error;
      }
      const { result, prompt, seatPrompts } = table.view('gm');
      expect(Boolean(result || prompt || seatPrompts.length > 0)).toBe(true);
    }
    const text = stringifyRecord(savedRecord(table.match));
    const reopened = parseRecord(text);
    expect(reopened.divergedAt).toBeNull();
    expect(reopened.frame.state).toEqual(table.match.frame.state);
    expect(savedRecord(reopened)).toEqual(JSON.parse(text));
    for (const role of ['gm', 'spectator', 0]) {
      expect(logFor(reopened, role)).toEqual(logFor(table.match, role));
      expect(essence(reopened, role)).toBe(essence(table.match, role));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ['wager', wagerScenario],
  ['skirmish', skirmishScenario],
])(
  'at a %s table, whatever undo and redo are offered work, and a redo leaves all as it was',
  (_, scenarios) => {
    const property = fc.property(scenarios, fc.nat(), (given, seed) => {
      const random = seededRandom(seed);
      const table = tableFor(given, { host: { random, computer: steadyComputer, maxRounds: 8 } });
      // With nothing automatic in between, which would count as playing on.
      const held = (match, type) => runCommand(match, 'gm', { type }, { ...table.host, maxSteps: 0 });
      const standing = (match) => [
        match.frame.state,
        viewFor(match, 'gm', 0).seats.map(({ player, orders }) => [player, orders]),
      ];
      for (let turn = 0; turn < 30; turn++) {
        try {
          table.run('gm', anyCommand(table.view('gm'), random));
        } catch (error) {
          if (!(error instanceof TiltyardError)) throw error;
        }
        const { undo, redo } = table.view('gm');
        if (redo) held(table.match, 'redo');
        if (!undo) continue;
        const redone = held(held(table.match, 'undo'), 'redo');
        expect(standing(redone)).toEqual(standing(table.match));
        expect(viewFor(redone, 'gm', 0).undo).toEqual(undo);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  },
);

/** Every role's view, but for the story, `revision`, `redo` and the ids of prompts. */
function everyView(match) {
  const roles = ['gm', 'spectator', ...viewFor(match, 'gm', 0).seats.keys()];
  return roles.map((role) => {
    const { revision: _revision, redo: _redo, ...view } = viewFor(match, role, 0);
    return JSON.parse(JSON.stringify(view).replace(/"(?:s\d+|d)-\d+"/g, '"id"'));
  });
}

function withParty({ sides: [first, second], ...scenario }) {
  const members = ['Isaude', 'Wen'].map((name) => ({ name, stats: { Wit: first.stat } }));
  return { ...scenario, sides: [{ ...first, members }, second] };
}

test.each([
  [
    'wager',
    wagerScenario.map(withParty),
    ['concede', 'end', 'roleplay', 'seal', 'speaker', 'stat', 'tokens'],
  ],
  [
    'skirmish',
    skirmishScenario,
    ['end', 'injuries', 'leave', 'play-on', 'reinforce', 'return', 'revive', 'sheet', 'status', 'uses'],
  ],
])(
  'at a %s table, a change or a first seal that is undone leaves every view as it was',
  (_, scenarios, kinds) => {
    const undone = new Set();
    const property = fc.property(scenarios, fc.nat(), (given, seed) => {
      const random = seededRandom(seed);
      const table = tableFor(given, { host: { random, computer: steadyComputer, maxRounds: 8 } });
      const attempt = (match, role, command, host = table.host) => {
        try {
          return runCommand(match, role, command, host);
        } catch (error) {
          if (!(error instanceof TiltyardError)) throw error;
          return match;
        }
      };
      for (let turn = 0; turn < 16; turn++) {
        const before = attempt(table.match, 'gm', anyCommand(table.view('gm'), random));
        table.match = before;
        const view = table.view('gm');
        const [prompt] = view.seatPrompts;
        const seals =
          prompt?.kind === 'bet' && view.seats[prompt.seat].player === 'person' && random(4) === 0;
        const change = anyChange(view, random);
        const after = seals
          ? attempt(before, prompt.seat, { type: 'move', prompt: prompt.id, choice: prompt.choices[0] })
          : attempt(before, 'gm', { type: 'change', change });
        const revealed = logFor(after, 'gm', { after: view.log.at(-1).id }).some(
          ({ event }) => event.type === 'reveal',
        );
        if (after === before || revealed) continue;

        const [was, now] = [before, attempt(after, 'gm', { type: 'undo' })].map(everyView);
        // The one difference: a player whose own seal is taken back is told so.
        if (seals) for (const { seats } of was) seats[prompt.seat].again = 'undo';
        expect(now).toEqual(was);
        undone.add(seals ? 'seal' : change.type);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect([...undone].sort()).toEqual(kinds);
  },
);

function oneRound() {
  const table = tableFor(wager(), { faces: [13, 19] });
  table.move(0, { action: 'defend', bet: 1 });
  table.move(1, { action: 'defend', bet: 2 });
  return structuredClone(exportRecord(table.match));
}

test('a record holds faces, and where each round ended', () => {
  expect(oneRound().inputs.slice(1)).toEqual([
    { type: 'roll', faces: [13, 19], by: 'host' },
    { type: 'checkpoint', round: 1, tally: [9, 4], by: 'host' },
  ]);
});

test('a replay that ends a round otherwise says so', () => {
  const record = oneRound();
  record.scenario.rules.actions.defend.roll = 1;
  const match = openRecord(record);
  expect(match.divergedAt).toBe(1);
  expect(logFor(match, 'gm').at(-1).lines[0].text).toMatch(/^Round 1 ends differently/);
});

test.each([
  [{ version: 5 }, /^newer-record.*format 5/],
  [{ format: 'other' }, /^bad-record: This is not a Tiltyard record/],
  [{ inputs: null }, /^bad-record.*no list of inputs/],
  [{ scenario: {} }, /^bad-record.*damaged in its scenario/],
  [{ inputs: [{ type: 'roll', faces: [1, 1], by: 'gm' }] }, /^bad-record.*input 1\. No roll is due/],
  [{ inputs: [{ type: 'undo', steps: 1, by: 'gm' }] }, /^bad-record.*input 1\. There is nothing to undo/],
  [{ inputs: [{ type: 'dance' }] }, /^bad-record.*input 1/],
])('a record with %j is refused', (damage, message) => {
  expect(refusal(() => openRecord({ ...oneRound(), ...damage }))).toMatch(message);
});

test('a record that is cut off anywhere is refused', () => {
  const text = stringifyRecord(oneRound()).trimEnd();
  for (let length = 0; length < text.length; length += 7)
    expect(refusal(() => parseRecord(text.slice(0, length)))).toMatch(/^bad-record/);
});

test('a record with more inputs than memory would hold is refused before any is played', () => {
  const inputs = Array(500_001).fill({ type: 'dance' });
  expect(refusal(() => openRecord({ ...oneRound(), inputs }))).toMatch(/^over-limit.*500,000 inputs/);
});
