import { expect, test } from 'vitest';
import { refusal } from '../../../test/support/refusal.js';
import { parseRules, parseScenario } from '../../scenario/index.js';
import { CATALOGUE } from './modifiers.js';

const BASE = 'extends: skirmish-osr\nmodifiers:\n  dents: { when: { target: plate }, offence: 1 }\n';

const modifiersOf = (entries) =>
  parseRules(`extends: base.yaml\nmodifiers: ${entries}`, { readRules: (file) => ({ file, text: BASE }) })
    .modifiers;

test('modifiers merge by name: an entry replaces the inherited one whole, and null or no removes it', () => {
  expect(
    modifiersOf('{ Dents: { most: 2 }, shields: no, ranks: null, Ganging Up: yes, volley: no }'),
  ).toEqual({
    surprise: CATALOGUE.surprise,
    dents: { most: 2 },
    'ganging-up': { when: { outnumbering: 3 }, offence: 1 },
  });
});

test('a rule set has up to 30', () => {
  const more = (count) => `{ ${Array.from({ length: count }, (_, index) => `r${index}: { dice: 1 }`)} }`;
  expect(Object.keys(modifiersOf(more(26)))).toHaveLength(30);
  expect(refusal(() => modifiersOf(more(27)))).toMatch(/^over-limit: .*limit of 30 modifiers/);
});

/** Lines 3, 6 and 8 take what is given. */
function fault({ rules = '', side = '', fighter = '' }) {
  const text = `rules:\n  extends: skirmish\n  ${rules}\nsides:\n  - name: Red\n    ${side}\n    fighters:\n      - { ${fighter} }\n  - fighters: [{}]`;
  return refusal(() => parseScenario(text, { file: 'a.yaml' }));
}

test.each([
  ['x: { when: { weather: rain }, dice: 1 }', /no key "weather".*attacker, target, .* or firstRounds/],
  ['x: { when: { outnumbring: 2 }, dice: 1 }', /Did you mean "outnumbering"/],
  ['x: { damage: 1 }', /no key "damage".*when, unless, offence, .* or barred/],
  ['x: { when: { target: shield } }', /no effect. Give it offence, .* or barred/],
  ['x: { offence: 0, least: 0, barred: no }', /no effect.*other than 0 or no/],
  ['x: {}', /no effect/],
  ['x: { most: -1 }', /from 0 to 1000/],
  ['x: { dice: 1.5 }', /whole number from -10 to 10/],
  ['x: { when: { firstRounds: 11 }, dice: 1 }', /from 1 to 10/],
  ['x: { when: { target: [] }, dice: 1 }', /at least one label/],
  ['x: { when: shield, dice: 1 }', /must be a mapping/],
  ['x: { barred: always }', /yes or no/],
  ['sheilds: yes', /Did you mean "shields"/],
  ['sheilds: no', /Did you mean "shields"/],
  ['flanking: yes', /catalogue has no "flanking". Pick from shields, .* or ranks/],
  ['shields: yes, Shields: no', /given twice/],
])('the modifier %s is refused, with its line and what would do', (entry, message) => {
  const told = fault({ rules: `modifiers: { ${entry} }` });
  expect(told).toMatch(message);
  expect(told).toContain('a.yaml:3: rules.modifiers.');
});

test.each([
  [{ rules: 'die: 1' }, /:3: .*from 2 to 20/],
  [{ rules: 'die: 21' }, /:3: .*from 2 to 20/],
  [{ rules: 'hitOn: 0' }, /:3: .*from 1 to 21/],
  [{ rules: 'benefitOn: 22' }, /:3: .*from 1 to 21/],
  [{ side: 'morale: 1' }, /:6: .*from 2 to 12/],
  [{ side: 'morale: 13' }, /:6: .*from 2 to 12/],
  [{ fighter: 'endurance: 0' }, /:8: .*from 1 to 40/],
  [{ fighter: 'endurance: 41' }, /:8: .*from 1 to 40/],
  [{ fighter: 'attacks: 5' }, /:8: .*from 1 to 4/],
  [{ fighter: 'endurance: 2, injuries: 4' }, /:8: .*3 injuries is dead/],
  [{ fighter: 'endurance: 2, injuries: 2' }, /someone standing/],
  [{ fighter: 'tactics: optimal' }, /:8: .*focus, spread or random/],
  [{ side: 'tactics: optimal', fighter: 'tactics: focus' }, /:8: .*optimal side/],
  [{ fighter: `tags: [${Array.from({ length: 21 }, (_, index) => `t${index}`)}]` }, /:8: .*limit of 20/],
])('%j is refused likewise', (given, message) => expect(fault(given)).toMatch(message));
