import * as z from 'zod';
import { resolvedFields } from '../../parsing/rows.js';
import { type Action, WAGER_OPTIONS, type WagerRules } from '../../systems/wager/options.js';
import { CRIT, FAILURE, SUCCESS } from '../../systems/wager/roll.js';
import type { Member, WagerChoice, WagerScenario, WagerSide } from '../../systems/wager/setup.js';
import type { Check, Voice, WagerEvent } from '../../systems/wager/state.js';
import type { Movement } from '../../systems/wager/tokens.js';
import { ACTION_TRAITS } from '../../systems/wager/traits.js';
import type { BetPrompt, WagerBoard, WagerSideView } from '../../systems/wager/view.js';
import {
  byName,
  type Fields,
  flag,
  int,
  objectOf,
  pair,
  result,
  side,
  terms,
  text,
  variantsOf,
} from './fields.js';

const system = z.literal('wager');

export const wagerChoice = objectOf<WagerChoice>({ action: text, bet: int.optional() });

export const wagerRules = objectOf<WagerRules>({
  system,
  ...resolvedFields(WAGER_OPTIONS, int),
  actions: byName(objectOf<Action>({ ...resolvedFields(ACTION_TRAITS, int), versus: byName(int) })),
});

export const wagerScenario = objectOf<WagerScenario>({
  system,
  title: text.nullable(),
  rules: wagerRules,
  sides: pair(
    objectOf<WagerSide>({
      name: text,
      stakes: text.nullable(),
      stat: int,
      statName: text.nullable(),
      tokens: int.nullable(),
      offence: int,
      defence: int,
      roleplay: int,
      members: z.array(objectOf<Member>({ name: text, stats: byName(int) })),
      tactics: z.literal('optimal').or(wagerChoice),
      deny: z.array(text),
    }),
  ),
});

export const wagerBoard: Fields<WagerBoard> = {
  system,
  rules: wagerRules,
  sides: pair(
    objectOf<WagerSideView>({
      name: text,
      stakes: text.nullable(),
      tokens: int,
      start: int,
      lowest: int,
      offence: int,
      defence: int,
      speaker: int.describe('The seat that speaks this round.'),
      stat: int,
      statName: text.nullable(),
      sheet: z.array(objectOf<WagerSideView['sheet'][number]>({ name: text, stat: int })),
      roleplay: int,
      choice: wagerChoice.nullable().describe('This round’s, once it is revealed or declared in the open.'),
      die: int.nullable(),
    }),
  ),
  canAmend: flag,
};

export const betPrompt = objectOf<BetPrompt>({
  kind: z.literal('bet'),
  id: text,
  seat: int,
  choices: z.array(wagerChoice).describe('Every legal choice.'),
  labels: z.array(text).describe('The words to show for each of `choices`.'),
});

const voice = objectOf<Voice>({
  member: int.nullable(),
  stat: int,
  statName: text.nullable(),
  roleplay: int,
});

export const wagerEvent = variantsOf<WagerEvent>({
  round: { round: int, piles: pair(int) },
  dice: { faces: pair(int) },
  reveal: { choices: pair(wagerChoice), stakes: pair(int).nullable() },
  checks: {
    checks: pair(
      objectOf<Check>({
        die: int,
        terms,
        total: int,
        voice,
        grade: z.literal([FAILURE, SUCCESS, CRIT]).describe('A failure, a success or a crit.'),
      }),
    ),
    rerolled: flag,
  },
  tokens: {
    movements: pair(
      objectOf<Movement>({ before: int, lost: int, won: int, extra: int, crit: int, after: int }),
    ),
    debts: pair(terms),
  },
  voice: { side, voice },
  bonus: { side, bonus: int },
  pile: { side, from: int, to: int },
  end: {
    result,
    ending: z.enum(['tokens', 'rounds', 'concession', 'called']),
    margin: z.object({ start: int, lowest: int }).nullable(),
  },
});
