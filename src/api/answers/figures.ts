import * as z from 'zod';
import type { Fate, Finding, Lengths, Odds } from '../../figures/report.js';
import type { AdviceAnswer, OddsAnswer } from '../types.js';
import { flag, int, number, objectOf, pair, side, text } from './fields.js';
import { choice } from './view.js';

type SideAdvice = AdviceAnswer['choices'][number];

const revision = int.describe('That of the view which the figures are for.');
const notes = z.array(objectOf<Finding>({ code: text, text, side: side.optional() }));

const fate = objectOf<Fate>({
  side,
  name: text,
  count: int,
  health: z.array(objectOf<Fate['health'][number]>({ level: text, chance: number })),
});

export const oddsShape = objectOf<OddsAnswer>({
  revision,
  odds: objectOf<Odds>({
    method: z.enum(['exact', 'solved', 'simulated']),
    score: number,
    first: number,
    second: number,
    draw: number,
    stalemate: number,
    rounds: number.nullable(),
    bounds: pair(number)
      .optional()
      .describe('On the score: proved when solved, a 95% interval when simulated.'),
    workingCap: int.optional(),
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

export const adviceShape = objectOf<AdviceAnswer>({
  revision,
  choices: z.array(
    objectOf<SideAdvice>({
      side,
      mix: z.array(
        objectOf<SideAdvice['mix'][number]>({ choice, label: text, probability: number, cost: number }),
      ),
    }),
  ),
  notes,
});
