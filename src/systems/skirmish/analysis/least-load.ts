import { otherSide, type Pair } from '../../../core/step.js';
import { isStanding } from '../attack.js';
import { attackBy, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import type { Fighter } from '../field.js';
import type { Position } from '../turns.js';
import { loadOf } from './forecast.js';
import { woundsKey } from './keys.js';
import type { Plan } from './plans.js';
import type { Pools } from './pools.js';
import { rollsOf } from './rolls.js';

const MOST_WAYS = 200;

/** What an optimal side could do to one fighter. */
interface Ways {
  /** In how many ways it could be left standing, counted as far as `MOST_WAYS`. */
  readonly standing: number;
  readonly falls: boolean;
}

function waysOf(start: Position, plan: Plan, target: Fighter): Ways {
  const { field, stepStart } = start;
  const round = Math.max(start.round, field.inForce.lastRound + 1);
  const attackers = field.sides[otherSide(target.side)]
    .filter((fighter) => isStanding(start.wounds, fighter))
    .filter(({ sheet }, at, all) => field.rules.insight === 'personal' || sheet !== all[at - 1]?.sheet);
  const found = new Map([[woundsKey(field, start.wounds, round), start.wounds]]);
  let falls = false;
  for (const wounds of found.values()) {
    const situation = { field, wounds, stepStart, round };
    const attacks = attackers
      .flatMap((attacker) =>
        (plan.wait ? [false, true] : [false]).map((waited) => attackBy(situation, attacker, target, waited)),
      )
      .filter(({ effect }) => !effect.barred);
    for (const attack of attacks) {
      for (const { benefits } of rollsOf(attack.dice).rolls) {
        for (let insights = plan.insight ? insightsOnOffer(attack, benefits) : 0; insights >= 0; insights--) {
          const dealt = injuriesOf(attack, benefits, insights);
          const fells = wounds.injuries[target.id] + dealt >= target.endurance;
          falls ||= fells;
          if (fells || dealt + insights === 0) continue;
          const after = woundsNow(situation, attack, dealt, insights);
          if (found.set(woundsKey(field, after, round), after).size >= MOST_WAYS)
            return { standing: MOST_WAYS, falls };
        }
      }
    }
  }
  return { standing: found.size, falls };
}

/** The most who may be waiting at one time. Each set of them is a state of its own. */
function mostWaiting({ field, wounds }: Position, plans: Pair<Plan>): number {
  const waiters = field.fighters.filter(
    (fighter) => !plans[fighter.side].habit && plans[fighter.side].wait && isStanding(wounds, fighter),
  );
  const waitingAt = (now: number): number =>
    waiters.filter(({ initiative }) => initiative >= now && initiative - field.rules.waitCost < now).length;
  return Math.max(0, ...[...new Set(waiters.map(({ initiative }) => initiative))].map(waitingAt));
}

/**
 * A quick, low estimate of a listing's load, which stops counting past `limit`. An optimal side picks its targets
 * freely, so whatever it can do to one goes with whatever it can do to another.
 */
export function leastLoad(start: Position, plans: Pair<Plan>, pools: Pools, limit: number): number {
  const { field, wounds } = start;
  const standing = field.fighters.filter((fighter) => isStanding(wounds, fighter));
  const turnsAtFirst = standing.length + 2 ** mostWaiting(start, plans) - 1;
  let [layers, allStanding] = [1, 1];
  let ways: Ways = { standing: 1, falls: false };
  const load = (): number =>
    loadOf(field, Math.max(allStanding * turnsAtFirst, (layers * standing.length) / 3), 0, layers);
  const counted = new Map<number, number>();
  for (const target of standing) {
    const plan = plans[otherSide(target.side)];
    if (plan.habit || load() > limit) continue;
    // Alike fighters in a pool count as a multiset.
    const place = counted.get(pools[target.id]) ?? 0;
    counted.set(pools[target.id], place + 1);
    if (place === 0) ways = waysOf(start, plan, target);
    allStanding *= (ways.standing + place) / (place + 1);
    layers *= (ways.standing + Number(ways.falls) + place) / (place + 1);
  }
  return load();
}
