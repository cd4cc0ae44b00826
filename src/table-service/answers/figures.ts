import * as z from 'zod';
import type { Advice } from '../../analysis/advise.js';
import type { Fate, Finding, Lengths, Losses, Odds } from '../../shared-analysis/report.js';
import type { DataOf } from '../data-of.js';
import { flag, int, number, objectOf, pair, side, text } from './fields.js';
import { choice } from './view.js';

type SideAdvice = Advice['choices'][number];

const revision = int.describe('That of the view which the figures are for.');
const method = z.enum(['exact', 'solved', 'simulated']);
const notes = z.array(objectOf<Finding>({ code: text, text, side: side.optional() }));

const fate = objectOf<Fate>({
  side,
  name: text,
  count: int,
  endurance: int.optional(),
  health: z.array(
    objectOf<Fate['health'][number]>({ level: text, chance: number, statuses: z.array(text).optional() }),
  ),
});

export const oddsShape = z.object({
  revision,
  odds: objectOf<Odds>({
    method,
    score: number,
    first: number,
    second: number,
    draw: number,
    stalemate: number,
    rounds: number.nullable(),
    sides: pair(objectOf<Losses>({ anyOut: number, anyDead: number, meanOut: number, fled: number }))
      .optional()
      .describe('What a skirmish costs each side, among those who are standing now.'),
    bounds: pair(number)
      .optional()
      .describe('On the score: proved when solved, a 95% interval when simulated.'),
    workingCap: int.optional(),
    capExact: z.boolean().optional(),
    capSettled: flag.optional(),
    games: int.optional(),
    cutOff: int.optional(),
    seed: number.optional(),
    fractions: objectOf<NonNullable<Odds['fractions']>>({
      score: text,
      first: text,
      second: text,
      draw: text,
      stalemate: text,
      rounds: text.nullable(),
    }).optional(),
    lengths: objectOf<Lengths>({ chances: z.array(number), longer: number }).optional(),
    fighters: z.array(fate).optional(),
    notes,
  }),
});

export const adviceShape = z.object({
  revision,
  /** For each side with a choice to make. A player is given only their own side's. */
  choices: z.array(
    objectOf<SideAdvice>({
      side,
      mix: z.array(
        objectOf<SideAdvice['mix'][number]>({
          choice,
          label: text,
          probability: number,
          cost: number,
          error: number
            .optional()
            .describe(
              'When simulated: how far the luck of the dice may have moved the cost. Best play may differ by more.',
            ),
        }),
      ),
    }),
  ),
  notes,
  method: method.optional().describe('Left out when there is nothing to choose.'),
  score: number
    .optional()
    .describe('When simulated: the first side’s, in the games that began with the choice that is advised.'),
  bounds: pair(number).optional().describe('When simulated: the 95% interval on that score.'),
  games: int.optional(),
  seed: number.optional(),
});

export type OddsAnswer = DataOf<typeof oddsShape>;
export type AdviceAnswer = DataOf<typeof adviceShape>;
