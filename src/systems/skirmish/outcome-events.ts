import type { Fighter } from './fighter.js';
import { healthStep } from './health.js';
import { injuriesOf, type Position } from './kernel/position.js';
import { earlierStatuses, realInjuries, statusesOf } from './kernel/statuses.js';
import type { StepEndListener } from './kernel/step-end.js';
import { statusNames } from './powers.js';
import type { Harm, SkirmishEvent, StatusChanges } from './state.js';

// Events for what comes of blows, statuses and help.

/** How a fighter is left. */
export function harmTo(position: Position, { id, endurance }: Fighter): Harm {
  const [counted, injuries] = [injuriesOf(position, id), realInjuries(position, id)];
  return {
    effect: counted < endurance ? 'hurt' : counted === endurance ? 'out' : 'dead',
    injuries,
    health: healthStep(position.field.rules, endurance, injuries),
  };
}

/** Since the fighter `had` these. */
export function statusChanges(position: Position, { id }: Fighter, had: number): StatusChanges {
  const { powers } = position.field;
  const has = statusesOf(position, id);
  return { gives: statusNames(powers, has & ~had), removes: statusNames(powers, had & ~has) };
}

/** Of a fighter whose step has come. Null unless it is standing and idle. */
export function idleEvent(position: Position, { id, endurance, left }: Fighter): SkirmishEvent | null {
  const { powers } = position.field;
  const statuses = statusNames(powers, earlierStatuses(position, id) & powers.idle);
  const isStanding = left === null && injuriesOf(position, id) < endurance;
  return isStanding && statuses.length > 0 ? { type: 'idle', fighter: id, statuses } : null;
}

/** Adds all that happens at the end of a step to `events`. */
export function stepEndTeller(events: SkirmishEvent[]): StepEndListener {
  return {
    statusesRan(position: Position, fighter: Fighter, running: number, before: number): void {
      const { rules, powers } = position.field;
      const statuses = statusNames(powers, running & (powers.harming | powers.healing)).map((name) => ({
        name,
        injuries: rules.statuses[name].injuries as number,
      }));
      const change = injuriesOf(position, fighter.id) - before;
      if (change !== 0)
        events.push({
          type: 'status-injuries',
          fighter: fighter.id,
          statuses,
          change,
          ...harmTo(position, fighter),
        });
    },
    statusesEnded({ field }: Position, { id }: Fighter, ended: number): void {
      for (const status of statusNames(field.powers, ended))
        events.push({ type: 'recovery', fighter: id, status, faces: [], endsOn: 1, ends: true });
    },
    helpLanded(position, { user, ability, target }, before: number, had: number): void {
      const isLate = target.left !== null || before >= target.endurance;
      events.push({
        type: 'help',
        fighter: user.id,
        ability: ability.name,
        target: target.id,
        isLate,
        healed: isLate ? 0 : before - realInjuries(position, target.id),
        ...statusChanges(position, target, had),
        ...harmTo(position, target),
      });
    },
  };
}
