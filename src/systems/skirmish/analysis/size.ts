import { TiltyardError } from '../../../core/errors.js';
import { otherSide, type Pair } from '../../../core/step.js';
import { listed } from '../../../core/words.js';
import type { OnProgress } from '../../../figures/report.js';
import { injuriesDealt, isStanding, marginAgainst } from '../attack.js';
import { NO_EFFECT } from '../conditions.js';
import type { Fighter } from '../field.js';
import type { Position } from '../turns.js';
import { explore } from './explore.js';
import type { Graph } from './graph.js';
import type { Plan } from './plans.js';
import { noPools, type Pools, poolsOf } from './pools.js';

const SKIRMISH_STATES = 2_000_000;
/** A table should not be kept waiting for more. Habits get fewer, since a simulation can stand in. */
const QUICK_STATES = { optimal: 500_000, habits: 150_000 };
/** Up to here, alike fighters are told apart if that is wanted. */
const STATES_APART = 40_000;
/** The estimate errs high, so only one that is this far over is refused unseen. */
const SURELY_OVER = 10;

export interface Budget {
  readonly maxStates?: number;
  readonly quick?: boolean;
  readonly onProgress?: OnProgress;
}

/** The graph of a fight, with alike fighters counted together unless `apart` and it is small. */
export function graphWithin(start: Position, plans: Pair<Plan>, apart: boolean, budget: Budget): Graph {
  const habits = plans.every(({ habit }) => habit);
  const usual = budget.quick ? QUICK_STATES[habits ? 'habits' : 'optimal'] : SKIRMISH_STATES;
  const { maxStates = usual, onProgress } = budget;
  const pools = poolsOf(start, plans);
  if (apart && pools.some((first, id) => first !== id)) {
    try {
      return explore(start, plans, noPools(start.field), Math.min(maxStates, STATES_APART));
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
    }
  }
  if (habits) return explore(start, plans, pools, maxStates, onProgress);

  const standing = start.field.fighters.filter((fighter) => isStanding(start.wounds, fighter));
  const statesWith = (fighters: readonly Fighter[]): number => estimate(start, plans, pools, fighters);
  const refusal = (): TiltyardError => {
    const past = `Optimal play in this fight needs more than the budget of ${maxStates.toLocaleString('en')} states.`;
    const fit = largestFit(start, standing, (fighters) => statesWith(fighters) <= maxStates);
    return new TiltyardError(
      'too-large',
      `${past} ${fit} With focus or spread on both sides, any size can be simulated.`,
    );
  };
  if (statesWith(standing) > SURELY_OVER * maxStates) throw refusal();
  try {
    return explore(start, plans, pools, maxStates, onProgress);
  } catch (error) {
    throw error instanceof TiltyardError && error.code === 'too-large' ? refusal() : error;
  }
}

/** Drops fighters from the larger side, largest troop first, until the rest fit. */
function largestFit(
  { field }: Position,
  standing: readonly Fighter[],
  fits: (fighters: readonly Fighter[]) => boolean,
): string {
  let kept = standing;
  const countIn = (troop: number): number => kept.filter((fighter) => fighter.troop === troop).length;
  do {
    const [first, second] = [0, 1].map((side) => kept.filter((fighter) => fighter.side === side));
    const larger = first.length > second.length ? first : second;
    if (larger.length === 1)
      return 'Even a duel would not fit: shorten the health track, or turn an option off.';
    const counts = field.troops.map((_, troop) => countIn(troop));
    const dropped = larger.reduce((pick, fighter) =>
      counts[fighter.troop] >= counts[pick.troop] ? fighter : pick,
    );
    kept = kept.filter((fighter) => fighter !== dropped);
  } while (!fits(kept));
  const sides = [0, 1].map((side) =>
    listed(
      field.troops.flatMap((troop, index) =>
        troop.side === side && countIn(index) > 0 ? [`${countIn(index)} × ${troop.name}`] : [],
      ),
    ),
  );
  return `${sides[0]} against ${sides[1]} would fit.`;
}

/** About how many states a fight of just these fighters has, at most. */
function estimate(
  { field, wounds }: Position,
  plans: Pair<Plan>,
  pools: Pools,
  fighters: readonly Fighter[],
): number {
  const { rules } = field;
  const bySide = [0, 1].map((side) => fighters.filter((fighter) => fighter.side === side));
  const insightsInto = (attacker: Fighter, target: Fighter): number => {
    const { habit, insight } = plans[attacker.side];
    return !insight
      ? 0
      : habit
        ? Math.max(0, -marginAgainst(attacker, false, target.defence))
        : target.defence;
  };
  let layers = 1;
  let waiters = 0;
  for (const fighter of fighters) {
    const opponents = bySide[otherSide(fighter.side)];
    const own = plans[fighter.side];
    const pool = fighters.filter(({ id }) => pools[id] === pools[fighter.id]);
    const place = pool.indexOf(fighter);
    const unevenly =
      own.wait && (!own.habit || opponents.some(({ defence }) => marginAgainst(fighter, false, defence) < 0));
    if (unevenly && pool.length === 1) waiters++;

    const leastBlow = Math.min(
      ...opponents.map((attacker) =>
        Math.max(
          1,
          injuriesDealt(rules, attacker, marginAgainst(attacker, false, fighter.defence), 0, NO_EFFECT),
        ),
      ),
    );
    const levels = 1 + Math.max(0, fighter.endurance - wounds.injuries[fighter.id] - leastBlow);
    const insights = opponents.map((attacker) => 1 + insightsInto(attacker, fighter));
    const known =
      rules.insight === 'personal'
        ? insights.reduce((product, ways) => product * ways, 1)
        : Math.max(...insights);
    const ways = levels * known + 1;
    const namesakes = bySide[fighter.side].filter(
      ({ troop, id }) => troop === fighter.troop && id < fighter.id,
    ).length;
    // Focus wears alike fighters down one at a time; a pool is a multiset.
    if (namesakes > 0 && plans[otherSide(fighter.side)].habit === 'focus')
      layers *= (namesakes + 1) / namesakes;
    else layers *= (ways + place) / (place + 1);
  }
  return layers * Math.max(4, fighters.length * 1.5 ** waiters);
}
