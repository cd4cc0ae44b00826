import { otherSide } from '../../../core/step.js';
import { listed, signed } from '../../../core/words.js';
import type { Finding } from '../../../figures/report.js';
import { canInjure, couldEverInjure, insightInto, isStanding, marginOf } from '../attack.js';
import type { Fighter } from '../field.js';
import type { Position } from '../turns.js';

const MOST_NOTES = 12;
const MOST_NAMED = 4;

function fewNamed(names: readonly string[], joiner: 'and' | 'or'): string {
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listed([...names.slice(0, MOST_NAMED), ...rest], joiner);
}

/** The fighters of each entry, split by whatever `tell` says of them. */
function alike(fighters: readonly Fighter[], tell: (fighter: Fighter) => string): Fighter[][] {
  const groups = new Map<string, Fighter[]>();
  for (const fighter of fighters) {
    const key = `${fighter.troop} ${tell(fighter)}`;
    if (!groups.get(key)?.push(fighter)) groups.set(key, [fighter]);
  }
  return [...groups.values()];
}

/** Says who can't hurt whom, at all or as yet, among those who stand, with the gear and insights that they have now. */
export function skirmishNotes({ field, wounds }: Position): Finding[] {
  const { rules, troops } = field;
  const standing = field.fighters.filter((fighter) => isStanding(field, wounds, fighter));
  const margin = (attacker: Fighter, target: Fighter): number =>
    marginOf(rules, wounds, attacker, target, false);
  const proofAgainst = (attacker: Fighter): Fighter[] =>
    standing.filter(
      (target) =>
        target.side === otherSide(attacker.side) && !canInjure(rules, attacker, margin(attacker, target)),
    );
  const nameOf = (group: readonly Fighter[]): string => {
    const [{ troop }] = group;
    const whole = standing.filter((fighter) => fighter.troop === troop).length === group.length;
    return whole && group.length > 1
      ? troops[troop].name
      : fewNamed(
          group.map(({ name }) => name),
          'and',
        );
  };

  const notesOf = (attackers: readonly Fighter[]): Finding[] => {
    const [attacker] = attackers;
    const named = (targets: readonly Fighter[]): string =>
      fewNamed(
        alike(targets, (target) => `${margin(attacker, target)}`).map(
          (group) => `${nameOf(group)} (margin ${signed(margin(attacker, group[0]))})`,
        ),
        'or',
      );
    const proof = proofAgainst(attacker);
    const never = proof.filter((target) => !couldEverInjure(rules, attacker, target));
    const later = proof.filter((target) => couldEverInjure(rules, attacker, target));
    const notes: Finding[] = [];
    if (never.length > 0)
      notes.push({
        code: 'cannot-hurt',
        text: `${nameOf(attackers)} cannot hurt ${named(never)}, whatever the dice.`,
      });
    if (later.length > 0) {
      const waitingWillDo =
        rules.wait &&
        later.every((target) => canInjure(rules, attacker, marginOf(rules, wounds, attacker, target, true)));
      const insight = later.some((target) => insightInto(rules, wounds, attacker, target) > 0)
        ? 'more insight'
        : 'insight';
      const help = rules.insight === 'off' ? 'waiting' : waitingWillDo ? `${insight} or waiting` : insight;
      notes.push({
        code: 'cannot-hurt-at-first',
        text: `${nameOf(attackers)} cannot hurt ${named(later)} without ${help}.`,
      });
    }
    return notes;
  };

  const mismatches = (attacker: Fighter): string =>
    proofAgainst(attacker)
      .map((target) => [target.id, margin(attacker, target), couldEverInjure(rules, attacker, target)])
      .join();
  const notes = alike(standing, mismatches).flatMap(notesOf);
  if (notes.length <= MOST_NOTES) return notes;
  return [
    ...notes.slice(0, MOST_NOTES),
    { code: 'cannot-hurt', text: `There are ${notes.length - MOST_NOTES} more such mismatches.` },
  ];
}
