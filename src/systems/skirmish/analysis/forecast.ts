import type { Pair } from '../../../core/step.js';
import { insightHolder, isStanding, type Wounds } from '../attack.js';
import { type Attack, attackOn, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import { stepStartOf } from '../conditions.js';
import { type Field, waitingSlot } from '../field.js';
import { habitAttack, habitInsights, habitOf, habitWaits, randomTargets } from '../tactics.js';
import { actorOf, hasTarget, type Position, targetsOf } from '../turns.js';
import type { Graph } from './graph.js';
import { isOfUse } from './keys.js';
import type { Plan } from './plans.js';
import { regroup } from './pools.js';
import { rollsOf } from './rolls.js';

// Tells early that a fight is too large to list. It only steers the work: no figure comes from it.

/** What a listing counts against its budget of states. A large fight's each take more time and room. */
export function loadOf(
  { fighters: { length } }: Field,
  turns: number,
  edges: number,
  layers: number,
): number {
  return Math.max(turns * (1 + length / 100), edges / 6, layers * (4 + length / 8));
}

/** What one injury, or one insight, adds to the hash of some wounds. */
function weightOf(target: number, holder: number = -1): number {
  const mixed = Math.imul(holder * 512 + target + 513, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

const HASH_BITS = 2 ** 30 - 1;

function hashOf(field: Field, wounds: Wounds): number {
  let hash = 0;
  for (const { id, endurance } of field.fighters)
    hash += Math.imul(weightOf(id), Math.min(wounds.injuries[id], endurance));
  for (let holder = 0; holder < wounds.insights.length; holder++) {
    const row = wounds.insights[holder];
    for (let target = 0; row && target < row.length; target++)
      if (row[target] > 0 && isOfUse(field, wounds, holder, target))
        hash += Math.imul(weightOf(target, holder), row[target]);
  }
  return hash & HASH_BITS;
}

/** How many stand, or 0 if the fight is over. */
function actorsIn({ sides }: Field, wounds: Wounds): number {
  let [first, second] = [0, 0];
  for (const fighter of sides[0]) if (isStanding(wounds, fighter)) first++;
  for (const fighter of sides[1]) if (isStanding(wounds, fighter)) second++;
  return first && second && first + second;
}

function attacksIn(position: Position, { habit: ofSide }: Plan): Attack[] {
  const habit = ofSide && habitOf(actorOf(position), ofSide);
  if (habit && habit !== 'random') return [habitAttack(position, habit)];
  return (habit ? randomTargets(position) : targetsOf(position)).map((target) => attackOn(position, target));
}

/**
 * About the load that a listing which is under way will reach, or anything past `limit` once that is plain. Any fighter
 * may be the next to land a blow, so it counts the layers without their turns, which is many times quicker. It takes
 * the turns and edges for each fighter who stands in a layer from the layers listed so far.
 */
export function forecast(listed: Graph, plans: Pair<Plan>, limit: number): number {
  const { start, pools } = listed;
  const { field, morale, playingOn } = start;
  const sample = listed.layers.reduce((sum, { wounds }) => sum + actorsIn(field, wounds), 0) || 1;
  const turnsEach = listed.layers.reduce((sum, { turns }) => sum + turns.length, 0) / sample;
  const edgesEach = listed.to.length / sample;
  const round = field.inForce.lastRound + 1;
  const late = field.order.map((slot) => waitingSlot(field.rules, slot));
  const tellsApart = field.rules.insight === 'personal' || field.inForce.injuries.length > 0;

  const seen = new Set([hashOf(field, start.wounds)]);
  const open = [start.wounds];
  const hashes = [...seen];
  let actors = 0;
  const find = (wounds: Wounds, hash: number): void => {
    if (seen.size === seen.add(hash).size) return;
    const standing = actorsIn(field, wounds);
    actors += standing;
    if (standing === 0) return;
    open.push(wounds);
    hashes.push(hash);
  };
  const strike = (position: Position, hash: number, plan: Plan): void => {
    for (const attack of attacksIn(position, plan)) {
      const { id, endurance } = attack.target;
      const isPooled = pools[id] < id || pools[id + 1] === id;
      for (const { benefits } of rollsOf(attack.dice).rolls) {
        const least = plan.habit ? habitInsights(position, attack, benefits) : 0;
        const most = plan.habit || !plan.insight ? least : insightsOnOffer(attack, benefits);
        for (let insights = least; insights <= most; insights++) {
          const dealt = injuriesOf(attack, benefits, insights);
          if (dealt + insights === 0) continue;
          // Most blows just add to the hash, and most lead to a layer that is known.
          const adds = !isPooled && position.wounds.injuries[id] + dealt < endurance;
          const learnt = Math.imul(weightOf(id, insightHolder(field.rules, attack.attacker)), insights);
          const sum = (hash + Math.imul(weightOf(id), dealt) + learnt) & HASH_BITS;
          if (adds && seen.has(sum)) continue;
          const [wounds] = regroup(field, pools, woundsNow(position, attack, dealt, insights), id);
          find(wounds, adds ? sum : hashOf(field, wounds));
        }
      }
    }
  };

  for (let wounds = open.pop(); wounds; wounds = open.pop()) {
    const hash = hashes.pop() as number;
    const stepStart = stepStartOf(field, wounds.injuries);
    let last = null;
    for (let at = 0; at < late.length; at++) {
      const fighter = field.fighters[late[at].fighter];
      if (!isStanding(wounds, fighter) || (!tellsApart && fighter.sheet === last)) continue;
      last = fighter.sheet;
      const plan = plans[fighter.side];
      const position: Position = {
        field,
        wounds,
        stepStart,
        round,
        agenda: field.order,
        at,
        made: 0,
        fallen: start.fallen,
        morale,
        playingOn,
        result: null,
      };
      if (!hasTarget(position, fighter)) continue;
      const waits = plan.habit ? habitWaits(position) : plan.wait;
      if (waits) strike({ ...position, agenda: late }, hash, plan);
      if (!waits || !plan.habit) strike(position, hash, plan);
    }
    if (loadOf(field, actors * turnsEach, actors * edgesEach, seen.size) > limit) break;
  }
  return loadOf(field, actors * turnsEach, actors * edgesEach, seen.size);
}
