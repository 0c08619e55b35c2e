import * as z from 'zod';
import { InputError, quoted, within } from '../core/errors.ts';
import { boundedNumber, wholeRange } from '../core/params/fields.ts';
import { listOf } from '../core/params/validate.ts';
import { MAX_TRIALS } from '../experiments/design.ts';
import { formatRange, parseRange } from '../experiments/study/ranges.ts';
import {
  DEFAULT_BUDGET,
  DEFAULT_SAMPLES,
  FEWEST_SAMPLES,
  GOALS,
  LEAST_BUDGET,
  MOST_BUDGET,
  type Study,
} from '../experiments/study/study.ts';

export const SAMPLES = boundedNumber(wholeRange(FEWEST_SAMPLES, MAX_TRIALS));
export const BUDGET = boundedNumber(wholeRange(LEAST_BUDGET, MOST_BUDGET));

const DATA = z.strictObject({
  ticks: listOf(z.int().min(0)),
  values: z
    .record(z.string(), listOf(z.number().nullable()))
    .describe('By metric, one for each tick.'),
});

/** The keys of `experiment` that make it a study. */
export const STUDY_SCHEMA = z.strictObject({
  ranges: z
    .record(z.string(), z.string())
    .optional()
    .describe('By dotted path, such as "0.1..0.5". They go with "sensitivity" or "optimize".'),
  sensitivity: z
    .strictObject({ samples: SAMPLES.optional() })
    .optional()
    .describe('Asks which of the ranges matter to the metric.'),
  optimize: z
    .strictObject({
      goal: z.enum(GOALS),
      budget: BUDGET.optional().describe('Trials in all.'),
      target: z.number().optional().describe('The mean that the goal "target" looks for.'),
      data: DATA.optional().describe('What the goal "fit" compares with.'),
    })
    .optional()
    .describe('Searches the ranges for the best setting.'),
});

type StudyJson = z.infer<typeof STUDY_SCHEMA>;

export function readStudy({ ranges: given, sensitivity, optimize }: StudyJson): Study | undefined {
  if (!given && !sensitivity && !optimize) return undefined;
  if (!sensitivity === !optimize) {
    throw new InputError('"ranges" go with either "sensitivity" or "optimize"');
  }
  const ranges = Object.entries(given ?? {}).map(([path, text]) =>
    within(`the range of ${quoted(path)}`, () => parseRange(path, text)),
  );
  if (ranges.length === 0) throw new InputError('"ranges": expected at least one');
  return optimize
    ? { kind: 'search', ranges, ...optimize, budget: optimize.budget ?? DEFAULT_BUDGET }
    : { kind: 'sensitivity', ranges, samples: sensitivity?.samples ?? DEFAULT_SAMPLES };
}

export function studyJson(study: Study): object {
  const ranges = Object.fromEntries(study.ranges.map((range) => [range.path, formatRange(range)]));
  if (study.kind === 'sensitivity') return { ranges, sensitivity: { samples: study.samples } };
  const { goal, budget, target, data } = study;
  return {
    ranges,
    optimize: { goal, budget, ...(target !== undefined && { target }), ...(data && { data }) },
  };
}
