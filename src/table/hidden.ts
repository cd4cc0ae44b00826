import type { Fighter } from '../skirmish/field.js';
import type { SkirmishEvent } from '../skirmish/state.js';
import type { Role } from './seats.js';

/** Whether this role may be told a fighter's numbers. */
export function knowsOf(role: Role, fighter: Fighter): boolean {
  return !fighter.sheet.hidden || role === 'gm' || role === fighter.troop;
}

/** Drops from an event the numbers of any fighter that its reader doesn't know, and every sum that holds one. */
export function redact(event: SkirmishEvent, knows: (fighter: number) => boolean): SkirmishEvent {
  switch (event.type) {
    case 'attack': {
      const [attacker, target] = [knows(event.attacker), knows(event.target)];
      return {
        ...event,
        faces: attacker ? event.faces : null,
        insights: attacker ? event.insights : null,
        margin: attacker && target ? event.margin : null,
        dealt: attacker && target ? event.dealt : null,
        injuries: target ? event.injuries : null,
      };
    }
    case 'wait':
      return knows(event.fighter) ? event : { ...event, initiative: null };
    case 'weapon':
      return knows(event.fighter) ? event : { ...event, weapon: null };
    case 'injuries':
      return knows(event.fighter) ? event : { ...event, injuries: null };
    case 'sheet':
      return event.fighters.every(knows) ? event : { ...event, sheet: null };
    case 'round':
    case 'pass':
    case 'leave':
    case 'reinforce':
    case 'play-on':
    case 'end':
      return event;
  }
}
