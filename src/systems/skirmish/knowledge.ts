import type { Side } from '../../core/step.js';
import type { Field } from './field.js';
import type { Modifier } from './modifiers.js';

/** Whose numbers a reader may know, of those that an attack's conditions read. */
export interface Knowledge {
  readonly attacker: boolean;
  readonly target: boolean;
  /** Everyone on that side. */
  readonly attackerSide: boolean;
  readonly targetSide: boolean;
}

export type Knows = (fighter: number) => boolean;

export function knowsSide(field: Field, knows: Knows, side: Side): boolean {
  return field.sides[side].every(({ id }) => knows(id));
}

/** A side is looked over only if a modifier reads its allies, as it may be hundreds strong. */
export function knowledgeOf(field: Field, knows: Knows, attacker: number, target: number): Knowledge {
  return {
    attacker: knows(attacker),
    target: knows(target),
    get attackerSide() {
      return knowsSide(field, knows, field.fighters[attacker].side);
    },
    get targetSide() {
      return knowsSide(field, knows, field.fighters[target].side);
    },
  };
}

/** Whether it would tell nothing of a hidden fighter to say that this modifier applies to an attack, or that it doesn't. */
export function readsOnlyKnown({ when, unless }: Modifier, known: Knowledge): boolean {
  const reads = { ...when, ...unless };
  return (
    (known.attacker || (reads.attacker ?? reads.attackerInjuries ?? reads.outclassed) === undefined) &&
    (known.target ||
      (reads.target ?? reads.targetInjuries ?? reads.targetEndurance ?? reads.outclassed) === undefined) &&
    (reads.attackerAlly === undefined || known.attackerSide) &&
    (reads.targetAlly === undefined || known.targetSide)
  );
}

/** Whether a reader may be told what an attack would do. No bar applies to one that can be made, so bars tell nothing. */
export function canForesee(modifiers: readonly Modifier[], known: Knowledge): boolean {
  return (
    known.attacker &&
    known.target &&
    modifiers.every((modifier) => modifier.barred || readsOnlyKnown(modifier, known))
  );
}
