import { listed } from '../../../core/words.js';
import { quoted } from '../../../parsing/names.js';
import { differences } from '../../../parsing/source.js';
import type { Finding } from '../../../shared-analysis/report.js';
import { CONDITIONS, type Labels, labelList, type Modifier } from '../modifiers.js';
import { SKIRMISH_RULES, type SkirmishRules } from '../options.js';
import { type Obstacle, obstacleTo, startersOf } from '../reach.js';
import { duelOf, type Help, MARGINS, TESTED_WEAPON } from './duel.js';

// A designer's own rules, made into rows of the armour comparison.

const WHOLE = 'your rules';

/** Like a built-in option, it serves the fighter alone. The fighter must have whatever label it asked for. */
function fightersOnly(modifier: Modifier): Modifier {
  return { ...modifier, when: { ...modifier.when, attacker: TESTED_WEAPON } };
}

/** What keeps a modifier from the fighter's attacks at every margin, if anything does. */
function obstacleIn(help: Help, modifier: Modifier): Obstacle | null {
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

function rowFor(name: string, modifier: Modifier): { help?: Help; note?: Finding } {
  const { when = {}, unless = {} } = modifier;
  const help = {
    option: `rule: ${name}`,
    rules: { modifiers: { [name]: fightersOnly(modifier) } },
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

/** A row for each modifier that a duel can meet, and one for the whole rule set, with what they assume or leave out. */
export function ownHelps(given: SkirmishRules): { helps: Help[]; notes: Finding[] } {
  const { weapons: _, armour: _armour, ...rules } = given;
  if (Object.keys(differences(rules, SKIRMISH_RULES)).length === 0) return { helps: [], notes: [] };
  const modifiers = Object.entries(rules.modifiers);
  const rows = modifiers.map(([name, modifier]) => rowFor(name, modifier));
  const plain: Help = { option: WHOLE, rules: { ...rules, modifiers: {} } };
  const met = modifiers.filter(([, modifier]) => !obstacleIn(plain, modifier));
  const unmet = modifiers.filter((entry) => !met.includes(entry)).map(([name]) => quoted(name));
  const whole = {
    ...rules,
    modifiers: Object.fromEntries(met.map(([name, each]) => [name, fightersOnly(each)])),
  };
  const about = [
    modifiers.length > 0 &&
      'Each “rule” row adds that one modifier to the original rules. Modifiers govern only the fighter’s attacks.',
    `The row “${WHOLE}” has all your options at once, with the duel’s gear in place of yours. The die, its numbers, ties and the health track hold for both duellists.`,
    unmet.length > 0 && `It gives neither duellist a tag, and leaves out ${listed(unmet)}.`,
  ];
  return {
    helps: [...rows.flatMap(({ help }) => help ?? []), { option: WHOLE, rules: whole }],
    notes: [
      { code: 'own-rules', text: about.filter(Boolean).join(' ') },
      ...rows.flatMap(({ note }) => note ?? []),
    ],
  };
}
