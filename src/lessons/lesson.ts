// The `lesson` key of a scenario file. Whatever the editor can make is valid here, so that a
// half-written lesson is autosaved and opens again. `problems.ts` says what is still missing.
import * as z from 'zod';
import type { LabDocument } from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import { listOf, validate } from '../core/params/validate.ts';
import { MAX_TITLE, SCENARIO } from '../files/format.ts';
import { teachingOf } from '../files/teaching.ts';

export const MAX_STEPS = 100;
/** In characters. */
export const MAX_TEXT = 20_000;
export const MAX_LINE = 500;
/** Of a step's controls, a question's choices, or a goal's conditions. */
export const MAX_ENTRIES = 30;
/** The furthest step of a run that a set-up, a goal or an answer may name. */
export const MAX_TICK = 1_000_000_000;

const ID = z.string().regex(/^[\w-]{1,50}$/, { error: 'expected up to 50 letters, digits or -' });
const LINE = z.string().max(MAX_LINE);
export const TICK = z.int().min(0).max(MAX_TICK);

export const SETUP = SCENARIO.pick({
  seed: true,
  speed: true,
  programs: true,
  params: true,
  placements: true,
  events: true,
  edits: true,
  panes: true,
}).extend({ tick: TICK.optional().describe('The step that the run stands at.') });

const QUESTION = z.strictObject({
  prompt: LINE,
  type: z.enum(['text', 'number', 'choice']).default('text'),
  choices: listOf(LINE).max(MAX_ENTRIES).optional(),
  unit: LINE.optional(),
  prediction: z.boolean().optional().describe('The run waits until the answer has been fixed.'),
});

const CONDITION = z.strictObject({
  metric: LINE,
  is: z.enum(['>=', '<=']),
  value: z.number(),
});

const GOAL = z.strictObject({
  conditions: listOf(CONDITION).min(1).max(MAX_ENTRIES).describe('All must hold in one pane.'),
  when: z.enum(['by', 'at']).describe('At any step up to "tick", or at that very step.'),
  tick: TICK,
  fromStart: z.boolean().optional().describe('Judge the final settings, run again from step 0.'),
});

export const FREEDOMS = ['tools', 'seed', 'panes', 'code'] as const;

const STEP = z.strictObject({
  id: ID.optional().describe('Ties answers to the step. Without it, its number does.'),
  title: LINE.default(''),
  text: z.string().max(MAX_TEXT).default('').describe('In Markdown.'),
  setup: SETUP.optional().describe('Without it, the step goes on with the world before it.'),
  controls: listOf(LINE).max(MAX_ENTRIES).optional().describe('Parameters to show, by path.'),
  lock: z.boolean().optional().describe('Only "controls" and "allow" may change the world.'),
  allow: listOf(z.enum(FREEDOMS)).max(FREEDOMS.length).optional(),
  hideRules: z
    .boolean()
    .optional()
    .describe('Switches off How it works and Code, which state the rules.'),
  question: QUESTION.optional(),
  goal: GOAL.optional(),
});

const RESPONSE = z.strictObject({
  step: ID,
  answer: z.string().max(MAX_TEXT).optional(),
  fixed: z.boolean().optional().describe('A prediction that can no longer be changed.'),
  run: SETUP.optional().describe('The run that the answer refers to.'),
  attempt: z
    .strictObject({ run: SETUP, met: z.boolean(), summary: z.string().max(MAX_TEXT) })
    .optional()
    .describe('The run that was checked against the goal. Marking checks it again.'),
  savedAt: z.number().describe('Milliseconds since 1970.'),
});

export const SHEET = z.strictObject({ name: LINE, responses: listOf(RESPONSE) });

/** As a person may write it. `readLesson` fills in the rest. */
export const WRITTEN_LESSON = z.strictObject({
  id: ID.optional().describe("With the title, it ties students' answers to the lesson."),
  title: z.string().max(MAX_TITLE).optional(),
  steps: listOf(STEP).min(1).max(MAX_STEPS),
  assets: SCENARIO.shape.assets,
  at: ID.optional().describe("The step that the file's own world belongs to."),
  handIn: SHEET.optional().describe("Written by Hand in: a student's answers."),
});

const LESSON = WRITTEN_LESSON.required({ id: true, title: true }).extend({
  steps: listOf(STEP.required({ id: true })),
});

export type Lesson = z.infer<typeof LESSON>;
export type Step = Lesson['steps'][number];
/** A scenario of the lesson's lab, and the step that it stands at. */
export type Setup = z.infer<typeof SETUP>;
export type Question = z.infer<typeof QUESTION>;
export type Goal = z.infer<typeof GOAL>;
export type Condition = z.infer<typeof CONDITION>;
export type Freedom = (typeof FREEDOMS)[number];
/** What a student has done in one step. */
export type Response = z.infer<typeof RESPONSE>;
/** One student's work on one lesson. */
export type Sheet = z.infer<typeof SHEET>;

const parsed = new WeakMap<object, Lesson>();

/** The lesson as a document carries it. `lessonOf` gives this very object back. */
export function carried(lesson: Lesson): { readonly lesson: Lesson } {
  parsed.set(lesson, lesson);
  return { lesson };
}

/** The lesson of a document that `readLesson` or the editor made. */
export function lessonOf(document: LabDocument): Lesson {
  const json = teachingOf(document).lesson;
  if (!json) throw new InputError('this scenario has no lesson');
  const lesson = parsed.get(json) ?? validate(LESSON, json, 'lesson');
  parsed.set(json, lesson);
  return lesson;
}

/** "3. Two robots", or "Step 3" for a step with no title. */
export function stepName({ steps }: Lesson, index: number): string {
  const title = steps[index].title.trim();
  return title ? `${index + 1}. ${title}` : `Step ${index + 1}`;
}

export function responseTo({ responses }: Sheet, { id }: Step): Response | undefined {
  return responses.find(({ step }) => step === id);
}

export function isAnswered(response: Response | undefined): boolean {
  return Boolean(response?.answer?.trim());
}
