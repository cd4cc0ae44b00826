import type { Role } from '../../core/system.js';
import type { Fighter } from './fighter.js';
import { knowsOf } from './hidden.js';
import { type Action, targetOf } from './kernel/action.js';
import { injuriesBy } from './kernel/matchup.js';
import { insightInto, type Position } from './kernel/position.js';
import { earlierStatuses } from './kernel/statuses.js';
import { attackOn } from './kernel/targets.js';
import { canForesee, knowledgeOf } from './knowledge.js';
import { statusNames } from './powers.js';
import type { Prospect } from './prompt.js';

/** Whether this role may be told what the present fighter's attack on a target would do. */
export function isForeseen(role: Role, position: Position, target: Fighter): boolean {
  const { field, actor } = position;
  const { rules, powers, fighters } = field;
  const borne = statusNames(
    powers,
    earlierStatuses(position, actor.id) | earlierStatuses(position, target.id),
  );
  return canForesee(
    [...Object.values(rules.modifiers), ...borne.map((name) => ({ unless: rules.statuses[name].unless }))],
    knowledgeOf(field, (id) => knowsOf(role, fighters[id]), actor.id, target.id),
  );
}

/** Of an attack with the weapon or an ability. Null if it would tell this role of a hidden fighter. */
export function prospectOf(role: Role, position: Position, action: Action): Prospect | null {
  const target = position.field.fighters[targetOf(action)];
  if (!isForeseen(role, position, target)) return null;
  const { matchup, margin, canInjure } = attackOn(position, action);
  const { applied, dice } = matchup;
  return {
    margin,
    insight:
      matchup.ability?.written.margin === undefined ? insightInto(position, position.actor, target) : 0,
    dice: dice.count,
    die: dice.sides,
    hitOn: dice.hitOn,
    benefitOn: dice.benefitOn,
    modifiers: [...new Set(applied.modifiers.map(({ name }) => name))],
    onHit: injuriesBy(matchup, margin, 0),
    onSix: injuriesBy(matchup, margin, 1),
    canInjure,
  };
}
