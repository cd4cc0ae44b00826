import { type Menu, menuOf } from '../../core/step.js';
import type { Role } from '../../core/system.js';
import type { Fighter } from './fighter.js';
import { earlierStatuses, statusesOf } from './kernel/statuses.js';
import { withKnownGear } from './known-gear.js';
import { isNaming } from './menu.js';
import { NATURAL, type SkirmishRules } from './options.js';
import { statusNames } from './powers.js';
import { shownOf } from './shown.js';
import type { SkirmishChoice, SkirmishState } from './state.js';

/** Whether this role may be told a fighter's numbers. */
export function knowsOf(role: Role, fighter: Fighter): boolean {
  return !fighter.sheet.hidden || role === 'gm' || role === fighter.troop;
}

export function hiddenFrom({ position }: SkirmishState, role: Role): number[] {
  return [
    ...new Set(position.field.fighters.filter((each) => !knowsOf(role, each)).map(({ troop }) => troop)),
  ];
}

export function helpsAllies({ position }: SkirmishState, seat: number): boolean {
  return position.field.fighters.some(
    ({ troop, sheet, abilities }) =>
      troop === seat && !sheet.hidden && abilities.some(({ aim }) => aim === 'allies'),
  );
}

/** Those of a set of statuses that this role may be told a fighter has. */
export function statusesKnownTo(
  role: Role,
  state: SkirmishState,
  fighter: Fighter,
  statuses: number,
): string[] {
  const names = statusNames(state.position.field.powers, statuses);
  return knowsOf(role, fighter)
    ? names
    : names.filter((name) => shownOf(state, fighter.id).statuses.includes(name));
}

/** The rules, less the gear, abilities and statuses that this role may not know of. */
export function rulesKnownTo(role: Role, state: SkirmishState): SkirmishRules {
  const { scenario, position } = state;
  if (hiddenFrom(state, role).length === 0) return position.field.rules;
  const known = position.field.fighters.filter((fighter) => knowsOf(role, fighter));
  // What a fighter began with stays known, so that they can take it up again.
  const troops = scenario.sides.flatMap(({ fighters }) => fighters);
  const began = troops.filter(
    ({ hidden }, seat) => role === seat || (!hidden && known.some(({ troop }) => troop === seat)),
  );
  const borne = known.reduce(
    (all, { id }) => all | statusesOf(position, id) | earlierStatuses(position, id),
    0,
  );
  return withKnownGear(
    scenario.rules,
    [...known.flatMap(({ sheet, written }) => [sheet, written]), ...began],
    [
      ...statusNames(position.field.powers, borne),
      ...Object.values(state.shown).flatMap(({ statuses }) => statuses),
    ],
  );
}

/** A menu, less any weapon or ability that this role may not know of. */
export function menuKnownTo(
  state: SkirmishState,
  role: Role,
  menu: Menu<SkirmishChoice>,
): Menu<SkirmishChoice> {
  const rules = rulesKnownTo(role, state);
  if (rules === state.position.field.rules) return menu;
  const actor = state.position.actor;
  const offered = new Set(menu.entries.flatMap(({ choice }) => ('weapon' in choice ? choice.weapon : [])));
  // A gap in the list would tell which weapon a hidden fighter holds.
  const isOffered = (weapon: string): boolean =>
    knowsOf(role, actor)
      ? offered.has(weapon)
      : offered.size > 0 && !rules.weapons[weapon].tags?.includes(NATURAL);
  // Even an ability that it has shown would tell, by being on offer, that it has a use left.
  const hidesUses = !knowsOf(role, actor) && !isNaming(state.position);
  return menuOf(menu.side, [
    ...menu.entries.filter(({ choice }) => !('weapon' in choice || (hidesUses && 'ability' in choice))),
    ...Object.keys(rules.weapons)
      .filter(isOffered)
      .map((weapon) => ({ choice: { action: 'change-weapon', weapon } as const, tableOnly: true })),
  ]);
}
