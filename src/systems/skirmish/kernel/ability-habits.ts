import type { Fighter } from '../fighter.js';
import type { Powers, ReadyAbility } from '../powers.js';
import { MISS } from '../roll.js';
import type { Habit } from '../setup.js';
import { type Action, PASS, useOn, WEAPON } from './action.js';
import { hasWaited, injuriesOf, type Position } from './position.js';
import { earlierStatuses, statusesOf } from './statuses.js';
import { earlierInjuries } from './step-start.js';
import { aimedAt, mayTake, mayUse, useBy } from './targets.js';
import { slotInUse } from './uses.js';

// How a habit uses abilities.

/** Whether an ability would give a status that is not among these, or remove one that is. */
export function changesStatuses({ gives, removes }: ReadyAbility, statuses: number): boolean {
  return ((gives & ~statuses) | (removes & statuses)) !== 0;
}

/** With no limit, a habit would do nothing else. So it uses such an ability only if that can put a foe out. */
export function isHabitual({ out, dead }: Powers, { uses, injures, aim, gives }: ReadyAbility): boolean {
  return uses !== null || injures || (aim === 'foes' && (gives & (out | dead)) !== 0);
}

/** Of a fighter whom the present turn's ability can take. */
export function isUseful(position: Position, slot: number, target: Fighter): boolean {
  const { field, actor } = position;
  const ability = field.powers.usable[actor.id][slot];
  if (ability.aim === 'foes') {
    const { canInjure, matchup } = useBy(position, actor, slot, target, hasWaited(position));
    return (
      canInjure || (matchup.dice.best !== MISS && changesStatuses(ability, statusesOf(position, target.id)))
    );
  }
  const injuries = earlierInjuries(position, target.id);
  const needsHealing = injuries >= ability.heals || (injuries > 0 && injuries === target.endurance - 1);
  return (
    (ability.heals > 0 && needsHealing) || changesStatuses(ability, earlierStatuses(position, target.id))
  );
}

/** The useful fighter that a habit would name next, or −1. */
function nextToName(position: Position, slot: number, habit: Habit): number {
  const { injures, heals } = position.field.powers.usable[position.actor.id][slot];
  const targets = aimedAt(position, slot);
  let best = -1;
  let bestRank = 0;
  for (let at = 0; at < targets.length; at++) {
    const target = targets[at];
    const { id, endurance } = target;
    const left = endurance - (heals > 0 ? earlierInjuries(position, id) : injuriesOf(position, id));
    const rank = heals > 0 ? left : injures ? (habit === 'spread' ? -left : left) : 0;
    if (best >= 0 && rank >= bestRank) continue;
    if (!mayTake(position, slot, target) || !isUseful(position, slot, target)) continue;
    best = id;
    bestRank = rank;
  }
  return best;
}

/** Whether a fighter's orders let it begin to use an ability. */
export type Allows = (ability: ReadyAbility) => boolean;

/** What a habit does with its abilities now. Null if it goes on to its weapon. */
export function habitUse(position: Position, habit: Habit, allows?: Allows): Action | null {
  const { powers } = position.field;
  const usable = powers.usable[position.actor.id];
  const inUse = slotInUse(position);
  for (let slot = 0; slot < usable.length; slot++) {
    if (inUse === WEAPON ? !mayUse(position, slot) || !isHabitual(powers, usable[slot]) : slot !== inUse)
      continue;
    if (allows && inUse === WEAPON && !allows(usable[slot])) continue;
    const target = nextToName(position, slot, habit);
    if (target >= 0) return useOn(slot, target);
  }
  return inUse === WEAPON ? null : PASS;
}
