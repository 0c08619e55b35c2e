import * as z from 'zod';
import { CHALLENGE } from '../challenges/schema.ts';
import type { Lab } from '../core/lab.ts';
import { MAX_PANES } from '../core/limits.ts';
import { EXPERIMENT_SCHEMA } from './experiment.ts';
import { LABS } from '../labs/all.ts';
import { WRITTEN_LESSON } from '../lessons/lesson.ts';
import { editSchema, PANE, paneShape, SCENARIO } from './format.ts';

/** What a file of one lab may hold, beyond what every file may. */
function labSchema(lab: Lab): z.ZodType {
  const pane = paneShape(lab.params, lab.actions.schema, editSchema(lab.actions.schema));
  return SCENARIO.extend({
    lab: z.literal(lab.name),
    ...pane,
    panes: z.array(PANE.extend(pane)).min(1).max(MAX_PANES).optional(),
    experiment: EXPERIMENT_SCHEMA.optional(),
    lesson: WRITTEN_LESSON.optional(),
    challenge: CHALLENGE.optional(),
  }).meta({ title: lab.title });
}

/** Programs add rules and sliders, so only the compiler can check such a file's parameters. */
const WITH_PROGRAMS = SCENARIO.required({ programs: true })
  .extend({
    lab: z.enum(LABS.flatMap(({ name, needsProgram }) => (needsProgram ? [] : name))),
    experiment: EXPERIMENT_SCHEMA.optional(),
    lesson: WRITTEN_LESSON.optional(),
    challenge: CHALLENGE.optional(),
  })
  .meta({ title: 'With programs' });

/** The JSON Schema of scenario and experiment files, as `public/scenario.schema.json` has it. */
export function scenarioSchema(): z.core.JSONSchema.BaseSchema {
  const schema = z
    .union([...LABS.map(labSchema), WITH_PROGRAMS])
    .meta({ title: 'An Emergence Lab scenario' });
  return z.toJSONSchema(schema, { io: 'input', reused: 'ref' });
}
