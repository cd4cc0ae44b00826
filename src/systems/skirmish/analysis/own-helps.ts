import { listed } from '../../../core/words.js';
import { quoted } from '../../../parsing/names.js';
import { differences, same } from '../../../parsing/source.js';
import type { Finding } from '../../../shared-analysis/report.js';
import { ABILITY_CATALOGUE, type Ability } from '../abilities.js';
import { CONDITIONS, type Labels, labelList, type Modifier } from '../modifiers.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../options.js';
import { type Obstacle, obstacleTo, startersOf } from '../reach.js';
import { STATUS_CATALOGUE } from '../statuses.js';
import { duelOf, type Help, MARGINS, TESTED_WEAPON } from './duel.js';

// A designer's own rules, made into rows of the armour comparison.

const WHOLE = 'your rules';

/** A modifier or a rider. */
type Conditional = Pick<Modifier, 'when' | 'unless'>;

/** Like a built-in option, it serves the fighter alone. The fighter must have whatever label it asked for. */
function fightersOnly<T extends Conditional>(rule: T): T {
  return { ...rule, when: { ...rule.when, attacker: TESTED_WEAPON } };
}

/** What keeps a modifier from the fighter's attacks at every margin, if anything does. */
function obstacleIn(help: Help, modifier: Conditional): Obstacle | null {
  const found = MARGINS.map((margin) => {
    const starters = startersOf(duelOf(help, margin, 1));
    const asked = labelList(modifier.when?.attacker);
    const fits = asked.length === 0 || asked.some((label) => starters[0][0].labels.includes(label));
    return fits ? obstacleTo(fightersOnly(modifier), starters) : 'attacker';
  });
  return found.includes(null) ? null : found[0];
}

/** One label that meets a condition, and if it can be helped, not the exception to it. */
function labelFor(wanted: Labels | undefined, excepted: Labels | undefined): string[] {
  const labels = labelList(wanted);
  const safe = labels.filter((label) => !labelList(excepted).includes(label));
  return [...safe, ...labels].slice(0, 1);
}

/** `rules` are those that hold this one rule. */
function rowFor(name: string, modifier: Conditional, rules: Help['rules']): { help?: Help; note?: Finding } {
  const { when = {}, unless = {} } = modifier;
  const help = {
    option: `rule: ${name}`,
    rules,
    fighterTags: labelFor(when.attacker, unless.attacker),
    opponentTags: labelFor(when.target, unless.target),
  };
  const obstacle = obstacleIn(help, modifier);
  if (obstacle) {
    const why =
      obstacle === 'unless'
        ? 'its “unless” always holds'
        : `it never happens that ${CONDITIONS[obstacle].phrase(when[obstacle] as never)}`;
    return { note: { code: 'left-out', text: `${quoted(name)} is left out: in this duel ${why}.` } };
  }
  const excepted = [...labelList(unless.attacker), ...labelList(unless.target)].filter(
    (label) => ![...help.fighterTags, ...help.opponentTags].includes(label),
  );
  const given = [
    ...help.fighterTags.map((label) => `the fighter has ${quoted(label)}`),
    ...help.opponentTags.map((label) => `the opponent has ${quoted(label)}`),
    ...(excepted.length > 0 ? [`neither is given ${listed(excepted.map(quoted), 'or')}`] : []),
  ];
  if (given.length === 0) return { help };
  return { help, note: { code: 'labels-given', text: `For ${quoted(name)}, ${listed(given)}.` } };
}

/** The attacks needed can be counted for a rider that everyone has, if all that it does is give a status that just stays. */
function isCountable({ statuses }: SkirmishRules, { on, everyone, gives, removes }: Ability): boolean {
  return Boolean(on && everyone && gives && !removes && !statuses[gives].endsOn && !statuses[gives].injuries);
}

/** Names the designer's own abilities and statuses that no row has. */
function powersLeftOut(
  { abilities, statuses }: SkirmishRules,
  riders: readonly [string, Ability][],
): Finding[] {
  const own = (all: object, catalogue: object): string[] =>
    Object.entries(all).flatMap(([name, each]) => (same(each, Reflect.get(catalogue, name)) ? [] : [name]));
  const names = [
    ...own(abilities, ABILITY_CATALOGUE).filter((name) => !riders.some(([rider]) => rider === name)),
    ...own(statuses, STATUS_CATALOGUE).filter((name) => !riders.some(([, { gives }]) => gives === name)),
  ];
  const text = `This leaves out ${listed(names.map(quoted))}. Of abilities and statuses, the duel has only a rider that everyone has, and whose status neither ends, injures nor heals. An audit weighs the rest.`;
  return names.length > 0 ? [{ code: 'left-out', text }] : [];
}

/** A row for each modifier or rider that a duel can meet, and one for the whole rule set, with what they assume or leave out. */
export function ownHelps(given: SkirmishRules): { helps: Help[]; notes: Finding[] } {
  const { weapons: _, armour: _armour, abilities, statuses, ...options } = given;
  const riders = Object.entries(abilities).filter(([, ability]) => isCountable(given, ability));
  const leftOut = powersLeftOut(given, riders);
  if (riders.length + Object.keys(differences(options, SKIRMISH_RULES)).length === 0)
    return { helps: [], notes: leftOut };
  const modifiers = Object.entries(options.modifiers);
  const forFighter = <T extends Conditional>(entries: readonly [string, T][]): Record<string, T> =>
    Object.fromEntries(entries.map(([name, each]) => [name, fightersOnly(each)]));
  const rows = [
    ...modifiers.map((entry) => rowFor(...entry, { modifiers: forFighter([entry]) })),
    ...riders.map((entry) => rowFor(...entry, { statuses, abilities: forFighter([entry]) })),
  ];
  const plain = { ...options, statuses, abilities: forFighter(riders), modifiers: {} };
  const isMet = ([, rule]: [string, Conditional]): boolean =>
    !obstacleIn({ option: WHOLE, rules: plain }, rule);
  const unmet = [...modifiers, ...riders].filter((entry) => !isMet(entry)).map(([name]) => quoted(name));
  const whole = {
    ...plain,
    modifiers: forFighter(modifiers.filter(isMet)),
    abilities: forFighter(riders.filter(isMet)),
  };
  const about = [
    rows.length > 0 &&
      (riders.length > 0
        ? 'Each “rule” row adds that one modifier or rider to the original rules. They govern only the fighter’s attacks.'
        : 'Each “rule” row adds that one modifier to the original rules. Modifiers govern only the fighter’s attacks.'),
    `The row “${WHOLE}” has all your options at once, with the duel’s gear in place of yours. The die, its numbers, ties and the health track hold for both duellists.`,
    unmet.length > 0 && `It gives neither duellist a tag, and leaves out ${listed(unmet)}.`,
  ];
  return {
    helps: [...rows.flatMap(({ help }) => help ?? []), { option: WHOLE, rules: whole }],
    notes: [
      { code: 'own-rules', text: about.filter(Boolean).join(' ') },
      ...rows.flatMap(({ note }) => note ?? []),
      ...leftOut,
    ],
  };
}
