import { describe, expect, test } from 'vitest';
import { parseRules, parseScenario, resolveScenario } from '../../scenario/resolve.js';
import { ABILITY_CATALOGUE, abilitiesOf } from './abilities.js';
import { abilityFaults, statusFaults } from './ability-faults.js';
import { describeAbility, describeStatus } from './ability-words.js';
import type { SkirmishRules } from './options.js';
import type { SkirmishScenario } from './setup.js';
import { STATUS_CATALOGUE } from './statuses.js';

/** The rules' keys go on line 3, and the first side's on line 5. */
const file = (rules: string, fighter = '', side = '') => `rules:
  extends: skirmish
  ${rules}
sides:
  - { ${side && `${side}, `}fighters: [{ ${fighter} }] }
  - fighters: [{ weapon: axe }]`;
const read = (...parts: Parameters<typeof file>) =>
  parseScenario(file(...parts), { file: 'a.yaml' }) as SkirmishScenario;
const troop = (fighter: string) => read('', fighter).sides[0].fighters[0];
const many = (count: number, each: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => each(index)).join(', ');

describe('abilities and statuses as people type them', () => {
  test.each([
    '[turn-undead, magic-missile, { name: cure, uses: 2 }]',
    '[Turn Undead, magic_missile, { Name: CURE, Uses: "2" }]',
    '[TurnUndead, Magic Missile, { cure: { uses: 2 } }]',
    '{ turn undead: yes, magic missile: {}, cure: { uses: 2 } }',
  ])('%s', (typed) => {
    expect(troop(`abilities: ${typed}`).abilities).toEqual([
      { name: 'turn-undead' },
      { name: 'magic-missile' },
      { name: 'cure', uses: 2 },
    ]);
  });

  test('commas, and American spellings', () => {
    expect(troop('abilities: "cure, Bless,", statuses: "Paralyzed, blessed, blessed"')).toMatchObject({
      abilities: [{ name: 'cure' }, { name: 'bless' }],
      statuses: ['paralysed', 'blessed'],
    });
    const { rules } = read(
      'abilities: { Zap: { offense: 2, gives: Paralyzed, when: { target: Paralyzed } } }',
    );
    expect(rules.abilities.zap).toEqual({ offence: 2, gives: 'paralysed', when: { target: 'paralysed' } });
  });

  test('spent uses are kept only if there are some', () => {
    expect(troop('abilities: [cure, breath], spent: { Cure: 0, Breath: 2 }').spent).toEqual({ breath: 2 });
    expect(troop('abilities: cure, spent: { cure: 0 }')).not.toHaveProperty('spent');
  });
});

describe('merging', () => {
  const house = `extends: skirmish
statuses: { poisoned: { endsOn: null }, dented: { attacked: { offence: 1 } } }
abilities: { cure: { heals: 3, uses: null }, sunder: { on: benefit, gives: dented } }`;
  const extending = (changes: string) =>
    parseRules(`extends: house.yaml\n${changes}`, {
      readRules: (name) => ({ file: name, text: house }),
    }) as SkirmishRules;

  test('goes by name and field, and null removes a field', () => {
    const { abilities, statuses } = extending('abilities: { cure: { targets: 2 } }');
    expect(abilities.cure).toEqual({ aim: 'allies', heals: 3, targets: 2 });
    expect(statuses.poisoned).toEqual({ injuries: 1 });
  });

  test('null for an entry leaves the catalogue’s', () => {
    const rules = extending(
      'abilities: { cure: null, sunder: null }\nstatuses: { poisoned: null, dented: null }',
    );
    expect([rules.abilities, rules.statuses]).toEqual([ABILITY_CATALOGUE, STATUS_CATALOGUE]);
  });

  test('a status can’t be taken from under an inherited ability', () => {
    expect(() => extending('statuses: { dented: null }')).toThrow(/sunder.gives: .* no status "dented"/);
  });

  test('resolved rules read back the same, with everyone’s abilities in the order written', () => {
    const scenario = read(
      'abilities: { jab: { margin: 0, everyone: yes }, venom: { everyone: yes }, cure: { uses: null, everyone: yes } }',
      'abilities: [{ name: sleep, when: null, unless: {} }], spent: { sleep: 1 }',
    );
    const again = resolveScenario(JSON.parse(JSON.stringify(scenario))) as SkirmishScenario;
    expect(again).toEqual(scenario);
    expect(abilitiesOf(again.rules.abilities, []).map(({ name }) => name)).toEqual(['jab', 'venom', 'cure']);
  });

  test('deadly poison spoils the antidote only for someone who has it', () => {
    const deadly = 'statuses: { poisoned: { state: dead, injuries: null, endsOn: null } }';
    expect(read(deadly, 'abilities: venom').rules.statuses.poisoned).toEqual({ state: 'dead' });
    expect(() => read(deadly, 'abilities: antidote')).toThrow(/Nothing removes "poisoned"/);
  });
});

describe('refusals give the line and the cause', () => {
  test.each([
    ['abilities: { x: { gives: poisond } }', /no status "poisond". Did you mean "poisoned"/],
    ['abilities: { x: { gives: [held, drained] } }', /Give just one name/],
    ['abilities: { x: { hitOn: 1 } }', /does nothing/],
    ['abilities: { slep: { uses: 2 } }', /does nothing.*Did you mean "sleep"/],
    ['abilities: { x: { offence: 1, margin: 1 } }', /not both/],
    ['abilities: { x: { heals: 1 } }', /aimed at foes can’t have "heals". Give it "aim: allies"/],
    ['abilities: { cure: { hitOn: 1 } }', /aimed at allies can’t have "hitOn"/],
    ['abilities: { venom: { uses: 1 } }', /rider.*can’t have "uses"/],
    ['abilities: { guard: { targets: 1 } }', /can’t have "targets"/],
    ['abilities: { x: { removes: asleep } }', /Nothing removes "asleep"/],
    ['abilities: { wait: { margin: 1 } }', /can’t be named "wait"/],
    ['abilities: { cure: { uses: 10 } }', /from 0 to 9/],
    ['abilities: { cuer: null }', /Did you mean "cure"/],
    ['statuses: { asleep: { endsOn: 4 } }', /has no other field/],
    ['statuses: { x: { injuries: 5 } }', /from -4 to 4/],
    ['statuses: { x: { attacked: { when: {} } } }', /no key "when"/],
    [`statuses: { ${many(31, (index) => `s${index}: {}`)} }`, /limit of 30 statuses/],
    [`abilities: { ${many(31, (index) => `a${index}: { margin: 1 }`)} }`, /limit of 30 abilities/],
  ])('rules %#', (rules, message) => {
    expect(() => read(rules)).toThrow(message);
    expect(() => read(rules)).toThrow(/^a.yaml:3/);
  });

  test.each([
    ['abilities: firebal', /no ability "firebal". Did you mean "fireball"/],
    ['abilities: [{ uses: 2 }]', /name: This is missing/],
    ['abilities: [cure, Cure]', /"cure" twice/],
    ['abilities: [{ name: cure, everyone: yes }]', /Only the rules/],
    ['abilities: [{ name: insight, margin: 1 }]', /can’t be named "insight"/],
    ['abilities: [{ name: fireball, offence: 3 }]', /not both/],
    [`abilities: [${Object.keys(ABILITY_CATALOGUE).slice(0, 9)}]`, /limit of 8 abilities/],
    ['statuses: regenerate', /Did you mean "regenerating"/],
    ['abilities: regenerating', /"regenerating" is a status. Put it under "statuses"/],
    ['statuses: venom', /"venom" is an ability. Put it under "abilities"/],
    ['statuses: asleep', /someone standing/],
    ['abilities: cure, spent: { bless: 1 }', /no ability "bless"/],
    ['abilities: guard, spent: { guard: 1 }', /no limit/],
    ['abilities: cure, spent: { cure: 2 }', /from 0 to 1/],
    ['abilities: venom', /is a rider/, 'tactics: optimal, deny: venom'],
    ['abilities: cure', /Did you mean "cure"/, 'tactics: optimal, deny: cuer'],
  ])('a side %#', (fighter, message, side = '') => {
    expect(() => read('', fighter, side)).toThrow(message);
    expect(() => read('', fighter, side)).toThrow(/^a.yaml:5/);
  });

  test('a fight may have 30 statuses in play, and no more', () => {
    const rules = `statuses: { ${many(30, (index) => `s${index}: {}`)} }`;
    const fighter = `statuses: [${many(30, (index) => `s${index}`)}]`;
    expect(read(rules, fighter).sides[0].fighters[0].statuses).toHaveLength(30);
    expect(() => read(rules, `${fighter}, abilities: venom`)).toThrow(/31 is past the limit of 30 different/);
  });
});

test('a form gets each fault by its field', () => {
  const faults = abilityFaults({ aim: 'self', targets: 2, heals: Number.NaN, when: { target: [] } }, {});
  expect(faults.map(({ path }) => path.join('.')).sort()).toEqual(['heals', 'targets', 'when.target']);
  expect(statusFaults({ attacking: { dice: 0.5 } })).toMatchObject([{ path: ['attacking', 'dice'] }]);
});

test('they are put into words, whole or half made', () => {
  expect(describeAbility(ABILITY_CATALOGUE.cure)).toBe(
    'One ally, or the user, heals 2 injuries. It can be used once.',
  );
  expect(describeAbility({ on: 'hit', gives: 'rage', when: { attackerInjuries: 2 } })).toBe(
    'After any hit, the target gains “rage”. It works only if the user has at least 2 injuries.',
  );
  expect(describeAbility({ aim: 'self', heals: Number.NaN })).toBe('The user heals … injuries.');
  expect(describeStatus(STATUS_CATALOGUE.warded)).toBe(
    'When the bearer is attacked, no hit injures, unless the attacker has a silver weapon, uses magic or has an enchanted weapon. This lasts the fight.',
  );
});
