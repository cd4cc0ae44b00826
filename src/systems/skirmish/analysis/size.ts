import { TiltyardError } from '../../../core/errors.js';
import type { Pair } from '../../../core/step.js';
import { listed } from '../../../core/words.js';
import { type Extent, ifItFits } from '../../../shared-analysis/budget.js';
import type { OnProgress } from '../../../shared-analysis/report.js';
import { withOnly } from '../field.js';
import type { Fighter } from '../fighter.js';
import { habitOf } from '../kernel/habits.js';
import { openWith } from '../kernel/opening.js';
import { blankPosition, injuriesOf, isStanding, type Position, standingOn } from '../kernel/position.js';
import { spentBy } from '../kernel/uses.js';
import { explore } from './explore.js';
import type { Graph } from './graph.js';
import { fieldKey } from './keys.js';
import type { Plan } from './plans.js';
import { noPools, poolsOf } from './pools.js';

const SKIRMISH_STATES = 2_500_000;
/** Each state of the `random` habit leads to every target, and so takes several times as long to list. */
const RANDOM_STATES = 400_000;
/** A table should not be kept waiting for more. Habits get fewer, since a simulation can stand in. */
const QUICK_STATES = { optimal: 500_000, habits: 150_000, habitsWithPowers: 40_000 };
/** Up to here, alike fighters are told apart if that is wanted. */
const STATES_APART = 40_000;
/** A smaller fight is said to fit only once it has been listed, so to keep a refusal quick it gets this share of the budget. */
const TRIED_WITHIN = 0.1;

export interface Budget {
  readonly maxStates?: number;
  readonly quick?: boolean;
  /** A refusal will not be read, so it need not say what would fit. */
  readonly terse?: boolean;
  readonly onProgress?: OnProgress;
}

/** With abilities or statuses and more standing than this, optimal play seldom fits, and is slow to show that it doesn't. */
const MOST_WITH_POWERS = 7;

/** The budget for work that can be simulated instead. */
export function withFallback<T extends Budget>(start: Position, budget: T): T {
  const isParty = start.field.powers.inUse && standingOn(start, 0) + standingOn(start, 1) > MOST_WITH_POWERS;
  return { ...budget, terse: true, quick: budget.quick || isParty };
}

/** A fall counts for more than an injury, since it also takes away a turn. Alike fighters count as a multiset. */
export function extentOf(position: Position): Extent {
  const { field } = position;
  const counted = field.troops.map(() => 0);
  let size = 1;
  for (const fighter of field.fighters) {
    if (!isStanding(position, fighter)) continue;
    const ways = 2 * (1 + fighter.endurance - injuriesOf(position, fighter.id));
    size *= (ways + counted[fighter.troop]) / ++counted[fighter.troop];
  }
  return { key: fieldKey(field), size };
}

/** The graph of a fight, with alike fighters counted together unless `apart` and it is small. */
export function graphWithin(start: Position, plans: Pair<Plan>, apart: boolean, budget: Budget): Graph {
  const habits = plans.every(({ habit }) => habit);
  const atRandom = start.field.fighters.some((fighter) => {
    const { habit } = plans[fighter.side];
    return habit && habitOf(fighter, habit) === 'random';
  });
  const patient = habits && atRandom ? RANDOM_STATES : SKIRMISH_STATES;
  const play = !habits ? 'optimal' : start.field.powers.inUse ? 'habitsWithPowers' : 'habits';
  const usual = budget.quick ? QUICK_STATES[play] : patient;
  const { maxStates = usual, onProgress } = budget;
  const pools = poolsOf(start, plans);
  if (apart && pools.some((first, id) => first !== id)) {
    const small = ifItFits(() =>
      explore(start, plans, noPools(start.field), Math.min(maxStates, STATES_APART)),
    );
    if (small) return small;
  }
  const list = (): Graph => explore(start, plans, pools, maxStates, onProgress);
  if (habits) return list();
  const graph = ifItFits(list);
  if (graph) return graph;

  const past = `Optimal play in this fight needs more than the budget of ${maxStates.toLocaleString('en')} states.`;
  const fit = budget.quick || budget.terse ? '' : ` ${largestFit(start, plans, maxStates)}`;
  throw new TiltyardError(
    'too-large',
    `${past}${fit} With a habit on both sides, any size can be simulated, and there is approximate advice at any size.`,
  );
}

/** Those standing, in the order in which to keep them: each side by turns, and each of its troops by turns. */
function keepingOrder(start: Position): Fighter[] {
  const byTurns = (fighters: readonly Fighter[], group: 'side' | 'troop'): Fighter[] => {
    const place = (fighter: Fighter): number =>
      fighters.filter((each) => each[group] === fighter[group]).indexOf(fighter);
    const places = new Map(fighters.map((fighter) => [fighter, place(fighter)]));
    return fighters.toSorted((one, another) => (places.get(one) as number) - (places.get(another) as number));
  };
  return byTurns(
    byTurns(
      start.field.fighters.filter((fighter) => isStanding(start, fighter)),
      'troop',
    ),
    'side',
  );
}

/** Names as many of the fighters as it can quickly show to fit. */
function largestFit(start: Position, plans: Pair<Plan>, maxStates: number): string {
  const { field } = start;
  const order = keepingOrder(start);
  const keeping = (count: number): Fighter[] =>
    order.slice(0, count).sort((one, another) => one.id - another.id);
  const fits = (count: number): boolean => {
    const kept = keeping(count);
    const smaller = openWith(
      blankPosition(withOnly(field, kept)),
      kept.map(({ id }) => ({ injuries: injuriesOf(start, id), spent: spentBy(start, id) })),
    );
    const within = count > 2 ? maxStates * TRIED_WITHIN : maxStates;
    return (
      smaller.result !== null ||
      ifItFits(() => explore(smaller, plans, poolsOf(smaller, plans), within)) !== null
    );
  };
  // Upward from a duel, since the small fights are the quick ones to judge.
  let [most, tooMany] = [1, order.length];
  while (tooMany - most > 1) {
    const count = Math.min(2 * most, Math.floor((most + tooMany) / 2));
    if (fits(count)) most = count;
    else tooMany = count;
  }
  if (most === 1) return 'Even a duel would not fit: shorten the health track, or turn an option off.';
  const kept = keeping(most);
  const sides = [0, 1].map((side) =>
    listed(
      field.troops.flatMap((troop, index) => {
        const count = kept.filter((fighter) => fighter.troop === index).length;
        return troop.side === side && count > 0 ? [`${count} × ${troop.name}`] : [];
      }),
    ),
  );
  return `${sides[0]} against ${sides[1]} would fit.`;
}
