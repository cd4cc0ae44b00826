import type { Fighter } from './fighter.js';
import { healthStep } from './health.js';
import { WEAPON } from './kernel/action.js';
import { injuriesOf, isStanding, type Position } from './kernel/position.js';
import { earlierStatuses, realInjuries, statusesOf } from './kernel/statuses.js';
import type { StepEndListener } from './kernel/step-end.js';
import { countNamed, namedAt, slotInUse, usesLeft } from './kernel/uses.js';
import { statusNames } from './powers.js';
import { shownOf } from './shown.js';
import type { Harm, Helped, SkirmishEvent, SkirmishState, StatusChanges } from './state.js';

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

/** Of a fighter whose step has come. None unless it is standing and idle. */
export function idleEvents(position: Position, fighter: Fighter): SkirmishEvent[] {
  const { powers } = position.field;
  const statuses = statusNames(powers, earlierStatuses(position, fighter.id) & powers.idle);
  const isIdle = isStanding(position, fighter) && statuses.length > 0;
  return isIdle ? [{ type: 'idle', fighters: [fighter.id], statuses }] : [];
}

/** Those whom a fighter has named for the ability that it is using, or for help that has yet to land. */
export function namedBy(position: Position, user: number): number[] {
  return Array.from({ length: countNamed(position, user) }, (_, at) => namedAt(position, user, at));
}

/** Of a turn that is ending. None unless it was spent on help. */
export function useEvents(position: Position): SkirmishEvent[] {
  const [fighter, slot] = [position.actor.id, slotInUse(position)];
  if (slot === WEAPON) return [];
  const { name: ability, aim } = position.field.powers.usable[fighter][slot];
  const [targets, left] = [namedBy(position, fighter), usesLeft(position, fighter, slot)];
  return aim === 'foes' ? [] : [{ type: 'use', fighter, ability, targets, usesLeft: left }];
}

/** Adds all that happens at the end of a step to `events`. */
export function stepEndTeller(events: SkirmishEvent[]): StepEndListener {
  return {
    statusesRan(position: Position, fighter: Fighter, running: number, before: number): void {
      const { rules, powers } = position.field;
      const change = injuriesOf(position, fighter.id) - before;
      if (change === 0 && !(running & powers.harming)) return;
      const statuses = statusNames(powers, running & (powers.harming | powers.healing)).map((name) => ({
        name,
        injuries: rules.statuses[name].injuries as number,
      }));
      const harm = harmTo(position, fighter);
      const effect = change > 0 ? harm.effect : change < 0 ? 'healed' : 'none';
      events.push({ type: 'status-injuries', fighter: fighter.id, statuses, change, ...harm, effect });
    },
    statusesEnded({ field }: Position, { id }: Fighter, ended: number): void {
      events.push({ type: 'expiry', fighters: [id], statuses: statusNames(field.powers, ended) });
    },
    helpLanded(position, { user, ability, target }, before: number, had: number): void {
      const isLate = target.left !== null || before >= target.endurance;
      const injuries = realInjuries(position, target.id);
      const helped: Helped = {
        fighter: target.id,
        isLate,
        healed: isLate ? 0 : before - injuries,
        injuries,
        ...statusChanges(position, target, had),
      };
      events.push({ type: 'help', fighter: user.id, ability: ability.name, targets: [helped] });
    },
  };
}

/** One event for two that say the same of different fighters, or else null. */
function joined(one: SkirmishEvent | undefined, next: SkirmishEvent): SkirmishEvent | null {
  if (one?.type === 'help' && next.type === 'help' && one.fighter === next.fighter)
    return { ...one, targets: [...one.targets, ...next.targets] };
  if (one?.type !== 'idle' && one?.type !== 'expiry' && one?.type !== 'no-turn') return null;
  const gist = (event: SkirmishEvent): string => JSON.stringify({ ...event, fighters: null });
  return 'fighters' in next && gist(one) === gist(next)
    ? { ...one, fighters: [...one.fighters, ...next.fighters] }
    : null;
}

/** Whether an event tells only of a hidden fighter's unshown statuses costing it a turn or wearing off. */
export function isSecret(state: SkirmishState, event: SkirmishEvent): boolean {
  if (event.type !== 'idle' && event.type !== 'expiry') return false;
  const { id, sheet } = state.position.field.fighters[event.fighters[0]];
  return sheet.hidden && !event.statuses.some((name) => shownOf(state, id).statuses.includes(name));
}

/** An event that names both shown and unshown statuses becomes two. */
function splitBySecrecy(state: SkirmishState, event: SkirmishEvent): SkirmishEvent[] {
  if (event.type !== 'idle' && event.type !== 'expiry') return [event];
  return [false, true].flatMap((secret) => {
    const statuses = event.statuses.filter(
      (name) => isSecret(state, { ...event, statuses: [name] }) === secret,
    );
    return statuses.length > 0 ? [{ ...event, statuses }] : [];
  });
}

/** The events that led to this state, as a story should have them. Secret ones make no difference to the others. */
export function asTold(state: SkirmishState, events: readonly SkirmishEvent[]): SkirmishEvent[] {
  const told: SkirmishEvent[] = [];
  for (const event of events.flatMap((each) => splitBySecrecy(state, each))) {
    const last = told.findLastIndex((each) => !isSecret(state, each));
    const both = !isSecret(state, event) && joined(told[last], event);
    if (both) told[last] = both;
    else told.push(event);
  }
  return told;
}
