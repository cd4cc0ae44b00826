import { otherSide } from '../../core/step.js';
import type { TableTerms } from '../../core/system.js';
import type { NamedModifier } from './conditions.js';
import type { Fighter } from './fighter.js';
import type { TurnListener } from './kernel/advance.js';
import { isStanding, type Position, standingOn } from './kernel/position.js';
import { isIdle } from './kernel/statuses.js';
import { attackBy } from './kernel/targets.js';
import { idleEvents, stepEndTeller } from './outcome-events.js';
import type { SkirmishEvent } from './state.js';

// What a table makes of an attack that can't be made. The kernel asks only whether it can.

export function barsOn(position: Position, attacker: Fighter, target: Fighter): NamedModifier[] {
  return attackBy(position, attacker, target, false).matchup.applied.modifiers.filter(
    ({ modifier }) => modifier.barred,
  );
}

/** The names of the bars that keep a fighter from every standing opponent. None, if `barsFrom` leaves it a target. */
export function whyNoTarget(
  position: Position,
  attacker: Fighter,
  barsFrom: (target: Fighter) => readonly NamedModifier[],
): string[] {
  const names: string[][] = [];
  for (const target of position.field.sides[otherSide(attacker.side)]) {
    if (!isStanding(position, target)) continue;
    const bars = barsFrom(target);
    if (bars.length === 0) return [];
    names.push(bars.map(({ name }) => name));
  }
  // A surprised fighter need not hear about the rear rank too.
  const enough = names[0]?.filter((name) => names.every((each) => each.includes(name))) ?? [];
  return enough.length > 0 ? enough : [...new Set(names.flat())];
}

/** Whether a person plays this fighter, under rulings that give it a turn with no target. */
export function isPersons(terms: TableTerms | null, { troop }: Fighter): boolean {
  return terms !== null && !terms.firstRulings && !terms.automatic.includes(troop);
}

/** Whether a fighter has a turn even with no target, as one does whom a person plays: it may still flee or change weapon. */
export function hasTurnIfBarred(terms: TableTerms | null, position: Position, fighter: Fighter): boolean {
  return (
    isPersons(terms, fighter) &&
    isStanding(position, fighter) &&
    !isIdle(position, fighter.id) &&
    standingOn(position, otherSide(fighter.side)) > 0
  );
}

/** Adds each new round, each turn that is lost, and the end of each step to `events`. */
export function tableFor(terms: TableTerms | null, events: SkirmishEvent[]): TurnListener {
  return {
    ...stepEndTeller(events),
    roundBegins: (round) => events.push({ type: 'round', round }),
    missesTurn: (position, fighter) => events.push(...idleEvents(position, fighter)),
    offersTurn(position: Position, fighter: Fighter): boolean {
      if (hasTurnIfBarred(terms, position, fighter)) return true;
      // The story would give away a hidden fighter's place in the order.
      if (fighter.sheet.hidden || !isStanding(position, fighter)) return false;
      const modifiers = whyNoTarget(position, fighter, (target) => barsOn(position, fighter, target));
      if (modifiers.length > 0) events.push({ type: 'no-turn', fighters: [fighter.id], modifiers });
      return false;
    },
  };
}
