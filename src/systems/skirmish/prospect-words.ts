import { counted, listed, spaced } from '../../core/words.js';
import type { Prospect } from './view.js';

// What an attack would do, in the words of every front end.

export function injuries(count: number): string {
  return counted(count, 'injury', 'injuries');
}

/** "d6", "2d10" */
export function diceName(count: number, sides: number): string {
  return `${count > 1 ? count : ''}d${sides}`;
}

/** "shields, ganging up" */
export function modifierNames(names: readonly string[]): string {
  return names.map(spaced).join(', ');
}

/** "6", or "5+" where higher faces will do too. */
function atLeast(needed: number, die: number): string {
  return needed < die ? `${needed}+` : `${needed}`;
}

/** "2d6, hits on 5+ (shields)" */
export function describeNeeds({ dice, die, hitOn, modifiers }: Prospect): string {
  const needs = hitOn > die ? `needs ${hitOn}` : `hits on ${atLeast(hitOn, die)}`;
  return `${diceName(dice, die)}, ${needs}${modifiers.length > 0 ? ` (${modifierNames(modifiers)})` : ''}`;
}

export function describeProspect(prospect: Prospect | null): string {
  if (!prospect) return 'No telling what a hit would do';
  const { canInjure, onHit, onSix, die, hitOn, benefitOn } = prospect;
  if (hitOn > die) return 'Can’t hit';
  if (!canInjure) return 'Can’t get through';
  if (benefitOn > die) return `${injuries(onHit)} on a hit`;
  const face = atLeast(benefitOn, die);
  if (onSix === 0) return `Only several ${benefitOn < die ? `dice of ${face}` : `${face}s`} get through`;
  if (benefitOn === hitOn) return `${injuries(onSix)} on a hit`;
  const benefit = `${[8, 11, 18].includes(benefitOn) ? 'an' : 'a'} ${face}`;
  return onHit === 0
    ? `Only ${benefit} gets through: ${injuries(onSix)}`
    : `${injuries(onHit)} on a hit, ${onSix} on ${benefit}`;
}

/** "Can’t attack Isaude and Mirabel (ranks).", a line for each reason. */
export function describeBarred(
  barred: readonly { readonly fighter: number; readonly modifiers: readonly string[] }[],
  fighters: readonly { readonly name: string }[],
): string[] {
  const byReason = new Map<string, string[]>();
  for (const { fighter, modifiers } of barred) {
    const reason = modifiers.length > 0 ? ` (${modifierNames(modifiers)})` : '';
    byReason.set(reason, [...(byReason.get(reason) ?? []), fighters[fighter].name]);
  }
  return [...byReason].map(([reason, names]) => `Can’t attack ${crowdOf(names)}${reason}.`);
}

/** A few by name, a crowd by its count. */
export function crowdOf(names: readonly string[]): string {
  return names.length <= 3 ? listed(names) : `${names[0]} and ${names.length - 1} others`;
}
