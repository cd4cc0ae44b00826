import { otherSide } from '../../core/step.js';
import { isStanding } from './attack.js';
import { effectOf, type NamedModifier } from './conditions.js';
import { areSimultaneous, type Fighter, type Slot } from './field.js';
import type { SkirmishEvent } from './state.js';
import type { Position } from './turns.js';
import type { Situation } from './verdict.js';

// Why an attack can't be made. The rules ask only whether it can; a table is also told why not.

export function barsOn({ stepStart, round }: Situation, attacker: Fighter, target: Fighter): NamedModifier[] {
  return effectOf(stepStart, round, attacker, target).applied.filter(({ modifier }) => modifier.barred);
}

/** The names of the bars that keep a fighter from every standing opponent. None, if `barsFrom` leaves it a target. */
export function whyNoTarget(
  { field, wounds }: Situation,
  attacker: Fighter,
  barsFrom: (target: Fighter) => readonly NamedModifier[],
): string[] {
  const names: string[][] = [];
  for (const target of field.sides[otherSide(attacker.side)]) {
    if (!isStanding(wounds, target)) continue;
    const bars = barsFrom(target);
    if (bars.length === 0) return [];
    names.push(bars.map(({ name }) => name));
  }
  // A surprised fighter need not hear about the rear rank too.
  const enough = names[0]?.filter((name) => names.every((each) => each.includes(name))) ?? [];
  return enough.length > 0 ? enough : [...new Set(names.flat())];
}

/** The turns of a round that lie between two positions. One that is no turn has passed its own place too. */
function slotsPassed(from: Position, to: Position, round: number): readonly Slot[] {
  const agenda = round === to.round ? to.agenda : round === from.round ? from.agenda : to.field.order;
  const isTurn = to.result === null && to.morale.testing === null;
  return agenda.slice(
    round === from.round ? from.at + 1 : 0,
    round === to.round ? to.at + Number(!isTurn) : undefined,
  );
}

/**
 * Tells of those whom a bar left with no turn in this round, on the way from one position to the next.
 * It leaves out the hidden, since the story would give away their place in the order.
 */
export function turnsLost(from: Position, to: Position, round: number): SkirmishEvent[] {
  const { field, wounds } = to;
  if (!field.inForce.bars && !from.field.inForce.bars) return [];
  const lost: { type: 'no-turn'; fighters: number[]; modifiers: string[] }[] = [];
  const present = round === from.round ? from.agenda[from.at] : undefined;
  for (const slot of slotsPassed(from, to, round)) {
    const fighter = field.fighters[slot.fighter];
    if (fighter.sheet.hidden || !isStanding(wounds, fighter)) continue;
    const { stepStart } = present && areSimultaneous(field.rules, present, slot) ? from : to;
    const then: Situation = { field, wounds, stepStart, round };
    const modifiers = whyNoTarget(then, fighter, (target) => barsOn(then, fighter, target));
    if (modifiers.length === 0) continue;
    const last = lost.at(-1);
    if (last && `${last.modifiers}` === `${modifiers}`) last.fighters.push(fighter.id);
    else lost.push({ type: 'no-turn', fighters: [fighter.id], modifiers });
  }
  return lost;
}
