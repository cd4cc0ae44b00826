import { otherSide } from '../../core/step.js';
import { listed, signed } from '../../core/words.js';
import { canInjure, couldEverInjure, marginAgainst } from '../../skirmish/attack.js';
import { type Field, type Fighter, fieldOf } from '../../skirmish/field.js';
import type { SkirmishScenario } from '../../skirmish/setup.js';
import type { Finding } from '../report.js';

const MOST_NOTES = 12;
const MOST_NAMED = 4;

/** Says who can't hurt whom, at all or at first. */
export function skirmishNotes(scenario: SkirmishScenario, field: Field = fieldOf(scenario)): Finding[] {
  const { rules, troops } = field;
  const leaders = field.fighters.filter(({ troop }, id) => field.fighters[id - 1]?.troop !== troop);
  const notes: Finding[] = [];
  for (const attacker of leaders) {
    const margin = (target: Fighter): number => marginAgainst(attacker, false, target.defence);
    const proof = leaders.filter(
      (target) => target.side === otherSide(attacker.side) && !canInjure(rules, attacker, margin(target)),
    );
    if (proof.length === 0) continue;
    const named = (targets: readonly Fighter[]): string => {
      const names = targets
        .slice(0, MOST_NAMED)
        .map((target) => `${troops[target.troop].name} (margin ${signed(margin(target))})`);
      return listed(
        targets.length > MOST_NAMED ? [...names, `${targets.length - MOST_NAMED} more`] : names,
        'or',
      );
    };
    const { name } = troops[attacker.troop];
    const never = proof.filter((target) => !couldEverInjure(rules, attacker, target));
    const later = proof.filter((target) => !never.includes(target));
    if (never.length > 0)
      notes.push({ code: 'cannot-hurt', text: `${name} cannot hurt ${named(never)}, whatever the dice.` });
    if (later.length > 0) {
      const waitingWillDo =
        rules.wait && later.every((target) => canInjure(rules, attacker, margin(target) + 1));
      const help = rules.insight === 'off' ? 'waiting' : waitingWillDo ? 'insight or waiting' : 'insight';
      notes.push({
        code: 'cannot-hurt-at-first',
        text: `${name} cannot hurt ${named(later)} without ${help}.`,
      });
    }
  }
  if (notes.length <= MOST_NOTES) return notes;
  return [
    ...notes.slice(0, MOST_NOTES),
    { code: 'cannot-hurt', text: `There are ${notes.length - MOST_NOTES} more such mismatches.` },
  ];
}
