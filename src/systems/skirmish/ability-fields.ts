import { LIMITS } from '../../core/limits.js';
import { counted, listed, number, spaced } from '../../core/words.js';
import type { Ability } from './abilities.js';
import { CONDITIONS, type Conditions, EFFECTS, phrases } from './modifiers.js';
import { RECOVERY_DIE, type Status } from './statuses.js';

// Each field of an ability or a status is a row, from which its schema, its form, its axis in a sweep and its words follow.

/** What decides the fields that an ability takes: its `on`, or else its `aim`. */
export type AbilityKind = NonNullable<Ability['aim']> | 'rider';

type Value =
  | { readonly kind: 'whole'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly values: Readonly<Record<string, string>> }
  /** `status` is the name of one. `conditions` and `effects` are a modifier's. */
  | { readonly kind: 'flag' | 'status' | 'tags' | 'conditions' | 'effects' };

export type Field = Value & {
  readonly label: string;
  readonly help: string;
  /** What leaving it out means, in a word or two. */
  readonly blank?: string;
};

/** Each row has its clause, which `ability-words.ts` puts into a sentence. */
type Rows<T, Row> = { readonly [Key in keyof T]-?: Row & { phrase(value: NonNullable<T[Key]>): string } };

export type AbilityField = Field & { readonly takenBy: readonly AbilityKind[] };

const TAKES_A_TURN: readonly AbilityKind[] = ['foes', 'allies', 'self'];
const ANY: readonly AbilityKind[] = [...TAKES_A_TURN, 'rider'];

const ofUser = (conditions: Conditions): string =>
  listed(phrases(CONDITIONS, conditions)).replaceAll('the attacker', 'the user');
const injuries = (count: number): string => counted(count, 'injury', 'injuries');
/** "Poisoned" and "bleeding" can follow "is", but "rage" can't. */
export const isAdjective = (status: string): boolean =>
  /(?:[^e]ed|ing|^held|^asleep|^burnt|^prone)$/.test(status);

export const ABILITY_FIELDS: Rows<Ability, AbilityField> = {
  aim: {
    kind: 'choice',
    values: { foes: 'Foes', allies: 'Allies', self: 'Self' },
    label: 'Aimed at',
    help: 'Whom it is used on: foes, if this is left out. Allies include the user.',
    blank: 'Foes',
    takenBy: TAKES_A_TURN,
    phrase: (aim) => ({ foes: 'foe', allies: 'ally', self: 'the user' })[aim],
  },
  on: {
    kind: 'choice',
    values: { hit: 'Any hit', injury: 'A hit that injures', benefit: 'A hit with a benefit' },
    label: 'Goes with',
    help: 'Makes it a rider, which takes no turn and goes with each such attack of the weapon.',
    blank: 'Takes a turn',
    takenBy: ['rider'],
    phrase: (on) =>
      ({ hit: 'any hit', injury: 'a hit that injures', benefit: 'a hit that rolls a benefit' })[on],
  },
  targets: {
    kind: 'whole',
    min: 1,
    max: LIMITS.targets,
    label: 'Targets',
    help: 'How many different fighters it takes.',
    blank: '1',
    takenBy: ['foes', 'allies'],
    phrase: (most) => (most === 1 ? 'one' : `up to ${most}`),
  },
  uses: {
    kind: 'whole',
    min: 0,
    max: LIMITS.uses,
    label: 'Uses',
    help: 'How often it can be used between rests. With none, there is no limit.',
    blank: 'No limit',
    takenBy: TAKES_A_TURN,
    phrase: (uses) =>
      uses === 0 ? 'has no uses' : `can be used ${['once', 'twice'][uses - 1] ?? `${uses} times`}`,
  },
  when: {
    kind: 'conditions',
    label: 'Only when',
    help: 'It can take someone only if all of these hold. The user is read as the attacker.',
    takenBy: ANY,
    phrase: ofUser,
  },
  unless: {
    kind: 'conditions',
    label: 'Unless',
    help: 'It can’t take someone if all of these hold. The user is read as the attacker.',
    takenBy: ANY,
    phrase: ofUser,
  },
  gives: {
    kind: 'status',
    label: 'Gives',
    help: 'The status that it gives.',
    blank: 'Nothing',
    takenBy: ANY,
    phrase: (status) => (isAdjective(status) ? `is now ${spaced(status)}` : `gains “${spaced(status)}”`),
  },
  removes: {
    kind: 'status',
    label: 'Removes',
    help: 'The status that it removes, before it gives any.',
    blank: 'Nothing',
    takenBy: ANY,
    phrase: (status) =>
      isAdjective(status) ? `is no longer ${spaced(status)}` : `loses “${spaced(status)}”`,
  },
  heals: {
    kind: 'whole',
    min: 1,
    max: LIMITS.endurance,
    label: 'Heals',
    help: 'The injuries that it takes off.',
    blank: 'Nothing',
    takenBy: ['allies', 'self'],
    phrase: (count) => `heals ${injuries(count)}`,
  },
  offence: {
    kind: 'whole',
    min: 0,
    max: LIMITS.number,
    label: 'Offence',
    help: 'It injures, with this offence in place of the user’s.',
    blank: 'None',
    takenBy: ['foes'],
    phrase: (offence) => `with an offence of ${offence}`,
  },
  margin: {
    kind: 'whole',
    min: -LIMITS.number,
    max: LIMITS.number,
    label: 'Margin',
    help: 'It injures at this margin, whatever the target’s defence.',
    blank: 'None',
    takenBy: ['foes'],
    phrase: (margin) => `at a margin of ${number(margin)}, whatever the defence`,
  },
  hitOn: {
    kind: 'whole',
    min: -LIMITS.faces,
    max: LIMITS.faces,
    label: 'Number to hit',
    help: 'Added to the number that a hit needs.',
    blank: '0',
    takenBy: ['foes'],
    phrase: (change) => (change === 0 ? '' : EFFECTS.hitOn.phrase(change)),
  },
  tags: {
    kind: 'tags',
    label: 'Tags',
    help: 'Labels that the user has while using it, in place of its weapon’s, such as magic or ranged.',
    takenBy: TAKES_A_TURN,
    phrase: (tags) => (tags.length > 0 ? `counts as ${listed(tags.map(spaced))}` : ''),
  },
  everyone: {
    kind: 'flag',
    label: 'Everyone has it',
    help: 'Every fighter has it, after its own abilities. Only the rules can say this.',
    takenBy: ANY,
    phrase: (everyone) => (everyone ? 'everyone has it' : ''),
  },
};

const { everyone: _, ...sheetFields } = ABILITY_FIELDS;
/** Those that a fighter's sheet may change. */
export const SHEET_ABILITY_FIELDS: Omit<typeof ABILITY_FIELDS, 'everyone'> = sheetFields;

export const STATUS_FIELDS: Rows<Status, Field> = {
  state: {
    kind: 'choice',
    values: { idle: 'Has no turn', out: 'Is out', dead: 'Is dead' },
    label: 'The bearer',
    help: 'An idle bearer has no turn, but still stands. A status that leaves it out or dead has no other field.',
    blank: 'Fights on',
    phrase: (state) => ({ idle: 'can’t act', out: 'is out of the fight', dead: 'is dead' })[state],
  },
  injuries: {
    kind: 'whole',
    min: -4,
    max: 4,
    label: 'Injuries each round',
    help: 'Taken at the end of the bearer’s step. A minus heals.',
    blank: '0',
    phrase: (count) =>
      count === 0 ? '' : `${count > 0 ? 'takes' : 'heals'} ${injuries(Math.abs(count))} each round`,
  },
  endsOn: {
    kind: 'whole',
    min: 1,
    max: RECOVERY_DIE,
    label: 'Ends on',
    help: `At the end of its step the bearer is rid of it on this or more, on a d${RECOVERY_DIE}. With none, it lasts the fight.`,
    blank: 'Never',
    phrase: (face) =>
      face === 1
        ? 'ends after the bearer’s next turn'
        : `ends on a d${RECOVERY_DIE} of ${face}${face < RECOVERY_DIE ? ' or more' : ''}, rolled after each of the bearer’s turns`,
  },
  attacking: {
    kind: 'effects',
    label: 'In the bearer’s attacks',
    help: 'A modifier’s effects, for the bearer’s attacks.',
    phrase: (effects) => listed(phrases(EFFECTS, effects)).replaceAll('the attacker', 'it'),
  },
  attacked: {
    kind: 'effects',
    label: 'In attacks on the bearer',
    help: 'A modifier’s effects, for attacks on the bearer.',
    phrase: (effects) => listed(phrases(EFFECTS, effects)),
  },
  unless: {
    kind: 'conditions',
    label: 'Unless',
    help: 'Those effects don’t apply if all of these hold.',
    phrase: (conditions) => listed(phrases(CONDITIONS, conditions)),
  },
};

export function abilityKind({ on, aim = 'foes' }: Ability): AbilityKind {
  return on ? 'rider' : aim;
}
