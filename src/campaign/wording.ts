import { counted } from '../core/words.js';
import { healthName } from '../systems/skirmish/health.js';
import { describeSheet } from '../systems/skirmish/wording.js';
import { type Character, isDead, isStanding } from './character.js';

export function describeHealth(character: Character): string {
  const { kit, sheet, injuries } = character;
  const step = healthName(kit, sheet, injuries);
  if (!isStanding(character)) return isDead(character) ? step : `${step}, and out`;
  // With an endurance of its own, one step of the track may stand for several injuries.
  return sheet.endurance && injuries > 0 ? `${step} (${counted(injuries, 'injury', 'injuries')})` : step;
}

export function describeStats({ stats }: Pick<Character, 'stats'>): string {
  return Object.entries(stats)
    .map(([name, stat]) => `${name} ${stat}`)
    .join(', ');
}

export function describeFighter(character: Character): string {
  return `${describeSheet(character.sheet)}; ${describeHealth(character)}`;
}
