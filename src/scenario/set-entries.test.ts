import { describe, expect, test } from 'vitest';
import { parseRules } from './index.js';

describe('a setting that removes an action', () => {
  const OWN = `extends: wager
actions:
  Jab: { versus: { probe: -2, attack: 1 } }
  attack: { versus: { jab: 1, All Out Defense: 2 } }`;
  const resolved = JSON.stringify(parseRules(OWN));
  const actions = (text, ...set) =>
    parseRules(text, {
      set: set.map((setting) => `rules.actions.${setting}`),
      readRules: (file) => ({ file, text: OWN }),
    }).actions;

  test.each(['jab', 'probe', 'attack', 'all-out-defence'])(
    'does to %s what it would if inherited',
    (name) => {
      const wanted = actions('extends: own.yaml', `${name}=null`);
      expect(Object.keys(wanted)).toHaveLength(5);
      expect(actions(OWN, `${name}=null`)).toEqual(wanted);
      expect(actions(resolved, `${name}=null`)).toEqual(wanted);
    },
  );

  test('takes it out of an earlier setting', () =>
    expect(actions('wager', 'defend.versus={attack: -4, defend: -1}', 'attack=null').defend.versus).toEqual({
      defend: -1,
    }));

  test('still refuses a name that is unknown', () =>
    expect(() => actions(OWN, 'jabb=null')).toThrow('Did you mean "jab"?'));
});
