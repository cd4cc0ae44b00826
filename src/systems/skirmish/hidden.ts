import { type Menu, menuOf } from '../../core/step.js';
import type { Role, Secrets } from '../../core/system.js';
import type { Fighter } from './field.js';
import { withKnownGear } from './known-gear.js';
import type { SkirmishRules } from './options.js';
import type { SkirmishChoice, SkirmishEvent, SkirmishState } from './state.js';
import type { SkirmishTypes } from './system.js';

/** Whether this role may be told a fighter's numbers. */
export function knowsOf(role: Role, fighter: Fighter): boolean {
  return !fighter.sheet.hidden || role === 'gm' || role === fighter.troop;
}

function hiddenFrom({ position }: SkirmishState, role: Role): number[] {
  return [
    ...new Set(position.field.fighters.filter((each) => !knowsOf(role, each)).map(({ troop }) => troop)),
  ];
}

/** The rules, less the gear that this role may not know of. */
export function rulesKnownTo(role: Role, state: SkirmishState): SkirmishRules {
  const { scenario, position } = state;
  if (hiddenFrom(state, role).length === 0) return scenario.rules;
  const known = position.field.fighters.filter((fighter) => knowsOf(role, fighter));
  // What a fighter began with stays known, so that they can take it up again.
  const troops = scenario.sides.flatMap(({ fighters }) => fighters);
  const began = troops.filter(
    ({ hidden }, seat) => role === seat || (!hidden && known.some(({ troop }) => troop === seat)),
  );
  return withKnownGear(scenario.rules, [...known.map(({ sheet }) => sheet), ...began]);
}

/** A seat's menu, less any weapon that it may not know of. */
function menuKnownTo(state: SkirmishState, seat: number, menu: Menu<SkirmishChoice>): Menu<SkirmishChoice> {
  const rules = rulesKnownTo(seat, state);
  if (rules === state.scenario.rules) return menu;
  return menuOf(
    menu.side,
    menu.entries.filter(({ choice }) => !('weapon' in choice) || Object.hasOwn(rules.weapons, choice.weapon)),
  );
}

/** Drops from an event the numbers of any fighter that its reader doesn't know, and every sum that holds one. */
function redact(event: SkirmishEvent, knows: (fighter: number) => boolean): SkirmishEvent {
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
    case 'roll':
      return knows(event.attacker) ? event : { ...event, faces: null };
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
    case 'return':
    case 'reinforce':
    case 'play-on':
    case 'end':
      return event;
  }
}

/** Hiding a fighter covers its past too, and showing it uncovers only what follows. */
function eventKnownTo(
  then: SkirmishState,
  now: SkirmishState,
  role: Role,
  event: SkirmishEvent,
): SkirmishEvent {
  return redact(event, (id) =>
    [then, now].every(({ position: { field } }) => !field.fighters[id] || knowsOf(role, field.fighters[id])),
  );
}

export const SECRETS: Secrets<SkirmishTypes> = { hiddenFrom, menuKnownTo, eventKnownTo };
