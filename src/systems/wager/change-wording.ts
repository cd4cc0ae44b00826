import { signed } from '../../core/words.js';
import { bareKey } from '../../parsing/names.js';
import { betRange, critWords, hasCrits, type WagerRules } from './options.js';
import { actionEffects, actionTitle } from './wording.js';

function pile({ tokenDivisor, rounding }: WagerRules): string {
  const divided = tokenDivisor === 1 ? '' : ` divided by ${tokenDivisor}, rounded ${rounding}`;
  return `Each side starts with tokens equal to its stat${divided}.`;
}

function bets({ minBet, maxBet }: WagerRules): string {
  const small = minBet > 1 ? ` A pile below ${minBet} is bet whole.` : '';
  return `Each side makes a bet ${betRange(minBet, maxBet)}.${small}`;
}

function crits(rules: WagerRules): string {
  return hasCrits(rules) ? critWords(rules) : 'There are no crits.';
}

/** The handout's sentences for these options lean on those around them, or say nothing when one is turned off. */
const OPTION_WORDS: { readonly [Key in keyof WagerRules]?: (rules: WagerRules) => string | false } = {
  tokenDivisor: pile,
  rounding: pile,
  maxRoleplay: ({ maxRoleplay: most }) =>
    most > 0 ? `The GM may grant a role-play bonus of up to ${most}.` : 'There is no role-play bonus.',
  minBet: bets,
  maxBet: bets,
  order: ({ order }) =>
    order === 'roll-first'
      ? 'Both sides roll in the open first, and then pick their actions and bets.'
      : 'Both sides pick their actions and bets first, and then roll.',
  twentyFails: ({ twentyFails }) => !twentyFails && 'A die of 20 counts like any other.',
  critBelow: crits,
  critOn: crits,
  lowerWins: ({ lowerWins }) => !lowerWins && 'Both sides may succeed, whichever total is lower.',
  lossesTo: ({ lossesTo }) =>
    lossesTo === 'winner' && 'A side that succeeds takes the tokens that its opponent loses.',
  extraFrom: ({ extraFrom }) =>
    `An action’s extra tokens are paid by the ${extraFrom === 'bank' ? 'bank' : 'beaten side, and no shield saves them'}.`,
  cap: ({ cap }) => cap === null && 'A pile may grow without limit.',
  allIn: ({ allIn }) =>
    allIn !== 'trailing' && `${allIn === 'anyone' ? 'Either side' : 'Nobody'} may go All In.`,
  allInRoll: ({ allInRoll: by }) =>
    by === 0
      ? 'Going All In adds nothing to the roll.'
      : `Going All In adds ${signed(by)} to the roll, which makes it ${by > 0 ? 'harder' : 'easier'}.`,
  allInStake: ({ allInStake }) =>
    `When either goes All In, both sides stake ${allInStake === 'matched' ? 'the smaller of the two piles' : 'their own whole pile'}.`,
  allInTie: ({ allInTie }) =>
    ({
      reroll: 'When either goes All In, and both succeed or both fail, they roll again.',
      lose: 'When either goes All In, a tie is not rolled again, and if both fail, both stakes go to the bank.',
      push: 'When either goes All In, a tie is not rolled again, and both keep their stakes.',
    })[allInTie],
  maxRounds: ({ maxRounds }) => maxRounds === null && 'There is no last round.',
};

/** A change at these keys of the rules, in words that can be read out alone. Null if the handout's will do. */
export function describeWagerChange([first, name]: readonly string[], rules: WagerRules): string | null {
  if (first === 'actions' && name) {
    return Object.hasOwn(rules.actions, name)
      ? `${actionTitle(name)} is now: ${actionEffects(rules, name).join('; ')}.`
      : `Play without ${actionTitle(name)}.`;
  }
  const [, words] = Object.entries(OPTION_WORDS).find(([key]) => bareKey(key) === bareKey(first ?? '')) ?? [];
  return words?.(rules) || null;
}
