import { LIMITS } from '../../core/limits.js';
import { counted, listed, signed, spaced } from '../../core/words.js';

// House rules as data: what a modifier may say, and the ready-made ones. `conditions.ts` applies them.

/** One label, or any of several. */
export type Labels = string | readonly string[];

export interface Conditions {
  readonly attacker?: Labels;
  readonly target?: Labels;
  readonly attackerAlly?: Labels;
  readonly targetAlly?: Labels;
  readonly attackerInjuries?: number;
  readonly targetInjuries?: number;
  readonly targetEndurance?: number;
  readonly outnumbering?: number;
  readonly outclassed?: number;
  readonly firstRounds?: number;
}

export interface Effects {
  readonly offence?: number;
  readonly dice?: number;
  readonly hitOn?: number;
  readonly benefitOn?: number;
  readonly injuries?: number;
  readonly least?: number;
  readonly most?: number;
  readonly barred?: boolean;
}

/** It applies to an attack if all of `when` holds, and not all of `unless`. */
export interface Modifier extends Effects {
  readonly when?: Conditions;
  readonly unless?: Conditions;
}

export type Modifiers = Readonly<Record<string, Modifier>>;

interface Part<T> {
  readonly label: string;
  readonly help: string;
  /** Its clause in the modifier's sentence. */
  phrase(value: T): string;
}

interface LabelsPart extends Part<Labels> {
  readonly kind: 'labels';
}

interface WholePart extends Part<number> {
  readonly kind: 'whole';
  readonly min: number;
  readonly max: number;
}

interface FlagPart extends Part<boolean> {
  readonly kind: 'flag';
}

/** A condition or an effect: a row from which its schema, its field and its words come. */
export type ModifierPart = LabelsPart | WholePart | FlagPart;

type PartsOf<T> = {
  readonly [Key in keyof T]-?: T[Key] extends number | undefined
    ? WholePart
    : T[Key] extends boolean | undefined
      ? FlagPart
      : LabelsPart;
};

export function labelList(labels: Labels | undefined): readonly string[] {
  return typeof labels === 'string' ? [labels] : (labels ?? []);
}

/** The labels whose part of speech is known. Any other is quoted. */
const HAVING: Readonly<Record<string, string>> = {
  shield: 'has a shield',
  leader: 'is a leader',
  surprised: 'is surprised',
  ranged: 'has a ranged weapon',
  front: 'is in the front rank',
  rear: 'is in the rear rank',
  undead: 'is undead',
  'enchanted-weapon': 'has an enchanted weapon',
  silver: 'has a silver weapon',
  magic: 'uses magic',
  ...Object.fromEntries(
    'poisoned regenerating stunned held paralysed blessed drained guarding warded'
      .split(' ')
      .map((name) => [name, `is ${name}`]),
  ),
  unarmed: 'is unarmed',
  none: 'has no armour',
  axe: 'has an axe',
  padded: 'wears padded armour',
  ...Object.fromEntries(['leather', 'mail', 'plate'].map((name) => [name, `wears ${name}`])),
  ...Object.fromEntries(
    'dagger club staff shortsword spear longsword polearm trident sling bow crossbow'
      .split(' ')
      .map((name) => [name, `has a ${name}`]),
  ),
};

function having(labels: Labels): string {
  const clauses = labelList(labels).map((label) =>
    Object.hasOwn(HAVING, label) ? HAVING[label] : `has the label “${spaced(label)}”`,
  );
  // "Wears mail or plate": a verb isn't said twice running.
  const verbs = clauses.map((clause) => clause.split(' ')[0]);
  const short = clauses.map((clause, at) =>
    verbs[at] === verbs[at - 1] ? clause.replace(/^\w+ /, '') : clause,
  );
  return listed(short, 'or') || 'has …';
}

const injuries = (count: number): string => counted(count, 'injury', 'injuries');
const size = (change: number): string =>
  ['one', 'two', 'three'][Math.abs(change) - 1] ?? `${Math.abs(change)}`;
const onTheDie = (change: number): string => `${size(change)} ${change > 0 ? 'more' : 'less'} on the die`;
const moreOrFewer = (change: number, one: string, many: string): string =>
  `${size(change)} ${change > 0 ? 'more' : 'fewer'} ${Math.abs(change) === 1 ? one : many}`;

export const CONDITIONS: PartsOf<Conditions> = {
  attacker: {
    kind: 'labels',
    label: 'The attacker has',
    help: 'The attacker has this weapon, armour, tag or status, or any of a list.',
    phrase: (labels) => `the attacker ${having(labels)}`,
  },
  target: {
    kind: 'labels',
    label: 'The target has',
    help: 'The target has this weapon, armour, tag or status, or any of a list.',
    phrase: (labels) => `the target ${having(labels)}`,
  },
  attackerAlly: {
    kind: 'labels',
    label: 'An ally of the attacker has',
    help: 'Someone else on the attacker’s side is standing, and has this weapon, armour, tag or status.',
    phrase: (labels) => `a standing ally of the attacker ${having(labels)}`,
  },
  targetAlly: {
    kind: 'labels',
    label: 'An ally of the target has',
    help: 'Someone else on the target’s side is standing, and has this weapon, armour, tag or status.',
    phrase: (labels) => `a standing ally of the target ${having(labels)}`,
  },
  attackerInjuries: {
    kind: 'whole',
    min: 1,
    max: LIMITS.endurance,
    label: 'The attacker is injured',
    help: 'The attacker has at least so many injuries.',
    phrase: (count) => `the attacker has at least ${injuries(count)}`,
  },
  targetInjuries: {
    kind: 'whole',
    min: 1,
    max: LIMITS.endurance,
    label: 'The target is injured',
    help: 'The target has at least so many injuries.',
    phrase: (count) => `the target has at least ${injuries(count)}`,
  },
  targetEndurance: {
    kind: 'whole',
    min: 1,
    max: LIMITS.endurance,
    label: 'The target is frail',
    help: 'The target’s endurance is at most so much.',
    phrase: (most) => `the target’s endurance is at most ${most}`,
  },
  outnumbering: {
    kind: 'whole',
    min: 1,
    max: LIMITS.fighters,
    label: 'The attacker’s side outnumbers',
    help: 'The attacker’s side has at least so many standing for each standing opponent.',
    phrase: (ratio) => `the attacker’s side has at least ${ratio} standing for each opponent`,
  },
  outclassed: {
    kind: 'whole',
    min: 0,
    max: LIMITS.number,
    label: 'The attacker is outclassed',
    help: 'The target’s defence exceeds the attacker’s offence by at least so much, going by their sheets.',
    phrase: (gap) =>
      `the target’s defence is at least ${gap > 0 ? `${gap} above ` : ''}the attacker’s offence`,
  },
  firstRounds: {
    kind: 'whole',
    min: 1,
    max: LIMITS.firstRounds,
    label: 'It is early in the fight',
    help: 'The round, counted from 1, is no later than this.',
    phrase: (round) => (round === 1 ? 'it is the first round' : `it is one of the first ${round} rounds`),
  },
};

export const EFFECTS: PartsOf<Effects> = {
  offence: {
    kind: 'whole',
    min: -LIMITS.number,
    max: LIMITS.number,
    label: 'Offence',
    help: 'Added to the margin.',
    phrase: (change) => `the attacker gets ${signed(change)} offence`,
  },
  dice: {
    kind: 'whole',
    min: -LIMITS.dice,
    max: LIMITS.dice,
    label: 'Dice rolled',
    help: `Added to the dice rolled, which stay from 1 to ${LIMITS.dice}.`,
    phrase: (change) => `the attacker rolls ${moreOrFewer(change, 'die', 'dice')}`,
  },
  hitOn: {
    kind: 'whole',
    min: -LIMITS.faces,
    max: LIMITS.faces,
    label: 'Number to hit',
    help: 'Added to the number that a hit needs.',
    phrase: (change) => `hits need ${onTheDie(change)}`,
  },
  benefitOn: {
    kind: 'whole',
    min: -LIMITS.faces,
    max: LIMITS.faces,
    label: 'Number for a benefit',
    help: 'Added to the number that a benefit needs.',
    phrase: (change) => `benefits need ${onTheDie(change)}`,
  },
  injuries: {
    kind: 'whole',
    min: -LIMITS.number,
    max: LIMITS.number,
    label: 'Injuries dealt',
    help: 'Added to a hit that already injures, which still deals at least 1.',
    phrase: (change) =>
      `a hit that injures deals ${moreOrFewer(change, 'injury', 'injuries')}${change < 0 ? ' (but at least 1)' : ''}`,
  },
  least: {
    kind: 'whole',
    min: 0,
    max: LIMITS.number,
    label: 'Least injuries',
    help: 'A hit with a benefit taken as damage deals at least this.',
    phrase: (count) => `a hit with a benefit taken as damage deals at least ${injuries(count)}`,
  },
  most: {
    kind: 'whole',
    min: 0,
    max: LIMITS.number,
    label: 'Most injuries',
    help: 'No hit deals more than this. With 0, the target is immune.',
    phrase: (count) => (count === 0 ? 'no hit injures' : `no hit deals more than ${injuries(count)}`),
  },
  barred: {
    kind: 'flag',
    label: 'No attack',
    help: 'The attack can’t be made.',
    phrase: () => 'the attack can’t be made',
  },
};

/** What `NAME: yes` stands for. The numbers suit an endurance of 4. */
export const CATALOGUE: Modifiers = {
  shields: { when: { target: 'shield' }, hitOn: 1 },
  'ganging-up': { when: { outnumbering: 3 }, offence: 1 },
  faltering: { when: { attackerInjuries: 3 }, offence: -1 },
  'lucky-blow': { least: 1 },
  'two-blows': { most: 3 },
  leader: { when: { attackerAlly: 'leader' }, dice: 1 },
  surprise: { when: { attacker: 'surprised', firstRounds: 1 }, barred: true },
  volley: { when: { firstRounds: 1 }, unless: { attacker: 'ranged' }, barred: true },
  ranks: { when: { target: 'rear', targetAlly: 'front' }, unless: { attacker: 'ranged' }, barred: true },
};

/** A modifier, a status or an ability. */
export interface LabelReader {
  readonly when?: Conditions | null;
  readonly unless?: Conditions | null;
}

/** Every label that its conditions name. */
export function labelsIn({ when, unless }: LabelReader): string[] {
  if (!when && !unless) return [];
  return [when, unless].flatMap((conditions) =>
    Object.values(conditions ?? {}).flatMap((value) => (typeof value === 'number' ? [] : labelList(value))),
  );
}

/** A 0 changes nothing, but for a `most` of 0, which makes the target immune. */
export function isEffect(key: string, value: unknown): boolean {
  return Boolean(value) || Number.isNaN(value) || (key === 'most' && value === 0);
}

/** The clause of each part that `values` has. */
export function phrases(parts: Readonly<Record<string, ModifierPart>>, values: object = {}): string[] {
  return Object.entries(parts).flatMap(([key, part]) => {
    const value: unknown = Reflect.get(values, key);
    if (value === undefined || (parts === EFFECTS && !isEffect(key, value))) return [];
    // A number that is yet to be typed.
    return Number.isNaN(value) ? ['…'] : [(part as Part<unknown>).phrase(value)];
  });
}

/** "When the target has a shield, hits need one more on the die." It also words one that is half made. */
export function describeModifier(modifier: Modifier): string {
  const [when, unless] = [modifier.when, modifier.unless].map((each) => listed(phrases(CONDITIONS, each)));
  const effects = listed(phrases(EFFECTS, modifier)) || 'nothing changes';
  return `${when ? `When ${when}` : 'In any attack'}, ${effects}${unless && `, unless ${unless}`}.`;
}
