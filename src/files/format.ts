import * as z from 'zod';
import type { Edit } from '../core/document/change.ts';
import { SEED } from '../core/params/fields.ts';
import { MAX_PANES } from '../core/limits.ts';
import type { Settings } from '../core/params/paths.ts';
import { PACKED_STATE } from './packedState.ts';

/** The file format. It rises only when an older version would misread the new files. */
export const FORMAT = 2;

/** In characters. */
export const MAX_TITLE = 500;
export const MAX_DESCRIPTION = 5000;

export const MAX_PROGRAMS = 32;

/** It stands in paths and in CSV headings. */
const PROGRAM_NAME = z.string().regex(/^[a-z][a-z\d-]{0,49}$/);
const TICK = z.int().min(0);
const NAMED_VALUES = z.record(z.string(), z.unknown());

const PACKED_CHECKPOINT = z.strictObject({
  tick: TICK.describe('A pane that has finished stands behind the clock.'),
  editCount: TICK.optional().describe('How many of its events and edits the state includes.'),
  state: PACKED_STATE,
  history: PACKED_STATE.describe('The chart: a column of ticks, and one for each metric.'),
});

const RUN = z
  .strictObject({
    tick: TICK.describe('The step that it opens at.'),
    hashes: z
      .array(z.string())
      .max(MAX_PANES)
      .optional()
      .describe("Each pane's hash at that step."),
    panes: z
      .array(PACKED_CHECKPOINT)
      .max(MAX_PANES)
      .optional()
      .describe("Each pane's state at that step."),
    seal: z.string().describe('A hash of everything that the run follows from.'),
  })
  .describe('Written by Save. Delete it to edit the rest of the file.');

type EditJson = Omit<Edit, 'set' | 'act'> & {
  readonly set?: Settings;
  readonly act?: unknown;
  readonly steering?: string;
};

export function editSchema(action: z.ZodType): z.ZodType<EditJson> {
  return z
    .strictObject({
      tick: TICK.describe('Steps taken before the edit is made.'),
      set: NAMED_VALUES.optional().describe('New parameter values, by dotted path.'),
      act: action.optional(),
      steering: z.string().optional().describe('A stretch of play from this step on, packed.'),
      afterGoal: z.literal(true).optional().describe('The pane had just reached its goal.'),
      thisRunOnly: z.literal(true).optional().describe('A restart does not keep it.'),
      format1: z.literal(true).optional().describe('It is replayed by the rules of format 1.'),
    })
    .refine(
      ({ set, act, steering }) =>
        [set, act, steering].filter((part) => part !== undefined).length === 1,
      {
        error: 'expected either "set" or "act"',
      },
    );
}

interface PaneShape<P> {
  params: z.ZodOptional<z.ZodType<P>>;
  placements: z.ZodOptional<z.ZodArray>;
  events: z.ZodOptional<z.ZodArray>;
  edits: z.ZodOptional<z.ZodArray>;
}

export function paneShape<P>(
  params: z.ZodType<P>,
  action: z.ZodType,
  edit: z.ZodType,
): PaneShape<P> {
  return {
    params: params.optional(),
    placements: z.array(action).optional().describe('Changes by hand, made before the first step.'),
    events: z.array(edit).optional().describe('Changes that happen in every run, in order.'),
    edits: z.array(edit).optional().describe('What the user changed in a saved run, in order.'),
  };
}

/** The reader checks entries one at a time, so that a million faulty ones cost no more than one. */
const ANY_PANE = paneShape(NAMED_VALUES, z.unknown(), z.unknown());

export const PANE = z.strictObject({
  name: z.string().max(200).optional(),
  color: z
    .int()
    .min(0)
    .max(MAX_PANES - 1)
    .optional()
    .describe('Its place in the palette.'),
  ...ANY_PANE,
});

/** A scenario file, apart from what only its lab can check. */
export const SCENARIO = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal([1, FORMAT]).optional(),
  lab: z.string(),
  title: z.string().max(MAX_TITLE).optional(),
  description: z.string().max(MAX_DESCRIPTION).optional().describe('What to watch and try.'),
  seed: SEED.optional().describe('Without it, each run differs.'),
  speed: z
    .union([z.number().min(1), z.literal('max')])
    .optional()
    .describe('Steps a second in the page.'),
  programs: z
    .record(PROGRAM_NAME, z.string())
    .refine((programs) => Object.keys(programs).length <= MAX_PROGRAMS, {
      error: `the limit is ${MAX_PROGRAMS} programs`,
    })
    .optional()
    .describe("The source of users' rules, by the name that the parameters use, or of one model."),
  ...ANY_PANE,
  panes: z.array(PANE).min(1).max(MAX_PANES).optional(),
  experiment: z.unknown().optional(),
  lesson: NAMED_VALUES.optional(),
  challenge: NAMED_VALUES.optional(),
  assets: z.record(z.string(), PACKED_STATE).optional().describe('Imported data, by its hash.'),
  run: RUN.optional(),
});

export type ScenarioJson = z.infer<typeof SCENARIO>;
export type PaneJson = z.infer<typeof PANE>;
