import type { Random } from '../../../core/dice.js';
import { bySide, type Pair, SIDES, type Side } from '../../../core/step.js';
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
import { Strengths } from './strengths.js';

const GRAIN = 2 ** 30;
/** So many rounds in which nothing changes, or so many in all, are taken as a fight that never ends. */
const IDLE_ROUNDS = 200;
const MOST_ROUNDS = 2_000;

/** Dice that can be rolled over again: each roller gets the same run of luck in every playout of one game. */
export class SharedDice {
  private readonly runs: number[][];
  private readonly drawn: Int32Array;
  private readonly used: Int32Array;

  constructor(
    start: Position,
    private readonly random: Random,
  ) {
    const rollers = rollersIn(start);
    this.runs = Array.from({ length: rollers }, () => []);
    this.drawn = new Int32Array(rollers);
    this.used = new Int32Array(rollers);
  }

  /** The playouts that follow share new dice. */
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
 * it, and an optimal one plays by rules of thumb. `watched` may put a policy of its own around each of theirs.
 */
export class Trials {
  /** The work done so far, in turns of a duel. */
  work = 0;
  readonly start: Position;
  private readonly position: Position;
  private readonly thumbs: Pair<RulesOfThumb>;
  private readonly policies: Pair<Policy>;
  /** The work of one turn. That of a large fight also looks over its targets, and weighs any abilities. */
  private readonly turn: number;

  constructor(
    start: Position,
    private readonly hit: Hit | null,
    readonly plans: Pair<Plan>,
    readonly dice: SharedDice,
    watched: (policy: Policy, side: Side) => Policy = (policy) => policy,
  ) {
    this.start = workingCopy(start);
    this.position = workingCopy(this.start);
    const strengths = new Strengths(this.start, plans);
    this.thumbs = bySide((side) => new RulesOfThumb(strengths, plans[side]));
    this.policies = bySide((side) =>
      watched(plans[side].habit ? sidePolicy(plans[side].habit) : this.thumbs[side], side),
    );
    const { fighters, powers } = start.field;
    const slots = powers.usable.flat().length / fighters.length;
    this.turn = (1 + fighters.length / 25) * (powers.inUse ? 1.5 + slots : 1);
  }

  /** Those whom the rules of thumb would first name for an ability. */
  toName(slot: number): readonly Action[] {
    return this.thumbs[this.start.actor.side].toName(this.start, slot);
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

  /** The first side's score, or null if the work reaches `limit` first. With no `move`, the policy makes the first too. */
  play(move: number | null, styles: Pair<Style>, limit: number): number | null {
    const { start, position, hit, dice, turn } = this;
    const policies = this.styled(styles);
    dice.rewind();
    restore(position, start);
    if (hit) {
      const { choices } = outcomes(position, hit.target).outcomes[hit.outcome];
      apply(position, choices[move ?? this.firstMove(styles)], hit.target);
      advance(position, hit.target);
    } else if (move !== null) playAction(position, move, policies[position.actor.side], dice.luck);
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
