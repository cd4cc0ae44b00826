import { type Line, line, listed, number, spaced, sum } from '../../core/words.js';
import type { Field } from './field.js';
import { describeHealth } from './health.js';
import { statusClause } from './power-phrases.js';
import { crowdOf, injuries } from './prompt-words.js';
import type { HelpEvent, Helped, RecoveryEvent, StatusChanges, StatusInjuriesEvent } from './state.js';
import { RECOVERY_DIE } from './statuses.js';

// The story's words for what statuses and help do.

export function crowd(field: Field, ids: readonly number[]): string {
  return crowdOf(ids.map((id) => field.fighters[id].name));
}

/** What these statuses leave a fighter, if they leave it out or dead. */
export function felledBy({ rules }: Field, statuses: readonly string[]): 'out' | 'dead' | null {
  const states = statuses.map((name) => rules.statuses[name].state);
  return states.includes('dead') ? 'dead' : states.includes('out') ? 'out' : null;
}

/** "is no longer regenerating", "is now asleep, and out" */
export function changeClauses(
  field: Field,
  { gives, removes }: StatusChanges,
  bearers: number = 1,
): string[] {
  const felled = felledBy(field, gives);
  return [
    ...(removes.length > 0 ? [statusClause('loses', removes, bearers)] : []),
    ...(gives.length > 0 ? [statusClause('gains', gives, bearers) + (felled ? `, and ${felled}` : '')] : []),
  ];
}

/** "now bruised", "broken, and out", or for a hidden fighter "hurt". */
export function describeHarm(
  field: Field,
  id: number,
  effect: 'hurt' | 'out' | 'dead',
  count: number | null,
): string {
  if (count === null || effect === 'dead') return effect;
  const health = describeHealth(field.rules, field.fighters[id].sheet, count);
  return effect === 'out' ? `${health}, and out` : `now ${health}`;
}

/** Of those for whom help did the same. */
function helpLine(field: Field, cause: string, alike: readonly Helped[]): Line {
  const [helped] = alike;
  const { fighter, isLate, healed, injuries: left } = helped;
  const who = crowd(
    field,
    alike.map((each) => each.fighter),
  );
  if (isLate) return line(`${cause} comes too late for ${who}.`);
  const healing = healed ? [`heal${alike.length > 1 ? '' : 's'} ${injuries(healed)}`] : [];
  const deeds = listed([...healing, ...changeClauses(field, helped, alike.length)]);
  if (!deeds) return line(`${cause} ${healed === null ? 'reaches' : 'does nothing for'} ${who}.`);
  if (!healed || left === null) return line(`${who} ${deeds} (${cause}).`);
  return line(
    `${who} ${deeds} (${cause}): ${describeHarm(field, fighter, 'hurt', left)}.`,
    `${injuries(left + healed)} − ${healed} healed = ${left}`,
  );
}

export function describeHelpLanding(field: Field, { fighter, ability, targets }: HelpEvent): Line[] {
  const cause = `${field.fighters[fighter].name}’s ${spaced(ability)}`;
  const alike = new Map<string, Helped[]>();
  for (const helped of targets) {
    const { healed, injuries: left } = helped;
    const health = healed ? [left, describeHarm(field, helped.fighter, 'hurt', left)] : null;
    const gist = JSON.stringify({ ...helped, fighter: null, injuries: health });
    alike.set(gist, [...(alike.get(gist) ?? []), helped]);
  }
  return [...alike.values()].map((each) => helpLine(field, cause, each));
}

export function describeStatusInjuries(field: Field, event: StatusInjuriesEvent): Line {
  const { fighter, statuses, change, effect, injuries: left } = event;
  const plight = `${field.fighters[fighter].name} ${statusClause(
    'has',
    statuses.map(({ name }) => name),
  )}`;
  if (change === null || left === null) {
    const outcome = { none: 'is no worse', healed: 'heals', hurt: 'is hurt', out: 'is out', dead: 'dies' }[
      effect
    ];
    return line(`${plight}, and ${outcome}.`);
  }
  const terms = [
    { value: left - change, label: left - change === 1 ? 'injury' : 'injuries', owner: fighter },
    ...statuses.map(({ name, injuries: value }) => ({
      value: value ?? 0,
      label: spaced(name),
      owner: fighter,
    })),
  ];
  const total = terms.reduce((all, { value }) => all + value, 0);
  const working = `${sum(terms)} = ${number(total)}${total === left ? '' : `, which counts as ${left}`}`;
  if (effect === 'none') return line(`${plight}, and is no worse.`, working);
  const deed = `${change > 0 ? 'takes' : 'heals'} ${injuries(Math.abs(change))}`;
  const harm = describeHarm(field, fighter, effect === 'healed' ? 'hurt' : effect, left);
  return line(`${plight}, and ${deed}: ${harm}.`, working);
}

export function describeRecoveryRoll(
  field: Field,
  { fighter, status, faces, endsOn, ends }: RecoveryEvent,
): Line {
  const { name } = field.fighters[fighter];
  if (status === null) return line(`A secret roll is made for ${name}.`);
  const working = faces
    ? [`d${RECOVERY_DIE} ${faces[0]}, ${ends ? 'and it ends on' : 'short of'} ${endsOn}`]
    : [];
  return line(
    ends
      ? `${name} rolls, and ${statusClause('loses', [status])}.`
      : `${name} ${statusClause('keeps', [status])}.`,
    ...working,
  );
}
