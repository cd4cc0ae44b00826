import { requireWhole } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import type { Pair } from '../../../core/step.js';
import type { OnProgress } from '../../../figures/report.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../options.js';
import { SKIRMISH_PRESETS } from '../presets.js';
import { PLAIN_SHEET, type SkirmishScenario, type SkirmishSide, type Troop } from '../setup.js';
import { attacksNeeded } from './attacks.js';
import { skirmishOdds } from './odds.js';

interface Help {
  readonly option: string;
  readonly rules?: Partial<SkirmishRules>;
  readonly moreDice?: number;
  readonly specialised?: boolean;
  readonly heft?: number;
}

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

const MARGINS: readonly number[] = [-3, -2, -1, 0, 1, 2, 3];
const TIER = 3;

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

function duelOf(
  { rules, moreDice = 0, specialised = false, heft = 0 }: Help,
  margin: number,
  dice: number,
): SkirmishScenario {
  const side = (name: string, sheet: Partial<Troop>, deny: SkirmishSide['deny']): SkirmishSide => ({
    name,
    stakes: null,
    tactics: 'optimal',
    deny,
    fighters: [{ ...PLAIN_SHEET, name, count: 1, injuries: 0, ...sheet }],
  });
  return {
    system: 'skirmish',
    title: null,
    rules: {
      ...SKIRMISH_RULES,
      ...rules,
      weapons: { tested: { tier: TIER, speed: 3, heft }, plain: { tier: 0, speed: 3, heft: 0 } },
      armour: { none: 0, tested: TIER - margin },
    },
    sides: [
      side('Fighter', { weapon: 'tested', dice: dice + moreDice, specialised }, []),
      side('Opponent', { weapon: 'plain', armour: 'tested' }, ['insight', 'wait']),
    ],
  };
}

/** Every skirmish option side by side, at margins from −3 to +3, for a fighter who rolls `dice`. */
export function compareArmour({
  dice = 1,
  onProgress,
}: {
  dice?: number;
  onProgress?: OnProgress;
} = {}): ArmourRow[] {
  requireWhole('bad-input', 'Dice', dice, 1, LIMITS.dice - 1);
  return HELPS.flatMap((help, done) => {
    onProgress?.({ stage: 'Comparing options', done, total: HELPS.length });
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
