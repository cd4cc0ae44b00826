import type { Conditions } from './modifiers.js';

/** A way to give a status, to heal, or to attack with something other than a weapon. */
export interface Ability {
  /** Foes, if it is left out. `allies` includes the user. */
  readonly aim?: 'foes' | 'allies' | 'self';
  /** How many different fighters it takes: one, if it is left out. */
  readonly targets?: number;
  /** With none, it can be used any number of times. */
  readonly uses?: number;
  /** Whom it can take, read with the user as the attacker. */
  readonly when?: Conditions;
  readonly unless?: Conditions;
  readonly gives?: string;
  readonly removes?: string;
  readonly heals?: number;
  /** It injures with this offence in place of the user's, or at this margin whatever the defence. */
  readonly offence?: number;
  readonly margin?: number;
  readonly hitOn?: number;
  /** The user's labels while using it, in place of its weapon's. */
  readonly tags?: readonly string[];
  /** Makes it a rider, which takes no turn and goes with each such blow of the weapon. */
  readonly on?: 'hit' | 'injury' | 'benefit';
  readonly everyone?: boolean;
}

export type Abilities = Readonly<Record<string, Ability>>;

/** An ability on a sheet: its name, and the fields that differ from the rules' for this fighter. Null removes one. */
export type SheetAbility = { readonly name: string } & {
  readonly [Key in Exclude<keyof Ability, 'everyone'>]?: Ability[Key] | null;
};

export interface NamedAbility extends Ability {
  readonly name: string;
}

/** By the name of an ability, how many of its uses are gone. */
export type Spent = Readonly<Record<string, number>>;

const SPELL = ['magic', 'ranged'];

/** These are in every rule set, which may change them. */
export const ABILITY_CATALOGUE: Abilities = {
  cure: { aim: 'allies', heals: 2, uses: 1 },
  antidote: { aim: 'allies', removes: 'poisoned', uses: 1 },
  bless: { aim: 'allies', targets: 6, gives: 'blessed', uses: 1, tags: SPELL },
  guard: { aim: 'self', gives: 'guarding' },
  'turn-undead': { targets: 6, when: { target: 'undead' }, hitOn: 1, gives: 'turned', uses: 1, tags: SPELL },
  sleep: {
    targets: 6,
    when: { targetEndurance: 6 },
    unless: { target: 'undead' },
    gives: 'asleep',
    uses: 1,
    tags: SPELL,
  },
  'magic-missile': { margin: 1, hitOn: -4, uses: 1, tags: SPELL },
  fireball: { targets: 6, margin: 2, removes: 'regenerating', uses: 1, tags: [...SPELL, 'fire'] },
  breath: { targets: 4, margin: 1, uses: 3, tags: ['ranged'] },
  gaze: { hitOn: 1, gives: 'petrified', tags: ['ranged'] },
  venom: { on: 'injury', gives: 'poisoned' },
  paralysis: { on: 'benefit', gives: 'paralysed' },
  drain: { on: 'injury', gives: 'drained' },
  grab: { on: 'benefit', gives: 'held' },
};

/** The rules' ability of that name, if there is one, with a sheet's changes. */
export function abilityFrom(abilities: Abilities, own: SheetAbility): NamedAbility {
  const fields = { ...(Object.hasOwn(abilities, own.name) && abilities[own.name]), ...own };
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== null),
  ) as unknown as NamedAbility;
}

/** The names of those that every fighter has. Thousands of fights may share one set of rules. */
const EVERYONES = new WeakMap<Abilities, readonly string[]>();
const NONE: readonly NamedAbility[] = [];

/** All that a fighter has, in full: its own, and then those that everyone has. */
export function abilitiesOf(abilities: Abilities, own: readonly SheetAbility[]): readonly NamedAbility[] {
  let common = EVERYONES.get(abilities);
  if (!common) {
    common = Object.keys(abilities).filter((name) => abilities[name].everyone);
    EVERYONES.set(abilities, common);
  }
  if (own.length + common.length === 0) return NONE;
  const unlisted = common.filter((name) => !own.some((each) => each.name === name));
  return [...own, ...unlisted.map((name) => ({ name }))].map((each) => abilityFrom(abilities, each));
}
