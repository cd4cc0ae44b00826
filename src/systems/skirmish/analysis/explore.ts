import { TiltyardError } from '../../../core/errors.js';
import type { Pair, Side } from '../../../core/step.js';
import { ifItFits } from '../../../figures/budget.js';
import type { OnProgress } from '../../../figures/report.js';
import { insightHolder, type Wounds } from '../attack.js';
import { type Attack, attackOn, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import type { Field, Fighter } from '../field.js';
import { breaks, MORALE_DICE } from '../morale.js';
import { habitAttack, habitInsights, habitOf, habitWaits, randomTargets } from '../tactics.js';
import {
  actorOf,
  afterAttacking,
  afterMissing,
  afterTesting,
  afterWaiting,
  mayWait,
  type Position,
  targetsOf,
  withWounds,
} from '../turns.js';
import { forecast, loadOf } from './forecast.js';
import {
  type Ending,
  FELLS,
  type Graph,
  KILLS,
  type Layer,
  LOOPS,
  markOf,
  OPENS_OPTION,
  OPENS_ROLL,
  STAYS,
  TESTS_MORALE,
  WAITS,
} from './graph.js';
import { depthOf, fieldKey, lesserDepth, TurnKeys, woundsKey } from './keys.js';
import type { Plan } from './plans.js';
import { compareWounds, type Pools, regroup } from './pools.js';
import { rollsOf } from './rolls.js';

interface OpenLayer extends Layer {
  readonly turns: number[];
  /** An index to `turns`, once they are many. */
  byKey: Map<number, number> | null;
  /** The positions of `turns`, until they are expanded. */
  positions: Position[];
  /** Where its endings are in the graph's list. */
  endings: readonly number[];
}

/** For a fight that follows another, and may be followed by a third. */
interface Carried {
  /** The other ways that it may start, on the same field. */
  readonly starts: readonly Position[];
  /** For the first so many fighters, its endings tell the dead from those who are out. */
  readonly followed: number;
}

const ALONE: Carried = { starts: [], followed: 0 };

/** Where a blow leads. */
interface Landing {
  readonly key: number;
  readonly layer: OpenLayer;
  readonly wounds: Wounds;
  readonly target: Fighter;
  readonly mark: number;
}

const MANY_TURNS = 64;
/** A listing that passes this load, or this share of its budget, is worth a look ahead. */
const FORECAST_AT = { load: 40_000, share: 0.2, onCourseFor: 1.5 };
/** A forecast can be this far too high, so only one that is further over the budget stops the listing. */
const FORECAST_ERROR = 1.15;
/** It can be too low as well. Between habits, a large listing then goes on, rather than be thrown away for a simulation. */
const OVERRUN = { from: 1_000_000, by: 1.75 };

const NONE: never[] = [];

/** A layer's turns are mostly few and nearly in order, and then `sort` takes longer to start than this does to finish. */
function sortBy(turns: number[], ranks: readonly number[]): void {
  if (turns.length > MANY_TURNS) {
    turns.sort((one, another) => ranks[one] - ranks[another]);
    return;
  }
  for (let sorted = 1; sorted < turns.length; sorted++) {
    const turn = turns[sorted];
    let place = sorted;
    for (; place > 0 && ranks[turns[place - 1]] > ranks[turn]; place--) turns[place] = turns[place - 1];
    turns[place] = turn;
  }
}

class Explorer implements Graph {
  readonly entries: number[] = [];
  readonly layers: OpenLayer[] = [];
  readonly endings: Ending[] = [];
  readonly actors: number[] = [];
  readonly firstEdge: number[] = [];
  readonly edgeCount: number[] = [];
  readonly denominators: number[] = [];
  readonly to: number[] = [];
  readonly chances: number[] = [];
  readonly marks: number[] = [];
  private readonly field: Field;
  private readonly keys: TurnKeys;
  private readonly byWounds = new Map<number | string, OpenLayer>();
  /** Layers still to expand, by their depth. */
  private readonly queue: OpenLayer[][][] = [];
  /** The blows worked out in the present layer: a mob's are all the same. */
  private readonly landings: Landing[] = [];
  private blows = 0;
  /** By turn. */
  private readonly turnKeys: number[] = [];
  private readonly ranks: number[] = [];

  constructor(
    readonly start: Position,
    private readonly plans: Pair<Plan>,
    readonly pools: Pools,
    private readonly carried: Carried,
  ) {
    this.field = start.field;
    this.keys = new TurnKeys(start);
  }

  run(maxStates: number, onProgress?: OnProgress, untilForecast: boolean = false): void {
    for (const start of [this.start, ...this.carried.starts])
      this.entries.push(this.reach(this.layerOf(start.wounds, start.round), start));
    let reportAt = 20_000;
    let most = maxStates;
    let forecastAt = Math.min(FORECAST_AT.load, maxStates * FORECAST_AT.share);
    for (const sameDepth of this.queue) {
      for (const layers of sameDepth ?? NONE) {
        for (const layer of layers ?? NONE) {
          this.expandLayer(layer, most, maxStates);
          const load = loadOf(this.field, this.actors.length, this.to.length, this.byWounds.size);
          if (load > most) throw tooLarge(maxStates);
          if (load > forecastAt && (untilForecast || this.mayPass(layer, load, maxStates))) {
            forecastAt = Number.POSITIVE_INFINITY;
            const limit = maxStates * FORECAST_ERROR;
            if (forecast(this, this.plans, limit) > limit) throw tooLarge(maxStates);
            if (untilForecast) return;
            if (maxStates >= OVERRUN.from && this.plans.every(({ habit }) => habit)) most *= OVERRUN.by;
          }
          if (this.actors.length < reportAt) continue;
          reportAt = this.actors.length + 20_000;
          onProgress?.({ stage: 'Listing states', done: this.actors.length, total: null });
        }
      }
    }
  }

  /** A forecast adds up to a quarter to the work, so it is put off while a listing between habits is on course to fit. */
  private mayPass({ wounds }: Layer, load: number, maxStates: number): boolean {
    if (load > maxStates * FORECAST_AT.share || this.plans.some(({ habit }) => !habit)) return true;
    const first = depthOf(this.field, this.start.wounds);
    const deepest = this.field.fighters.reduce((sum, { endurance }) => sum + endurance, 0);
    const share = Math.max(1, depthOf(this.field, wounds) - first + 1) / (deepest - first);
    return load / share > maxStates * FORECAST_AT.onCourseFor;
  }

  turnOf(position: Position): number | undefined {
    const sameFight =
      fieldKey(position.field) === fieldKey(this.field) && position.playingOn === this.start.playingOn;
    if (!sameFight || !this.keys.covers(position)) return undefined;
    const layer = this.byWounds.get(
      woundsKey(this.field, position.wounds, position.round, this.carried.followed),
    );
    return layer && this.turnIn(layer, this.keys.keyOf(position));
  }

  private turnIn({ byKey, turns }: OpenLayer, key: number): number | undefined {
    if (byKey) return byKey.get(key);
    for (let index = turns.length - 1; index >= 0; index--)
      if (this.turnKeys[turns[index]] === key) return turns[index];
    return undefined;
  }

  private layerOf(wounds: Wounds, round: number): OpenLayer {
    const key = woundsKey(this.field, wounds, round, this.carried.followed);
    const known = this.byWounds.get(key);
    if (known) return known;
    const layer: OpenLayer = { wounds, turns: [], head: -1, byKey: null, positions: [], endings: NONE };
    this.byWounds.set(key, layer);
    const depth = depthOf(this.field, wounds);
    const lesser = lesserDepth(this.field, wounds, round);
    this.queue[depth] ??= [];
    if (this.queue[depth][lesser]) this.queue[depth][lesser].push(layer);
    else this.queue[depth][lesser] = [layer];
    return layer;
  }

  private reach(layer: OpenLayer, position: Position): number {
    const { result } = position;
    if (!result) {
      const key = this.keys.keyOf(position);
      return this.turnIn(layer, key) ?? this.addTurn(layer, key, position);
    }
    for (const ending of layer.endings) if (this.endings[ending].result === result) return ~ending;
    const ending = this.endings.push({ result, wounds: layer.wounds, fled: position.morale.fled }) - 1;
    layer.endings = layer.endings === NONE ? [ending] : [...layer.endings, ending];
    return ~ending;
  }

  private addTurn(layer: OpenLayer, key: number, position: Position): number {
    const turn = this.actors.push(actorOf(position).id) - 1;
    this.firstEdge.push(0);
    this.edgeCount.push(0);
    this.denominators.push(1);
    this.turnKeys.push(key);
    this.ranks.push(this.keys.rankOf(position));
    layer.turns.push(turn);
    layer.positions.push(position);
    layer.byKey?.set(key, turn);
    if (layer.turns.length === MANY_TURNS)
      layer.byKey = new Map(layer.turns.map((each) => [this.turnKeys[each], each]));
    return turn;
  }

  private expandLayer(layer: OpenLayer, most: number, maxStates: number): void {
    const { turns, positions } = layer;
    if (turns.length === 0) return;
    this.blows = 0;
    for (let index = 0; index < turns.length; index++) {
      // With many who may wait, one layer alone can pass the budget.
      if (this.actors.length > most || this.to.length > 6 * most) throw tooLarge(maxStates);
      const first = this.to.length;
      this.denominators[turns[index]] = this.expandTurn(layer, positions[index], turns[index] === 0);
      this.firstEdge[turns[index]] = first;
      this.edgeCount[turns[index]] = this.to.length - first;
    }
    layer.positions = NONE;
    sortBy(turns, this.ranks);
    this.layers.push(layer);
  }

  /** Adds a turn's edges, and gives the denominator of a habit's chances. */
  private expandTurn(layer: OpenLayer, position: Position, everyTarget: boolean): number {
    if (position.morale.testing !== null) return this.testMorale(layer, position, position.morale.testing);
    const actor = actorOf(position);
    const plan = this.plans[actor.side];
    if (!plan.habit) {
      for (const target of targetsOf(position)) {
        if (everyTarget || !this.isTwin(position, target))
          this.attack(layer, position, attackOn(position, target), plan, 1, 1, OPENS_OPTION);
      }
      return plan.wait && mayWait(position) ? this.wait(layer, position) : 1;
    }
    if (habitWaits(position)) return this.wait(layer, position);
    const habit = habitOf(actor, plan.habit);
    if (habit !== 'random')
      return this.attack(layer, position, habitAttack(position, habit), plan, 1, 1, OPENS_OPTION);
    const targets = randomTargets(position);
    let denominator = 1;
    for (let index = 0; index < targets.length; ) {
      const target = targets[index];
      const opens = index === 0 ? OPENS_OPTION : 0;
      let twins = 1;
      while (targets[++index]?.id === target.id + twins && this.isTwin(position, targets[index])) twins++;
      const all = this.attack(
        layer,
        position,
        attackOn(position, target),
        plan,
        twins,
        targets.length,
        opens,
      );
      // All of a fighter's dice have as many faces, so the largest pool's rolls are a multiple of the others'.
      denominator = Math.max(denominator, all);
    }
    return denominator;
  }

  /** Whether attacking this fighter comes to the same as attacking the one before it. */
  private isTwin({ wounds }: Position, { id }: Fighter): boolean {
    return this.pools[id] < id && compareWounds(this.field, wounds, id, id - 1) === 0;
  }

  private wait(layer: OpenLayer, position: Position): number {
    this.link(
      layer,
      position,
      layer,
      afterWaiting(position),
      1,
      markOf(WAITS, 0, 0) | OPENS_OPTION | OPENS_ROLL,
    );
    return 1;
  }

  private testMorale(layer: OpenLayer, position: Position, side: Side): number {
    const all = MORALE_DICE.sides ** MORALE_DICE.count;
    let breaking = 0;
    for (const { faces, weight } of MORALE_DICE.classes())
      if (breaks(this.field, side, faces)) breaking += weight;
    const mark = markOf(TESTS_MORALE, 0, 0) | OPENS_ROLL;
    this.link(
      layer,
      position,
      layer,
      afterTesting(position, false),
      (all - breaking) / all,
      mark | OPENS_OPTION,
    );
    if (breaking > 0) this.link(layer, position, layer, afterTesting(position, true), breaking / all, mark);
    return all;
  }

  /** Adds the edges of an attack that is made so many `times` in `outOf`, and gives their denominator. */
  private attack(
    layer: OpenLayer,
    position: Position,
    attack: Attack,
    plan: Plan,
    times: number,
    outOf: number,
    opens: number,
  ): number {
    const { target } = attack;
    const { rolls, all: ways } = rollsOf(attack.dice);
    const all = ways * outOf;
    // The first edge is for every roll that changes nothing and leaves no choice.
    const first = this.to.length;
    const unharmed = afterMissing(position);
    this.link(layer, position, layer, unharmed, 0, markOf(target.id, 0, 0) | opens | OPENS_ROLL);
    const missed = this.to[first];
    const begins = unharmed.round - position.round;
    const isRoutine = missed >= 0 && this.isRoutine(position);
    let harmless = 0;

    for (let roll = 0; roll < rolls.length; roll++) {
      const { benefits } = rolls[roll];
      const weight = rolls[roll].weight * times;
      const least = plan.habit ? habitInsights(position, attack, benefits) : 0;
      const most = plan.habit || !plan.insight ? least : insightsOnOffer(attack, benefits);
      for (let insights = least; insights <= most; insights++) {
        const dealt = injuriesOf(attack, benefits, insights);
        const mark = markOf(target.id, benefits, insights) | (insights === least ? OPENS_ROLL : 0);
        if (dealt === 0 && most === 0) harmless += weight;
        else if (dealt === 0 && insights === 0)
          this.link(layer, position, layer, unharmed, weight / all, mark);
        else {
          const landing = this.land(position, attack, dealt, insights);
          if (isRoutine && landing.mark === 0) {
            const key = this.turnKeys[missed];
            const turn =
              this.turnIn(landing.layer, key) ??
              this.addTurn(landing.layer, key, withWounds(unharmed, landing.wounds));
            this.addEdge(turn, weight / all, mark | begins);
          } else {
            const next = afterAttacking(position, landing.target, landing.wounds);
            this.link(layer, position, landing.layer, next, weight / all, mark | landing.mark);
          }
        }
      }
    }
    this.chances[first] = harmless / all;
    return all;
  }

  /** Whether a blow that fells nobody leads to the same turn as a miss does. */
  private isRoutine({ fallen, round, stepStart }: Position): boolean {
    const { inForce } = this.field;
    return (
      fallen.length === 0 &&
      round > inForce.lastRound &&
      inForce.injuries.length === 0 &&
      (stepStart?.field ?? this.field) === this.field
    );
  }

  private land(position: Position, attack: Attack, dealt: number, insights: number): Landing {
    const { field } = this;
    const { target } = attack;
    const holder = insights > 0 ? insightHolder(field.rules, attack.attacker) : 0;
    const key = ((holder * 512 + target.id) * 64 + Math.min(dealt, 63)) * 16 + insights;
    // The fallen keep their own insights for their last blow, and the layer doesn't hold those.
    const shareable = position.fallen.length === 0 || field.rules.insight !== 'personal';
    for (let index = 0; shareable && index < this.blows; index++)
      if (this.landings[index].key === key) return this.landings[index];
    const struck = woundsNow(position, attack, dealt, insights);
    const injuries = struck.injuries[target.id];
    const [wounds, place] = regroup(field, this.pools, struck, target.id);
    const mark = injuries > target.endurance ? FELLS | KILLS : injuries === target.endurance ? FELLS : 0;
    const layer = this.layerOf(wounds, position.round);
    const landing: Landing = {
      key,
      layer,
      // One copy for all the layer's waiting turns spares the collector most of its work.
      wounds: mark === 0 && position.fallen.length === 0 ? layer.wounds : wounds,
      target: field.fighters[place],
      mark,
    };
    if (shareable) this.landings[this.blows++] = landing;
    return landing;
  }

  private link(
    layer: OpenLayer,
    from: Position,
    struckLayer: OpenLayer,
    next: Position,
    chance: number,
    mark: number,
  ): void {
    const begins = next.round - from.round;
    const isTimed = begins > 0 && from.round <= this.field.inForce.lastRound;
    const nextLayer = isTimed ? this.layerOf(struckLayer.wounds, next.round) : struckLayer;
    const turn = this.reach(nextLayer, next);
    const within = nextLayer === layer && turn >= 0;
    if (within && begins) layer.head = turn;
    this.addEdge(turn, chance, mark | begins | (within ? (begins ? LOOPS : STAYS) : 0));
  }

  private addEdge(to: number, chance: number, mark: number): void {
    this.to.push(to);
    this.chances.push(chance);
    this.marks.push(mark);
  }
}

function tooLarge(maxStates: number): TiltyardError {
  return new TiltyardError(
    'too-large',
    `This fight has more than the budget of ${maxStates.toLocaleString('en')} states.`,
  );
}

/** Lists every turn that can follow a position that isn't over. */
export function explore(
  start: Position,
  plans: Pair<Plan>,
  pools: Pools,
  maxStates: number,
  onProgress?: OnProgress,
  carried: Carried = ALONE,
): Graph {
  const explorer = new Explorer(start, plans, pools, carried);
  explorer.run(maxStates, onProgress);
  return explorer;
}

/** Whether `explore` would keep within a budget, as far as its forecast can tell. */
export function isLikelyToFit(start: Position, plans: Pair<Plan>, pools: Pools, maxStates: number): boolean {
  return ifItFits(() => new Explorer(start, plans, pools, ALONE).run(maxStates, undefined, true)) !== null;
}
