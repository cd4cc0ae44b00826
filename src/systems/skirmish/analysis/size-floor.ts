import { bySide, type Pair } from '../../../core/step.js';
import { samplingRandom } from '../../../shared-analysis/random.js';
import type { Field } from '../field.js';
import type { Fighter } from '../fighter.js';
import { rollDue } from '../kernel/actions.js';
import { hasTurnIn } from '../kernel/advance.js';
import { type Policy, playTurn } from '../kernel/policy.js';
import {
  goTo,
  injuriesOf,
  isStanding,
  type Position,
  restore,
  standingOn,
  workingCopy,
} from '../kernel/position.js';

/** In one game, a side may be worn down up to this many times as quickly as the other. */
const MOST_UNEVEN = 8;

function totalEndurance(side: readonly Fighter[]): number {
  return side.reduce((sum, { endurance }) => sum + endurance, 0);
}

/** The most that a floor's `turns` could come to. */
export function highestFloor({ fighters, sides }: Field): number {
  const attacks = fighters.reduce((sum, fighter) => sum + fighter.attacks, 0);
  return (totalEndurance(sides[0]) + 1) * (totalEndurance(sides[1]) + 1) * attacks;
}

/**
 * A low count of a fight's size, from games played beside its listing. In a battle the listing takes long to get past
 * the first few wounds, while a game runs through to the last. Layers with different sums of injuries can't be the same.
 */
export class SizeFloor {
  /** The turns of a round, summed over the different layers that the games have passed through. */
  turns = 0;
  private readonly endurances: Pair<number>;
  /** By side, how often it attacks in the present game. */
  private paces = [1, 1];
  private readonly seen = new Set<number>();
  private readonly random = samplingRandom(1);
  private game: Position | null = null;

  constructor(
    private readonly start: Position,
    private readonly policies: Pair<Policy>,
  ) {
    this.endurances = bySide((side) => totalEndurance(start.field.sides[side]));
  }

  get layers(): number {
    return this.seen.size;
  }

  /** Plays one more turn. */
  play(): void {
    let { game } = this;
    if (!game || game.result || standingOn(game, 0) === 0 || standingOn(game, 1) === 0) game = this.begin();
    const { changes } = game;
    if (rollDue(game) === null && game.made === 0) this.skipTurns(game);
    playTurn(game, this.policies, this.random);
    if (game.changes !== changes && !game.result) this.count(game);
  }

  private begin(): Position {
    this.game ??= workingCopy(this.start);
    restore(this.game, this.start);
    this.paces = this.endurances.toReversed().map((theirs) => theirs * (1 + this.random(MOST_UNEVEN)));
    return this.game;
  }

  /** Anyone may be the next to land a blow. Skipping to them finds the layers of unlikely games too. */
  private skipTurns(game: Position): void {
    const { paces, random } = this;
    const { agenda, field } = game;
    const side = random(paces[0] + paces[1]) < paces[0] ? 0 : 1;
    const from = random(agenda.length);
    for (let step = 0; step < agenda.length; step++) {
      const at = (from + step) % agenda.length;
      if (field.fighters[agenda[at].fighter].side !== side || !hasTurnIn(game, agenda[at])) continue;
      goTo(game, at);
      return;
    }
  }

  private count(game: Position): void {
    let [sums, turns] = [0, 0];
    for (const fighter of game.field.fighters) {
      const injuries = Math.min(injuriesOf(game, fighter.id), fighter.endurance);
      sums += fighter.side === 0 ? injuries : injuries * (this.endurances[0] + 1);
      if (isStanding(game, fighter)) turns += fighter.attacks;
    }
    if (this.seen.has(sums)) return;
    this.seen.add(sums);
    this.turns += turns;
  }
}
