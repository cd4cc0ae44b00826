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
import { counted, number, signed } from '../../core/words.js';
import { ACTION_TRAITS } from './traits.js';

export interface Action extends ValuesOf<typeof ACTION_TRAITS> {}

export const ALL_IN = 'all-in';
export const RAISES = 'raises';

export const PLAIN_ACTION: Action = defaultsOf(ACTION_TRAITS);

/** The options that say what a crit is. A row's `handout` is given them untyped. */
type CritRules = { readonly critOn?: unknown; readonly critBelow?: unknown };

/** With `critOn: natural`, a `critBelow` of 1 takes crits out of the game. */
export function hasCrits({ critOn, critBelow }: CritRules): boolean {
  return critOn !== 'natural' || Number(critBelow) > 1;
}

export function critWords({ critOn, critBelow }: CritRules): string {
  return `A ${critOn === 'natural' ? 'die' : 'total'} below ${number(Number(critBelow))} is a crit.`;
}

export function betRange(least: number, most: unknown): string {
  if (most === least) return `of ${least}`;
  return most === least + 1 ? `of ${least} or ${most}` : `from ${least} to ${most ?? 'its whole pile'}`;
}

export const WAGER_OPTIONS = {
  tokenDivisor: whole({
    min: 1,
    max: LIMITS.number,
    default: 2,
    origin: 'original',
    label: 'Token divisor',
    help: 'A starting pile is the stat divided by this.',
    formOrder: 1,
    handout: (divisor) => `Its pile of tokens is that stat${divisor === 1 ? '' : ` divided by ${divisor}`}.`,
  }),
  rounding: choice({
    values: { down: 'Down', up: 'Up' },
    default: 'down',
    origin: 'ruling',
    label: 'Rounding',
    help: 'Which way that division rounds.',
    formOrder: 2,
    handout: (way, { tokenDivisor }) => tokenDivisor !== 1 && `Round ${way}, to at least 1.`,
  }),
  maxRoleplay: whole({
    min: 0,
    max: LIMITS.number,
    default: 2,
    origin: 'original',
    label: 'Role-play bonus',
    help: 'The largest role-play bonus.',
    formOrder: 6,
    handout: (most) =>
      `Each side says what it does.${most > 0 ? ` The GM may grant a role-play bonus of up to ${most}.` : ''}`,
  }),
  minBet: whole({
    min: 1,
    max: LIMITS.number,
    default: 1,
    origin: 'ruling',
    label: 'Least bet',
    help: 'The least bet, unless the pile is smaller.',
    formOrder: 3,
    handout: (least, { maxBet, allIn }) => {
      const text = `Each side secretly picks an action and a bet ${betRange(least, maxBet)}${allIn === 'nobody' ? '' : ', or goes All In'}.${least > 1 ? ` A pile below ${least} is bet whole.` : ''} Reveal together.`;
      return maxBet ? [house(text)] : text;
    },
  }),
  maxBet: whole({
    min: 1,
    max: LIMITS.number,
    or: 'none',
    default: null,
    origin: 'house',
    label: 'Largest bet',
    help: 'The largest bet. With none, it is the whole pile.',
    formOrder: 3,
  }),
  order: choice({
    values: { 'declare-first': 'Choose first', 'roll-first': 'Roll first' },
    default: 'declare-first',
    origin: 'ruling',
    label: 'Order',
    help: 'Whether choices or dice come first.',
    formOrder: 7,
    handout: (order) =>
      order === 'roll-first' ? 'Each side rolls a d20, in the open.' : [original('Each side rolls a d20.')],
  }),
  twentyFails: flag({
    default: false,
    origin: 'house',
    label: 'A 20 fails',
    help: 'Whether a 20 always fails.',
    handout: (on) => on && 'A die of 20 always fails.',
  }),
  critBelow: whole({
    min: -LIMITS.number,
    max: LIMITS.number,
    default: 3,
    origin: 'original',
    label: 'Crit below',
    help: 'A roll below this is a crit. No die is below 1.',
    handout: (_, rules) => hasCrits(rules) && critWords(rules),
  }),
  critOn: choice({
    values: { natural: 'The die', modified: 'The total' },
    default: 'natural',
    origin: 'ruling',
    label: 'Crit on',
    help: 'Whether a crit looks at the die or the total.',
  }),
  success: choice({
    values: { below: 'Below', 'at-or-below': 'At or below' },
    default: 'below',
    origin: 'ruling',
    label: 'Success',
    help: 'Whether equalling the stat succeeds.',
    formOrder: 8,
    handout: (success, rules) => {
      const total = `total ${success === 'below' ? 'below' : 'at or below'} the stat`;
      return `${hasCrits(rules) ? `A crit always succeeds, and so does a ${total}` : `A ${total} succeeds`}. Anything else fails.`;
    },
  }),
  lowerWins: flag({
    default: false,
    origin: 'house',
    label: 'Lower total wins',
    help: 'Whether the higher total fails when both sides succeed.',
    handout: (on, rules) =>
      on &&
      `If both would succeed, the higher total fails${hasCrits(rules) ? ', unless it is a crit' : ''}. Level totals both succeed.`,
  }),
  lossesTo: choice({
    values: { winner: 'The winner', bank: 'The bank' },
    default: 'winner',
    origin: 'house',
    label: 'Lost tokens go to',
    help: 'Who gets the tokens that a beaten side loses.',
    handout: (taker) =>
      taker === 'bank'
        ? 'Lost tokens go to the bank.'
        : [
            original('If the opponent succeeded, it takes what you lose.'),
            ruling('If both fail, it goes to the bank. Nobody loses more than their pile.'),
          ],
  }),
  extraFrom: choice({
    values: { bank: 'The bank', opponent: 'The opponent' },
    default: 'bank',
    origin: 'house',
    label: 'Extras come from',
    help: 'Who pays an action’s extra token.',
    handout: (payer) =>
      payer === 'opponent'
        ? 'If the opponent succeeded, add its action’s extra tokens. Nothing saves those.'
        : [ruling('The bank pays an action’s extra tokens when it succeeds and the opponent fails.')],
  }),
  cap: whole({
    min: 1,
    max: LIMITS.rounds,
    or: 'none',
    default: null,
    origin: 'house',
    label: 'Cap on a pile',
    help: 'The most that a pile can hold.',
    formOrder: 4,
    handout: (cap) => cap !== null && `After the round, a pile above ${cap} is cut down to ${cap}.`,
  }),
  allIn: choice({
    values: { anyone: 'Anyone', trailing: 'If behind', nobody: 'Nobody' },
    default: 'anyone',
    origin: 'house',
    label: 'All In',
    help: 'Who may go All In.',
    handout: (who) => who === 'trailing' && 'Only a side with fewer tokens may go All In.',
  }),
  allInRoll: whole({
    min: -LIMITS.number,
    max: LIMITS.number,
    default: 0,
    origin: 'ruling',
    label: 'All In roll',
    help: 'The modifier to an All In roll.',
    handout: (by) =>
      `It takes the place of an action and a bet${by === 0 ? '' : `, and adds ${signed(by)} to the roll`}.`,
  }),
  allInStake: choice({
    values: { matched: 'Smaller pile', everything: 'Whole pile' },
    default: 'matched',
    origin: 'ruling',
    label: 'All In stake',
    help: 'All In stakes the smaller pile, or each whole pile.',
    handout: (stake, rules) =>
      `Both sides stake ${stake === 'matched' ? 'the smaller of the two piles' : 'their own whole pile'}. If just one succeeds, ${rules.lossesTo === 'bank' ? 'the other loses its' : 'it takes the other’s'} stake.${hasCrits(rules) ? ' Crits pay as usual.' : ''}`,
  }),
  allInTie: choice({
    values: { reroll: 'Roll again', lose: 'Both lose', push: 'Push' },
    default: 'reroll',
    origin: 'ruling',
    label: 'All In tie',
    help: 'What follows if both succeed or both fail All In.',
    handout: (tie, rules) => {
      const level = hasCrits(rules) ? 'only crits pay' : 'no tokens move';
      return {
        reroll: `If both succeed or both fail, the dice are void and both roll again. If no dice could break the tie, ${level}.`,
        lose: `If both fail, both stakes go to the bank. If both succeed, ${level}.`,
        push: `If both succeed or both fail, ${level}.`,
      }[tie];
    },
  }),
  maxRounds: whole({
    min: 1,
    max: LIMITS.rounds,
    or: 'none',
    default: null,
    origin: 'house',
    label: 'Last round',
    help: 'After this round, the larger pile wins.',
    formOrder: 5,
    handout: (last) =>
      last !== null && `After ${counted(last, 'round')}, the larger pile wins. Level piles draw.`,
  }),
  actions: compound<Readonly<Record<string, Action>>>({
    default: {
      attack: { ...PLAIN_ACTION, roll: 1 },
      defend: { ...PLAIN_ACTION, roll: -1 },
      probe: { ...PLAIN_ACTION, shield: 'all' },
      'all-out-defence': { ...PLAIN_ACTION, roll: -1, shield: 1 },
      'all-out-attack': { ...PLAIN_ACTION, roll: 1, extra: 1 },
    },
    origin: 'original',
    label: 'Actions',
    help: 'What a side can pick. null removes one.',
  }),
};

export interface WagerRules extends ValuesOf<typeof WAGER_OPTIONS> {
  readonly system: 'wager';
}

/** The original rules, with the default of each ruling. */
export const WAGER_RULES: WagerRules = { system: 'wager', ...defaultsOf(WAGER_OPTIONS) };
