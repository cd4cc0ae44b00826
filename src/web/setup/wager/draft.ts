import type { Fields } from '../../../campaign/encounter.js';
import { bySide, type Side } from '../../../core/step.js';
import { differences } from '../../../parsing/source.js';
import { UNNAMED_WAGER_SIDES } from '../../../systems/wager/input.js';
import { ALL_IN, PLAIN_ACTION, RAISES, type WagerRules } from '../../../systems/wager/options.js';
import type { Member, WagerScenario, WagerSide } from '../../../systems/wager/setup.js';
import { wagerWarnings } from '../../../systems/wager/warnings.js';
import type { Drafting } from '../system.js';

export const USUAL_STAT = 12;

/** What a side has when its file doesn't say. */
const PLAIN_SIDE = {
  name: '',
  stakes: null,
  statName: null,
  tokens: null,
  offence: 0,
  defence: 0,
  roleplay: 0,
  members: [],
  deny: [],
};

const BLANK_SIDE: WagerSide = { ...PLAIN_SIDE, stat: USUAL_STAT, tactics: 'optimal' };

/** A habit or a denial goes when its action does. */
function withRules(draft: WagerScenario, rules: WagerRules): WagerScenario {
  const inForce = (name: string): boolean => Object.hasOwn(rules.actions, name);
  const sides = bySide((index): WagerSide => {
    const side = draft.sides[index];
    const habit = side.tactics === 'optimal' ? null : side.tactics.action;
    const kept = habit === null || inForce(habit) || (habit === ALL_IN && rules.allIn === 'anyone');
    const deny = side.deny.filter((name) => inForce(name) || name === ALL_IN || name === RAISES);
    return { ...side, tactics: kept ? side.tactics : 'optimal', deny };
  });
  return { ...draft, rules, sides };
}

export const WAGER_DRAFTING: Drafting<WagerScenario> = {
  blankSide: () => BLANK_SIDE,
  wholeSide: (side: Fields) => ({
    ...BLANK_SIDE,
    ...side,
    members: (side.members as Partial<Member>[]).map((member) => ({ name: '', stats: {}, ...member })),
  }),
  gear: [],
  unnamed: (_: WagerSide, index: Side) => UNNAMED_WAGER_SIDES[index],
  withRules,
  publicRules: ({ rules }: WagerScenario) => rules,
  traitsInUse: () => [],
  warnings: wagerWarnings,
  bareSide: (side: WagerSide) => side,
  writtenSide: (side: WagerSide) =>
    differences(
      { ...side, members: side.members.map((member) => differences(member, { name: '' })) },
      { ...PLAIN_SIDE, tactics: 'optimal' },
    ),
  openings: [{}],
  plainEntries: { actions: PLAIN_ACTION },
  wholeEntries: {},
};
