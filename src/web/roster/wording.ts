import { describeSheet } from '../../systems/skirmish/wording.js';
import { type Character, isStanding } from './character.js';

export function describeHealth(character: Character): string {
  const step = character.kit.health[character.injuries];
  return step === undefined ? 'dead' : isStanding(character) ? step : `${step}, and out`;
}

export function describeStats({ stats }: Character): string {
  return Object.entries(stats)
    .map(([name, stat]) => `${name} ${stat}`)
    .join(', ');
}

export function describeFighter(character: Character): string {
  return `${describeSheet(character.sheet)}; ${describeHealth(character)}`;
}
