import { LIMITS } from '../../core/limits.js';
import {
  choice,
  compound,
  defaultsOf,
  flag,
  house,
  original,
  ruling,
  type ValuesOf,
  whole,
} from '../../core/options.js';
import { capitalised, spaced } from '../../core/words.js';
import { ABILITY_CATALOGUE, type Abilities } from './abilities.js';
import { describeModifier, type Modifiers } from './modifiers.js';
import { STATUS_CATALOGUE, type Statuses } from './statuses.js';

export interface Weapon {
  readonly tier: number;
  readonly speed: number;
  readonly heft: number;
  /** Labels that whoever holds it has, for modifiers to read. */
  readonly tags?: readonly string[];
}

export const UNARMED = 'unarmed';
export const NO_ARMOUR = 'none';
/** The tag of a weapon that is part of a creature, so that nobody else can take it up. */
export const NATURAL = 'natural';
/** The label of an enchanted weapon, which counts as one of its tags. */
export const ENCHANTED_WEAPON = 'enchanted-weapon';
/** The offence that a fighter gains by waiting. */
export const WAIT_BONUS = 1;

export const SKIRMISH_OPTIONS = {
  ties: choice({
    values: { simultaneous: 'Together', listed: 'As listed' },
    default: 'simultaneous',
    origin: 'ruling',
    label: 'Ties',
    help: 'Whether equal initiatives strike together, or as listed.',
    handout: (ties) =>
      ties === 'simultaneous'
        ? 'Equal initiatives strike together: each takes its turn even if put out by another of them.'
        : 'Equal initiatives act in listed order, the first side first.',
  }),
  insight: choice({
    values: { off: 'Off', personal: 'Personal', shared: 'Shared' },
    default: 'off',
    origin: 'original',
    label: 'Insight',
    help: 'Whether a benefit can lower a defence, and for whom.',
    formOrder: 1,
    handout: (insight) =>
      insight !== 'off' && [
        original(
          'Insight: after seeing a benefit, you may take it as insight, not damage. It then counts as a plain hit, and from the next attack the target’s defence is 1 lower.',
        ),
        ruling(
          `Insights stack, down to a defence of 0, and last for the fight. They serve ${insight === 'shared' ? 'your whole side' : 'only you'}.`,
        ),
      ],
  }),
  extraSixes: flag({
    default: false,
    origin: 'original',
    label: 'Extra sixes',
    help: 'Whether several dice can each give a benefit, or only one.',
    formOrder: 2,
    handout: (on) =>
      on && [
        original('Extra benefits: every die that is high enough for a benefit gives one.'),
        ruling('A specialist adds just one injury an attack.'),
      ],
  }),
  heft: flag({
    default: false,
    origin: 'original',
    label: 'Heft',
    help: 'Whether heavy weapons hurt more, and fast ones less.',
    formOrder: 3,
    handout: (on) =>
      on && [
        ruling('Heft: add the weapon’s heft to a hit that gets through. It still deals at least 1 injury.'),
      ],
  }),
  wait: flag({
    default: false,
    origin: 'original',
    label: 'Waiting',
    help: `Whether a fighter may act later, for +${WAIT_BONUS} offence.`,
    formOrder: 4,
  }),
  waitCost: whole({
    min: 1,
    max: LIMITS.number,
    default: 2,
    origin: 'ruling',
    label: 'Cost of waiting',
    help: 'The initiative that waiting costs.',
    formOrder: 5,
    handout: (cost, { wait }) =>
      wait === true &&
      `Waiting: once a round, before picking a target, you may wait. You act at ${cost} less initiative, with +${WAIT_BONUS} offence, unless you are put out first.`,
  }),
  die: whole({
    min: 2,
    max: LIMITS.faces,
    default: 6,
    origin: 'original',
    label: 'Die',
    help: 'The faces of the die that attacks are rolled on.',
    sweep: '4,6,8,10,12',
    handout: (die) => `Attacks are rolled on d${die}s.`,
  }),
  hitOn: whole({
    min: 1,
    max: LIMITS.faces + 1,
    default: 4,
    origin: 'original',
    label: 'Hit on',
    help: 'The least that the highest die must show to hit.',
    handout: (number) => `A hit needs ${number} or more on the die.`,
  }),
  benefitOn: whole({
    min: 1,
    max: LIMITS.faces + 1,
    default: 6,
    origin: 'original',
    label: 'Benefit on',
    help: 'The least that a die must show to give a benefit.',
    handout: (number, { die }) =>
      number > Number(die) ? 'No roll gives a benefit.' : `A benefit needs ${number} or more on the die.`,
  }),
  health: compound<readonly string[]>({
    default: ['healthy', 'bruised', 'battered', 'bloodied', 'broken'],
    origin: 'original',
    label: 'Health',
    help: 'One step an injury. The last is out.',
    handout: (steps) => `Each injury is one step: ${steps.join(' → ')}.`,
  }),
  weapons: compound<Readonly<Record<string, Weapon>>>({
    default: {
      unarmed: { tier: 0, speed: 5, heft: -1 },
      dagger: { tier: 1, speed: 5, heft: -1 },
      club: { tier: 1, speed: 3, heft: 1 },
      staff: { tier: 1, speed: 4, heft: 0 },
      shortsword: { tier: 2, speed: 4, heft: -1 },
      axe: { tier: 2, speed: 2, heft: 1 },
      spear: { tier: 2, speed: 3, heft: 0 },
      longsword: { tier: 3, speed: 2, heft: 0 },
      polearm: { tier: 3, speed: 1, heft: 1 },
      trident: { tier: 3, speed: 2, heft: 0 },
    },
    origin: 'original',
    label: 'Weapons',
    help: 'Each weapon’s tier, speed and heft. null removes one.',
  }),
  armour: compound<Readonly<Record<string, number>>>({
    default: { none: 0, padded: 1, leather: 1, mail: 2, plate: 3 },
    origin: 'original',
    label: 'Armour',
    help: 'Each armour’s tier. null removes one.',
  }),
  modifiers: compound<Modifiers>({
    default: {},
    origin: 'house',
    label: 'House rules',
    help: 'Rules of your own by name, or yes for one from the catalogue. null or no removes one.',
    handout: (modifiers) =>
      Object.entries(modifiers).map(([name, modifier]) =>
        house(`${capitalised(spaced(name))}: ${describeModifier(modifier)}`),
      ),
  }),
  statuses: compound<Statuses>({
    default: STATUS_CATALOGUE,
    origin: 'house',
    label: 'Statuses',
    help: 'Labels that come and go, such as poisoned. These add to the catalogue, or change it field by field.',
  }),
  abilities: compound<Abilities>({
    default: ABILITY_CATALOGUE,
    origin: 'house',
    label: 'Abilities',
    help: 'Spells and powers, such as cure. These add to the catalogue, or change it field by field.',
  }),
};

export interface SkirmishRules extends ValuesOf<typeof SKIRMISH_OPTIONS> {
  readonly system: 'skirmish';
}

/** The original rules, with every option off. */
export const SKIRMISH_RULES: SkirmishRules = { system: 'skirmish', ...defaultsOf(SKIRMISH_OPTIONS) };
