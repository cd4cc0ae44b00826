import { apply } from '../kernel/apply.js';
import { type Effect, NOTHING } from '../kernel/effects.js';
import { openingPosition } from '../kernel/opening.js';
import { copyOf, isStanding, type Position } from '../kernel/position.js';
import { beginStep } from '../kernel/step-start.js';
import { attackBy } from '../kernel/targets.js';
import type { SkirmishScenario } from '../setup.js';

/** One kind of roll: its weight, the attacks still needed after its best change, and whether it may change nothing. */
interface RollKind {
  readonly weight: number;
  readonly after: number;
  readonly mayStay: boolean;
}

/** The mean attacks needed when one that changes nothing is simply made again. `rolls` weigh `ways` in all. */
function repeating(rolls: readonly RollKind[], ways: number): number {
  const total = rolls.reduce((sum, { weight, after }) => sum + weight * after, ways);
  const mean = total / rolls.reduce((sum, { weight }) => sum + weight, 0);
  const useful = rolls.filter(({ after, mayStay }) => !mayStay || (after <= mean && Number.isFinite(after)));
  return useful.length < rolls.length ? repeating(useful, ways) : mean;
}

/**
 * The attacks that the first fighter listed needs on average to put its first opponent out, at one a round, if it
 * waits and takes insight whenever that is quickest. A round in which it is barred has no attack. Null if it might
 * never be done. The figure is exact, so long as no status ends, injures or heals, and no ability takes a turn.
 */
export function attacksNeeded(scenario: SkirmishScenario): number | null {
  const start = openingPosition(scenario);
  const { field } = start;
  const [[attacker], [target]] = field.sides;
  const known = new Map<string, number>();

  const neededIf = (position: Position, waited: boolean): number => {
    const attack = attackBy(position, attacker, target, waited);
    // While modifiers read the round, even a miss leads somewhere new.
    const early = position.round <= field.inForce.lastRound;
    /** Null if it changes nothing, as a rider does whose status the target has. */
    const neededAfter = (effects: readonly Effect[]): number | null => {
      const next = copyOf(position);
      apply(next, effects, target.id);
      if (!early && next.changes === position.changes) return null;
      beginStep(next);
      next.round += Number(early);
      return needed(next);
    };
    if (attack.barred) return neededAfter(NOTHING) ?? Number.POSITIVE_INFINITY;
    const rolls = attack.outcomes.map(({ weight, choices }): RollKind => {
      const changes = choices.flatMap((effects) => neededAfter(effects) ?? []);
      return { weight, after: Math.min(...changes), mayStay: changes.length < choices.length };
    });
    return repeating(rolls, attack.all);
  };
  const needed = (position: Position): number => {
    if (!isStanding(position, target)) return 0;
    const key = [position.cells, position.insights, position.round].join();
    // With nobody hitting back, waiting costs nothing. Yet a harder blow may bring a modifier into play.
    const ways = field.rules.wait ? [true, false] : [false];
    const attacks = known.get(key) ?? Math.min(...ways.map((waited) => neededIf(position, waited)));
    known.set(key, attacks);
    return attacks;
  };
  const at = field.order.findIndex(({ fighter }) => fighter === attacker.id);
  const attacks = needed(Object.assign(start, { agenda: field.order, at, actor: attacker, round: 1 }));
  return Number.isFinite(attacks) ? attacks : null;
}
