import { requireWhole, TiltyardError } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import type { Pair } from '../../../core/step.js';
import { type Finding, type OnProgress, TIGHT } from '../../../shared-analysis/report.js';
import type { SkirmishRules } from '../options.js';
import { SKIRMISH_PRESETS } from '../presets.js';
import { attacksNeeded } from './attacks.js';
import { duelOf, type Help, MARGINS } from './duel.js';
import { skirmishOdds } from './odds.js';
import { ownHelps } from './own-helps.js';

const HELPS: readonly Help[] = [
  { option: 'no option' },
  { option: 'one more die', moreDice: 1 },
  { option: 'one more die, extra sixes', moreDice: 1, rules: { extraSixes: true } },
  { option: 'specialised', specialised: true },
  { option: 'insight', rules: { insight: 'personal' } },
  { option: 'heft +1', heft: 1, rules: { heft: true } },
  { option: 'heft −1', heft: -1, rules: { heft: true } },
  { option: 'wait', rules: { wait: true } },
  ...SKIRMISH_PRESETS.filter(({ name }) => name === 'skirmish-crunchy').map(({ name, rules }) => ({
    option: name,
    rules,
  })),
];

export interface ArmourRow {
  readonly option: string;
  readonly margin: number;
  /** Exact: the mean number to put the opponent out, if it doesn't hit back. Null if it can't be done. */
  readonly attacks: number | null;
  /** Solved: the chance of winning the duel, the score, and the bounds on that score. */
  readonly win: number;
  readonly score: number;
  readonly bounds: Pair<number>;
}

/** How the comparison is set up, for whoever reads its figures. */
export const ARMOUR_DUEL =
  'One fighter has the option and plays it optimally. Its opponent has none, is as fast, rolls one die and hits back at a margin of 0. One on one, personal and shared insight are the same.';

/** How the chances to win were got, by the widest bounds that the solver gave for any row. */
export function describeArmourMethod(rows: readonly ArmourRow[]): string {
  const width = Math.max(...rows.map(({ bounds: [low, high] }) => high - low));
  // Rounded up, so that it claims no more than was proved.
  const within = width <= TIGHT ? TIGHT : Math.ceil(width / TIGHT) * TIGHT;
  return `Solved: optimal play, with each score proved to within ${within.toFixed(6)}.`;
}

/** Rules of any system are taken, since that is what `parseRules` gives. */
function requireSkirmish(rules: { readonly system: string }): SkirmishRules {
  if (rules.system === 'skirmish') return rules as SkirmishRules;
  throw new TiltyardError('bad-input', `Only a skirmish has armour, and these are ${rules.system} rules.`);
}

/** What the rows for a designer's own rules assume, and which of their modifiers a duel leaves out. */
export function armourNotes(rules: SkirmishRules | { readonly system: string }): Finding[] {
  const { notes } = ownHelps(requireSkirmish(rules));
  const text = 'Apart from any gear, these are the original rules, which are the row “no option”.';
  return notes.length > 0 ? notes : [{ code: 'nothing-added', text }];
}

/**
 * Every skirmish option side by side, at margins from −3 to +3, for a fighter who rolls `dice`.
 * After them come each modifier of `rules`, and then those rules as a whole.
 */
export function compareArmour({
  dice = 1,
  rules,
  onProgress,
}: {
  dice?: number;
  rules?: SkirmishRules | { readonly system: string };
  onProgress?: OnProgress;
} = {}): ArmourRow[] {
  requireWhole('bad-input', 'Dice', dice, 1, LIMITS.dice - 1);
  const helps = [...HELPS, ...(rules ? ownHelps(requireSkirmish(rules)).helps : [])];
  return helps.flatMap((help, done) => {
    onProgress?.({ stage: 'Comparing options', done, total: helps.length });
    return MARGINS.map((margin): ArmourRow => {
      const duel = duelOf(help, margin, dice);
      const { first, score, bounds } = skirmishOdds(duel, { detail: false });
      return {
        option: help.option,
        margin,
        attacks: attacksNeeded(duel),
        win: first,
        score,
        bounds: bounds as Pair<number>,
      };
    });
  });
}
