import * as z from 'zod';
import { SCENARIO } from '../files/format.ts';

/** For each entry. The marker keeps every trial's score, to compare entries in pairs. */
export const MAX_CHALLENGE_TRIALS = 10_000;
export const DEFAULT_CHALLENGE_TRIALS = 30;

/** In characters. */
export const MAX_AUTHOR = 200;

/** The `challenge` key of a scenario file. */
export const CHALLENGE = z.strictObject({
  metric: z.string().describe('What is scored: ticks, a metric, or one such as mean:alignment.'),
  best: z.enum(['low', 'high']),
  trials: z.int().min(1).max(MAX_CHALLENGE_TRIALS).optional().describe('For each entry.'),
  steps: z.int().min(1).optional().describe('The step limit of a trial.'),
  until: z.string().optional().describe('What finishes a trial, such as "piles<=10".'),
  goal: z
    .boolean()
    .optional()
    .describe('If false, a trial that runs all its steps is finished, goal or no goal.'),
  knows: z.enum(['bumper', 'memory', 'map']).optional().describe('The most that a robot may know.'),
  may: z
    .array(z.string())
    .max(100)
    .optional()
    .describe('The dotted paths of the parameters that an entry may set.'),
  program: z.boolean().optional().describe('If false, an entry only sets parameters.'),
  replaces: z.string().optional().describe("The rule that an entry's program takes over from."),
  work: z
    .number()
    .positive()
    .optional()
    .describe("A program's work in one trial, in billions: roughly seconds."),
  author: z.string().max(MAX_AUTHOR).optional().describe('In an entry: whose it is.'),
  scenario: SCENARIO.pick({
    seed: true,
    programs: true,
    params: true,
    placements: true,
    events: true,
  })
    .optional()
    .describe("The challenge's own scenario, where the rest of the file has been changed."),
});

export type ChallengeJson = z.infer<typeof CHALLENGE>;
