import { otherSide } from '../../../core/step.js';
import { listed, signed } from '../../../core/words.js';
import type { Finding } from '../../../shared-analysis/report.js';
import type { Fighter } from '../fighter.js';
import { readsWounds } from '../in-force.js';
import { insightInto, isStanding, type Position } from '../kernel/position.js';
import { attackBy, mayAttack } from '../kernel/targets.js';
import { couldEverInjure } from '../kernel/verdict.js';
import type { SkirmishScenario } from '../setup.js';
import { houseRuleWarnings } from '../warnings.js';

const MOST_NOTES = 12;
const MOST_NAMED = 4;

/** Puts any warnings about the house rules before the other notes. */
export function withWarnings<T extends { readonly notes: readonly Finding[] }>(
  scenario: SkirmishScenario,
  figures: T,
): T {
  const warnings = houseRuleWarnings(scenario).map(({ code, text }) => ({ code, text }));
  return warnings.length > 0 ? { ...figures, notes: [...warnings, ...figures.notes] } : figures;
}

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
export function skirmishNotes(position: Position): Finding[] {
  const { field } = position;
  const { rules, troops, inForce } = field;
  const mayChange = readsWounds(inForce) || position.round <= inForce.lastRound;
  const standing = field.fighters.filter((fighter) => isStanding(position, fighter));
  const margin = (attacker: Fighter, target: Fighter): number =>
    attackBy(position, attacker, target, false).margin;
  const proofAgainst = (attacker: Fighter): Fighter[] =>
    standing.filter(
      (target) =>
        target.side === otherSide(attacker.side) &&
        mayAttack(position, attacker, target) &&
        !attackBy(position, attacker, target, false).canInjure,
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
    const never = proof.filter((target) => !couldEverInjure(position, attacker, target));
    const later = proof.filter((target) => couldEverInjure(position, attacker, target));
    const notes: Finding[] = [];
    if (never.length > 0)
      notes.push({
        code: 'cannot-hurt',
        text: `${nameOf(attackers)} cannot hurt ${named(never)}, whatever the dice${mayChange ? ', as the house rules now apply' : ''}.`,
      });
    if (later.length > 0) {
      const waitingWillDo =
        rules.wait && later.every((target) => attackBy(position, attacker, target, true).canInjure);
      const insight = later.some((target) => insightInto(position, attacker, target) > 0)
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
      .map((target) => [target.id, margin(attacker, target), couldEverInjure(position, attacker, target)])
      .join();
  const outmatched = standing.filter((attacker) => proofAgainst(attacker).length > 0);
  const notes = alike(outmatched, mismatches).flatMap(notesOf);
  if (notes.length <= MOST_NOTES) return notes;
  return [
    ...notes.slice(0, MOST_NOTES),
    { code: 'cannot-hurt', text: `There are ${notes.length - MOST_NOTES} more such mismatches.` },
  ];
}
