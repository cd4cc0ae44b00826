import { capitalised, listed } from '../../core/words.js';
import type { Ability } from './abilities.js';
import { ABILITY_FIELDS, abilityKind, STATUS_FIELDS } from './ability-fields.js';
import type { Status } from './statuses.js';

// Abilities and statuses in words. Both functions also word one that is half made.

/** Each field's clause, which is empty if the field is left out. */
function clausesOf<Key extends string>(
  rows: Readonly<Record<Key, { phrase(value: never): string }>>,
  values: Partial<Record<NoInfer<Key>, unknown>>,
): Record<Key, string> {
  const clauses = (Object.keys(rows) as Key[]).map((key) => {
    const value = values[key] ?? '';
    const clause = value === '' ? '' : rows[key].phrase(value as never);
    // A number that is yet to be typed.
    return [key, Number.isNaN(value) ? clause.replace('NaN', '…') : clause];
  });
  return Object.fromEntries(clauses);
}

const both = (...clauses: string[]): string => listed(clauses.filter(Boolean));

function sentences(...all: string[]): string {
  return all
    .filter(Boolean)
    .map((each) => `${capitalised(each)}${each.endsWith('…') ? '' : '.'}`)
    .join(' ');
}

/** "The bearer takes 1 injury each round. This ends on a d6 of 5 or more, rolled after each of the bearer’s turns." */
export function describeStatus(status: Status): string {
  const { state, injuries, endsOn, attacking, attacked, unless } = clausesOf(STATUS_FIELDS, status);
  if (state && status.state !== 'idle') return sentences(`the bearer ${state}`);
  const plight = both(state, injuries);
  const effects = [
    attacking && `when the bearer attacks, ${attacking}`,
    attacked && `when the bearer is attacked, ${attacked}`,
  ].filter(Boolean);
  return sentences(
    plight ? `the bearer ${plight}` : effects.length > 0 ? '' : 'a label for other rules to read',
    ...effects.map((effect) => (unless ? `${effect}, unless ${unless}` : effect)),
    `this ${endsOn || 'lasts the fight'}`,
  );
}

/** "One ally, or the user, heals 2 injuries. It can be used once." */
export function describeAbility(ability: Ability): string {
  const whole = { aim: 'foes', targets: 1, ...ability };
  const {
    aim,
    on,
    targets,
    uses,
    when,
    unless,
    heals,
    gives,
    removes,
    offence,
    margin,
    hitOn,
    tags,
    everyone,
  } = clausesOf(ABILITY_FIELDS, whole);
  const isOne = (whole.targets ?? 1) === 1;
  const [injures, befalls] = [offence || margin, both(heals, removes, gives)];
  const deed = befalls || '…';
  const deeds = {
    rider: [`after ${on}, the target ${deed}`],
    self: [`${aim} ${deed}`],
    allies: [
      `${isOne ? `one ${aim}, or the user,` : `each of ${targets} allies, who may include the user,`} ${deed}`,
    ],
    foes: [
      `${injures ? 'attacks' : 'rolls to hit'} ${isOne ? 'one foe' : `${targets} foes`}${injures && ` ${injures}`}`,
      hitOn,
      befalls || !injures ? `a foe who is hit ${deed}` : '',
    ],
  }[abilityKind(ability)];
  return sentences(
    ...deeds,
    when
      ? `it works only if ${when}${unless && `, and not if ${unless}`}`
      : unless && `it doesn’t work if ${unless}`,
    tags && `it ${tags}`,
    uses && `it ${uses}`,
    everyone,
  );
}
