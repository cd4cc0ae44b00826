import { capitalised, counted, number, signed } from '../../core/words.js';
import { originOfAction } from '../../scenario/glossary.js';
import type { WagerRules } from '../../systems/wager/options.js';
import { FAILURE, gradeCounts } from '../../systems/wager/roll.js';
import { actionEffects, actionTitle } from '../../systems/wager/wording.js';
import { house, MARKS, original, type Passage, ruling, stating } from './passage.js';

const STATS = [8, 10, 12, 14, 16, 18];

const TIES = {
  reroll:
    'If both succeed or both fail, the dice are void and both roll again. If no dice could break the tie, only crits pay.',
  lose: 'If both fail, both stakes go to the bank. If both succeed, only crits pay.',
  push: 'If both succeed or both fail, only crits pay.',
};

/** A wager's rules in words, with only what is in force. */
export function wagerPassages(rules: WagerRules): Passage[] {
  const actions = Object.values(rules.actions);
  const extras = actions.some(({ extra }) => extra > 0);
  const choose = stating(
    rules,
    'minBet',
    `Each side secretly picks an action and a bet, from ${rules.minBet} to its whole pile${rules.allIn === 'nobody' ? '' : ', or goes All In'}.${rules.minBet > 1 ? ` A pile below ${rules.minBet} is bet whole.` : ''} Reveal together.`,
  );
  const allIn: Passage = {
    title: 'All In',
    clauses: [
      rules.allIn === 'trailing' && house('Only a side with fewer tokens may go All In.'),
      stating(
        rules,
        'allInRoll',
        `It takes the place of an action and a bet${rules.allInRoll === 0 ? '' : `, and adds ${signed(rules.allInRoll)} to the roll`}.`,
      ),
      ruling(
        `Both sides stake ${rules.allInStake === 'matched' ? 'the smaller of the two piles' : 'their own whole pile'}. If just one succeeds, it takes the other’s stake. Crits pay as usual.`,
      ),
      ruling(
        'The opponent’s action still changes its own roll, but does nothing else. Offence and defence don’t count.',
      ),
      ruling(TIES[rules.allInTie]),
    ],
  };
  return [
    {
      title: 'Setting up',
      clauses: [
        original('Each side says what happens if it wins, and picks a stat.'),
        stating(
          rules,
          'tokenDivisor',
          `Its pile of tokens is that stat${rules.tokenDivisor === 1 ? '' : ` divided by ${rules.tokenDivisor}`}.`,
        ),
        rules.tokenDivisor > 1 && ruling(`Round ${rules.rounding}, to at least 1.`),
        ruling(
          'It may roll against another stat in a later round, if the story explains it. The pile stays as it is.',
        ),
        house('A party shares one pile. One member speaks each round, with one of their own stats.'),
      ],
    },
    {
      title: 'A round',
      numbered: true,
      clauses: [
        stating(
          rules,
          'maxRoleplay',
          `Each side says what it does.${rules.maxRoleplay > 0 ? ` The GM may grant a role-play bonus of up to ${rules.maxRoleplay}.` : ''}`,
        ),
        ...(rules.order === 'roll-first'
          ? [ruling('Each side rolls a d20, in the open.'), choose]
          : [choose, original('Each side rolls a d20.')]),
        original('Tokens move, for both sides at once.'),
      ],
    },
    {
      title: 'Actions',
      clauses: [],
      wordy: true,
      table: [
        ['Action', 'Effect'],
        ...Object.keys(rules.actions).map((name) => [
          actionTitle(name) + MARKS[originOfAction(rules, name)],
          capitalised(actionEffects(rules, name).join('; ')),
        ]),
      ],
    },
    {
      title: 'The roll',
      clauses: [
        original('Low is good. The total is the die, plus the action’s modifiers, less any role-play bonus.'),
        rules.twentyFails && house('A die of 20 always fails.'),
        stating(
          rules,
          'critBelow',
          `A ${rules.critOn === 'natural' ? 'die' : 'total'} below ${number(rules.critBelow)} is a crit.`,
        ),
        ruling(
          `A crit always succeeds, and so does a total ${rules.success === 'below' ? 'below' : 'at or below'} the stat. Anything else fails.`,
        ),
      ],
      table: [
        ['Stat', ...STATS.map(String)],
        [
          'Plain roll succeeds',
          ...STATS.map((stat) => `${(20 - gradeCounts(rules, 0, stat)[FAILURE]) * 5}%`),
        ],
      ],
    },
    {
      title: 'Moving tokens',
      clauses: [
        original('A side that succeeds loses nothing. A side that fails owes its bet.'),
        actions.some(({ presses }) => presses) &&
          house(
            'If the opponent succeeded with an action that takes the larger bet, it owes the larger of the two.',
          ),
        house('If the opponent succeeded, add its offence, less your own defence, where sides have them.'),
        actions.some(({ shield }) => shield !== 0) &&
          original('Then take off what your action saves on a failure, down to 0.'),
        extras &&
          rules.extraFrom === 'opponent' &&
          house('If the opponent succeeded, add its action’s extra tokens. Nothing saves those.'),
        original('If the opponent succeeded, it takes what you lose.'),
        ruling('If both fail, it goes to the bank. Nobody loses more than their pile.'),
        extras &&
          rules.extraFrom === 'bank' &&
          ruling('The bank pays an action’s extra tokens when it succeeds and the opponent fails.'),
        original('A crit gains one token from the bank, whatever the other side rolled.'),
        rules.cap !== null &&
          house(`After the round, a pile above ${rules.cap} is cut down to ${rules.cap}.`),
      ],
    },
    ...(rules.allIn === 'nobody' ? [] : [allIn]),
    {
      title: 'The end',
      clauses: [
        original('A side with no tokens loses, and the winner’s stakes come true.'),
        ruling('If both piles are empty, it is a draw. A side may also concede.'),
        rules.maxRounds !== null &&
          house(`After ${counted(rules.maxRounds, 'round')}, the larger pile wins. Level piles draw.`),
      ],
    },
  ];
}
