import * as z from 'zod';
import { label, list, mapping } from '../../parsing/shapes.js';

export const MOST_GOALS = 500;
const MOST_SETTINGS = 200;

/** A list of PATH=VALUE settings. A single one needs no brackets. */
function settings(form: string): z.ZodType<string[]> {
  const text = z.string(`Write this as ${form}, with an equals sign, and in quotes if it has a colon in it.`);
  return z.preprocess(
    (value) => (typeof value === 'string' ? [value] : value),
    list(text, 0, MOST_SETTINGS, 'paths'),
  );
}

export const goalShape = mapping({
  $schema: z.string().optional(),
  system: label.optional(),
  title: label.optional(),
  scenario: z
    .string('Give an example’s name or a path.')
    .optional()
    .describe('An example, or the path of a scenario file.'),
  rules: z.unknown().optional(),
  sides: z.unknown().optional(),
  set: settings('PATH=VALUE').optional().describe('Changes to the scenario, each as PATH=VALUE.'),
  each: settings('PATH=VALUES')
    .optional()
    .describe('One or two of PATH=VALUES. The goal must hold for every combination.'),
  gap: z
    .unknown()
    .optional()
    .describe('Keeps the combinations whose first value is above the second by this range.'),
  want: z.unknown().optional().describe('A range for each measure, such as first: 40%..60%.'),
});

export const goalsShape = mapping({
  $schema: z.string().optional(),
  title: label.optional(),
  rules: z.unknown().optional().describe('These replace each scenario’s own rules.'),
  goals: list(z.unknown(), 1, MOST_GOALS, 'goals'),
  vary: settings('PATH=VALUES')
    .optional()
    .describe('The changes to try, each as PATH=VALUES, in place of the usual ones.'),
});
