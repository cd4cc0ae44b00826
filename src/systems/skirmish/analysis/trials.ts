import type { Random } from '../../../core/dice.js';
import { bySide, type Pair } from '../../../core/step.js';
import { type Attack, attackOn, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import { breaks, MORALE_DICE } from '../morale.js';
import type { SkirmishChoice } from '../state.js';
import { habitAttack, habitInsights, habitOf, habitWaits, randomTargets } from '../tactics.js';
import { actorOf, afterAttacking, afterTesting, afterWaiting, type Position } from '../turns.js';
import type { Plan } from './plans.js';
import type { Hit } from './policy.js';
import { rollsOf } from './rolls.js';
import { RulesOfThumb, type Style } from './rules-of-thumb.js';
import { SCORES } from './solve.js';

const GRAIN = 2 ** 30;
/** So many rounds in which nothing changes are taken as a fight that never ends. */
const IDLE_ROUNDS = 200;

/** Dice that can be rolled over again: each roller gets the same run of luck in every playout of one game. */
class SharedDice {
  private readonly runs: number[][];
  private readonly drawn: Int32Array;
  private readonly used: Int32Array;

  constructor(
    rollers: number,
    private readonly random: Random,
  ) {
    this.runs = Array.from({ length: rollers }, () => []);
    this.drawn = new Int32Array(rollers);
    this.used = new Int32Array(rollers);
  }

  newGame(): void {
    this.drawn.fill(0);
  }

  rewind(): void {
    this.used.fill(0);
  }

  /** From 0 up to 1. */
  next(roller: number): number {
    const at = this.used[roller]++;
    if (at === this.drawn[roller]) this.runs[roller][this.drawn[roller]++] = this.random(GRAIN);
    return this.runs[roller][at] / GRAIN;
  }

  roll<T extends { readonly weight: number }>(roller: number, outcomes: readonly T[], all: number): T {
    let luck = this.next(roller) * all;
    let at = 0;
    while (at < outcomes.length - 1 && luck >= outcomes[at].weight) luck -= outcomes[at++].weight;
    return outcomes[at];
  }
}

/** Plays a fight out from one choice. A side with a habit keeps to it, and an optimal one plays by rules of thumb. */
export class Trials {
  /** The work done so far, in turns of a duel. */
  work = 0;
  private readonly dice: SharedDice;
  private readonly thumbs: Pair<RulesOfThumb>;
  private readonly fighters: number;

  constructor(
    private readonly start: Position,
    private readonly hit: Hit | null,
    private readonly plans: Pair<Plan>,
    random: Random,
  ) {
    this.fighters = start.field.fighters.length;
    // Each fighter rolls for its attacks and for its targets, and each side for morale.
    this.dice = new SharedDice(2 * this.fighters + 2, random);
    this.thumbs = bySide((side) => new RulesOfThumb(start, plans[side]));
  }

  /** What the rules of thumb would choose at the start. */
  firstChoice(styles: Pair<Style>): SkirmishChoice {
    const { start, hit } = this;
    if (hit) {
      const attack = attackOn(start, start.field.fighters[hit.target]);
      return { action: 'benefit', insights: this.insightsOf(start, attack, hit.benefits, styles) };
    }
    const attack = this.attackOf(start, styles);
    return attack ? { action: 'attack', target: attack.target.id } : { action: 'wait' };
  }

  /** The playouts that follow share new dice. */
  newGame(): void {
    this.dice.newGame();
  }

  /** The first side's score, or null if the work reaches `limit` first. */
  play(choice: SkirmishChoice, styles: Pair<Style>, limit: number): number | null {
    this.dice.rewind();
    // Each turn of a large fight also looks over its targets.
    const turn = 1 + this.fighters / 25;
    let position = this.afterChoosing(choice, styles);
    let { wounds, round: changedIn } = position;
    for (this.work += turn; this.work < limit; this.work += turn) {
      if (position.result) return SCORES[position.result];
      if (position.wounds !== wounds) {
        wounds = position.wounds;
        changedIn = position.round;
      } else if (position.round > changedIn + IDLE_ROUNDS) return SCORES.stalemate;
      position = this.afterTurn(position, styles);
    }
    return null;
  }

  private afterChoosing(choice: SkirmishChoice, styles: Pair<Style>): Position {
    const { start, hit } = this;
    const attackOnId = (target: number): Attack => attackOn(start, start.field.fighters[target]);
    if (choice.action === 'attack') return this.afterRolling(start, attackOnId(choice.target), styles);
    if (choice.action === 'benefit' && hit)
      return afterLanding(start, attackOnId(hit.target), hit.benefits, choice.insights);
    return afterWaiting(start);
  }

  private afterTurn(position: Position, styles: Pair<Style>): Position {
    const { testing } = position.morale;
    if (testing !== null) {
      const all = MORALE_DICE.sides * MORALE_DICE.sides;
      const { faces } = this.dice.roll(2 * this.fighters + testing, MORALE_DICE.classes(), all);
      return afterTesting(position, breaks(position.field, testing, faces));
    }
    const attack = this.attackOf(position, styles);
    return attack ? this.afterRolling(position, attack, styles) : afterWaiting(position);
  }

  private afterRolling(position: Position, attack: Attack, styles: Pair<Style>): Position {
    const { rolls, all } = rollsOf(attack.dice);
    const { benefits } = this.dice.roll(attack.attacker.id, rolls, all);
    return afterLanding(position, attack, benefits, this.insightsOf(position, attack, benefits, styles));
  }

  private attackOf(position: Position, styles: Pair<Style>): Attack | null {
    const actor = actorOf(position);
    const ofSide = this.plans[actor.side].habit;
    if (!ofSide) return this.thumbs[actor.side].attack(position, styles[actor.side]);
    if (habitWaits(position)) return null;
    const habit = habitOf(actor, ofSide);
    if (habit !== 'random') return habitAttack(position, habit);
    const targets = randomTargets(position);
    return attackOn(position, targets[Math.floor(this.dice.next(this.fighters + actor.id) * targets.length)]);
  }

  private insightsOf(position: Position, attack: Attack, benefits: number, styles: Pair<Style>): number {
    const { side } = attack.attacker;
    if (insightsOnOffer(attack, benefits) === 0) return 0;
    return this.plans[side].habit
      ? habitInsights(position, attack, benefits)
      : this.thumbs[side].insights(position, attack, benefits, styles[side]);
  }
}

function afterLanding(position: Position, attack: Attack, benefits: number, insights: number): Position {
  const dealt = injuriesOf(attack, benefits, insights);
  return afterAttacking(position, attack.target, woundsNow(position, attack, dealt, insights));
}
