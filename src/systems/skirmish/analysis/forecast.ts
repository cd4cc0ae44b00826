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
import { compareWounds, regroup } from './pools.js';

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

/** A table of so many bits fits the processor's cache. The few layers that share a hash are counted as one. */
const HASHES = 2 ** 24;

class HashSet {
  size = 0;
  private readonly bits = new Int32Array(HASHES / 32);

  has(hash: number): boolean {
    return (this.bits[hash >>> 13] & (1 << (hash >>> 8))) !== 0;
  }

  add(hash: number): void {
    this.bits[hash >>> 13] |= 1 << (hash >>> 8);
    this.size++;
  }
}

function hashOf(field: Field, wounds: Wounds): number {
  const { fighters } = field;
  const { injuries, insights } = wounds;
  let hash = 0;
  for (let target = 0; target < fighters.length; target++) {
    const { endurance } = fighters[target];
    hash = (hash + Math.imul(weightOf(target), Math.min(injuries[target], endurance))) | 0;
  }
  for (let holder = 0; holder < insights.length; holder++) {
    const row = insights[holder];
    for (let target = 0; row !== undefined && target < row.length; target++)
      if (row[target] > 0 && isOfUse(field, wounds, holder, target))
        hash = (hash + Math.imul(weightOf(target, holder), row[target])) | 0;
  }
  return hash;
}

/** In proportion to a layer's turns: one for each who stands, and each set who may choose to wait. 0 once it is over. */
function actorsIn({ sides }: Field, wounds: Wounds, plans: Pair<Plan>): number {
  let [first, second] = [0, 0];
  for (const fighter of sides[0]) if (isStanding(wounds, fighter)) first++;
  for (const fighter of sides[1]) if (isStanding(wounds, fighter)) second++;
  const waiters =
    (plans[0].wait && !plans[0].habit ? first : 0) + (plans[1].wait && !plans[1].habit ? second : 0);
  return first && second && first + second + 2 ** waiters - 1;
}

const BATCHES = 3;
/** So many layers are tried with the other batches. If they find fewer new ones than this for each, the count is near enough. */
const PROBES = 1_000;
const FEW_MISSED = 0.25;

/**
 * About the load that a listing which is under way will reach, or anything past `limit` once that is plain. Any fighter
 * may be the next to land a blow, so it counts the layers without their turns, which is many times quicker. It takes
 * the turns and edges for each fighter who stands in a layer from the layers listed so far.
 */
export function forecast(listed: Graph, plans: Pair<Plan>, limit: number): number {
  const { start, pools } = listed;
  const { field, morale, playingOn } = start;
  const sample = listed.layers.reduce((sum, { wounds }) => sum + actorsIn(field, wounds, plans), 0) || 1;
  const turnsEach = listed.layers.reduce((sum, { turns }) => sum + turns.length, 0) / sample;
  const edgesEach = listed.to.length / sample;
  const round = field.inForce.lastRound + 1;
  const late = field.order.map((slot) => waitingSlot(field.rules, slot));
  const tellsApart = field.rules.insight === 'personal' || field.inForce.injuries.length > 0;

  const seen = new HashSet();
  const found: Wounds[] = [];
  const hashes: number[] = [];
  let actors = 0;
  const find = (wounds: Wounds, hash: number): void => {
    if (seen.has(hash)) return;
    seen.add(hash);
    const standing = actorsIn(field, wounds, plans);
    actors += standing;
    if (standing === 0) return;
    found.push(wounds);
    hashes.push(hash);
  };
  const land = (position: Position, hash: number, attack: Attack, dealt: number, insights: number): void => {
    const { id, endurance } = attack.target;
    // Most blows just add to the hash, and most lead to a layer that is known.
    const isPooled = pools[id] < id || (id + 1 < pools.length && pools[id + 1] === id);
    const adds = !isPooled && position.wounds.injuries[id] + dealt < endurance;
    const learnt = Math.imul(weightOf(id, insightHolder(field.rules, attack.attacker)), insights);
    const sum = (hash + Math.imul(weightOf(id), dealt) + learnt) | 0;
    if (adds && seen.has(sum)) return;
    const struck = woundsNow(position, attack, dealt, insights);
    const wounds = isPooled ? regroup(field, pools, struck, id)[0] : struck;
    find(wounds, adds ? sum : hashOf(field, wounds));
  };
  const roll = (position: Position, hash: number, attack: Attack, plan: Plan): void => {
    const { id, endurance } = attack.target;
    let felled = false;
    for (let benefits = 0; benefits <= attack.dice.best; benefits++) {
      const least = plan.habit ? habitInsights(position, attack, benefits) : 0;
      const most = plan.habit || !plan.insight ? least : insightsOnOffer(attack, benefits);
      for (let insights = least; insights <= most; insights++) {
        const dealt = injuriesOf(attack, benefits, insights);
        const fells = position.wounds.injuries[id] + dealt >= endurance;
        if (dealt + insights > 0 && !(fells && felled)) land(position, hash, attack, dealt, insights);
        felled ||= fells;
      }
    }
  };
  const isTwin = ({ wounds }: Position, id: number): boolean =>
    pools[id] < id && compareWounds(field, wounds, id, id - 1) === 0;
  const strike = (position: Position, hash: number, plan: Plan): void => {
    const habit = plan.habit && habitOf(actorOf(position), plan.habit);
    if (habit && habit !== 'random') roll(position, hash, habitAttack(position, habit), plan);
    else
      for (const target of habit ? randomTargets(position) : targetsOf(position))
        if (habit || !isTwin(position, target.id)) roll(position, hash, attackOn(position, target), plan);
  };

  /** Tries the blows of one batch of a layer's fighters. */
  const expand = (index: number, batch: number): void => {
    const wounds = found[index];
    const hash = hashes[index];
    const stepStart = stepStartOf(field, wounds.injuries);
    let last = null;
    let count = hash >>> 20;
    for (let at = 0; at < late.length; at++) {
      const fighter = field.fighters[late[at].fighter];
      if (!isStanding(wounds, fighter) || (!tellsApart && fighter.sheet === last)) continue;
      last = fighter.sheet;
      if (count++ % BATCHES !== batch) continue;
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
  };
  const load = (): number => loadOf(field, actors * turnsEach, actors * edgesEach, seen.size);

  const done: number[] = new Array(BATCHES).fill(0);
  const finish = (batch: number): void => {
    while (done[batch] < found.length && load() <= limit) expand(done[batch]++, batch);
  };

  find(start.wounds, hashOf(field, start.wounds));
  // Most layers can be reached in many ways, so a batch or two tend to find nearly all of them.
  for (let batches = 1; load() <= limit; batches++) {
    while (load() <= limit && done.some((count, batch) => batch < batches && count < found.length))
      for (let batch = 0; batch < batches; batch++) finish(batch);
    const known = found.length;
    if (batches === BATCHES) break;
    if (known < PROBES) continue;
    for (let probe = 0; probe < PROBES; probe++)
      for (let batch = batches; batch < BATCHES; batch++) expand(Math.floor((probe * known) / PROBES), batch);
    for (let batch = 0; batch < batches; batch++) finish(batch);
    const missed = (found.length - known) / PROBES;
    if (missed < FEW_MISSED) return load() * (1 + missed);
  }
  return load();
}
