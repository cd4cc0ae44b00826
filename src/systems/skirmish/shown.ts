import { WEAPON } from './kernel/action.js';
import { slotInUse } from './kernel/uses.js';
import type { Shown, SkirmishEvent, SkirmishState } from './state.js';

// Play shows an ability when it is used, and a status when a blow or help gives it, or when it injures or heals its bearer.

const NOTHING_SHOWN: Shown = { abilities: [], statuses: [] };

export function shownOf({ shown }: Pick<SkirmishState, 'shown'>, id: number): Shown {
  return shown[id] ?? NOTHING_SHOWN;
}

type Showing = readonly [fighter: number, kind: keyof Shown, names: readonly string[]];

function showingsIn(event: SkirmishEvent): Showing[] {
  switch (event.type) {
    case 'attack':
      return [
        [
          event.attacker,
          'abilities',
          event.ability ? [event.ability] : event.gives.length > 0 ? event.riders : [],
        ],
        [event.target, 'statuses', event.gives],
      ];
    case 'use':
      return [[event.fighter, 'abilities', [event.ability]]];
    case 'help':
      return event.targets.map(({ fighter, gives }) => [fighter, 'statuses', gives]);
    case 'status-injuries':
      return [[event.fighter, 'statuses', event.statuses.map(({ name }) => name)]];
    case 'status':
      return event.openly ? event.fighters.map((id) => [id, 'statuses', [event.status]]) : [];
    default:
      return [];
  }
}

/** The state, with all that these events have shown of its hidden fighters. */
export function withShown(state: SkirmishState, events: readonly SkirmishEvent[]): SkirmishState {
  const { position } = state;
  const { fighters, powers } = position.field;
  if (!powers.inUse) return state;
  const showings = events.flatMap(showingsIn);
  const [{ id: actor }, slot] = [position.actor, slotInUse(position)];
  if (slot !== WEAPON) showings.push([actor, 'abilities', [powers.usable[actor][slot].name]]);
  let { shown } = state;
  for (const [id, kind, names] of showings) {
    const had = shownOf({ shown }, id);
    const added = names.filter((name) => !had[kind].includes(name));
    if (fighters[id].sheet.hidden && added.length > 0)
      shown = { ...shown, [id]: { ...had, [kind]: [...had[kind], ...added] } };
  }
  return shown === state.shown ? state : { ...state, shown };
}
