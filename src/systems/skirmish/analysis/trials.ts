import type { Random } from '../../../core/dice.js';
import { bySide, type Pair, SIDES } from '../../../core/step.js';
import type { Action } from '../kernel/action.js';
import { outcomes } from '../kernel/actions.js';
import { advance } from '../kernel/advance.js';
import { apply } from '../kernel/apply.js';
import { sidePolicy } from '../kernel/habits.js';
import { type Luck, type Policy, playAction, playTurn, rollersIn } from '../kernel/policy.js';
import { type Position, restore, workingCopy } from '../kernel/position.js';
import type { Plan } from './plans.js';
import { RulesOfThumb, type Style } from './rules-of-thumb.js';
import { SCORES } from './solve.js';
import type { Hit } from './solved-policy.js';

const GRAIN = 2 ** 30;
/** So many rounds in which nothing changes, or so many in all, are taken as a fight that never ends. */
const IDLE_ROUNDS = 200;
const MOST_ROUNDS = 2_000;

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

  readonly luck: Luck = (bound, roller) => {
    const at = this.used[roller]++;
    if (at === this.drawn[roller]) this.runs[roller][this.drawn[roller]++] = this.random(GRAIN);
    return Math.floor((this.runs[roller][at] / GRAIN) * bound);
  };
}

/**
 * Plays a fight out from one first move: an action, or after a `hit` the index of a choice. A side with a habit keeps to
 * it, and an optimal one plays by rules of thumb.
 */
export class Trials {
  /** The work done so far, in turns of a duel. */
  work = 0;
  private readonly start: Position;
  private readonly position: Position;
  private readonly dice: SharedDice;
  private readonly thumbs: Pair<RulesOfThumb>;
  private readonly policies: Pair<Policy>;

  constructor(
    start: Position,
    private readonly hit: Hit | null,
    plans: Pair<Plan>,
    random: Random,
  ) {
    this.start = workingCopy(start);
    this.position = workingCopy(this.start);
    this.dice = new SharedDice(rollersIn(start), random);
    this.thumbs = bySide((side) => new RulesOfThumb(this.start, plans[side]));
    this.policies = bySide((side) => (plans[side].habit ? sidePolicy(plans[side].habit) : this.thumbs[side]));
  }

  /** The first move that the rules of thumb would make. */
  firstMove(styles: Pair<Style>): number {
    const { start, hit } = this;
    const policy = this.styled(styles)[start.actor.side];
    if (hit) return policy.choice(start, hit.target, outcomes(start, hit.target), hit.outcome);
    const actions: Action[] = [];
    policy.actions(start, actions);
    return actions[0];
  }

  /** The playouts that follow share new dice. */
  newGame(): void {
    this.dice.newGame();
  }

  /** The first side's score, or null if the work reaches `limit` first. */
  play(move: number, styles: Pair<Style>, limit: number): number | null {
    const { start, position, hit, dice } = this;
    const policies = this.styled(styles);
    dice.rewind();
    restore(position, start);
    if (hit) {
      apply(position, outcomes(position, hit.target).outcomes[hit.outcome].choices[move], hit.target);
      advance(position, hit.target);
    } else playAction(position, move, policies[position.actor.side], dice.luck);
    // Each turn of a large fight also looks over its targets.
    const turn = 1 + start.field.fighters.length / 25;
    let { changes, round: changedIn } = position;
    for (this.work += turn; this.work < limit; this.work += turn) {
      if (position.result) return SCORES[position.result];
      if (position.changes !== changes) ({ changes, round: changedIn } = position);
      if (position.round > Math.min(changedIn + IDLE_ROUNDS, start.round + MOST_ROUNDS))
        return SCORES.stalemate;
      playTurn(position, policies, dice.luck);
    }
    return null;
  }

  private styled(styles: Pair<Style>): Pair<Policy> {
    for (const side of SIDES) this.thumbs[side].style = styles[side];
    return this.policies;
  }
}
