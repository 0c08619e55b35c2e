import * as z from 'zod';
import { quoted } from '../../../core/errors.ts';
import { MAX_AGENTS, MAX_GRID_SIDE, MAX_TEXT_LENGTH } from '../../../programs/limits.ts';
import type { FieldValue, OwnerInfo, Program, ValueSort } from '../../../programs/program.ts';
import { gridOf, kindsOf } from './world.ts';

export const MAX_BRUSH_RADIUS = 100;

const coordinate = z
  .number()
  .min(-MAX_BRUSH_RADIUS)
  .max(MAX_GRID_SIDE + MAX_BRUSH_RADIUS);
const point = { x: coordinate, y: coordinate };
const cell = { x: coordinate.int(), y: coordinate.int() };
// A file cannot hold −0, so it must not reach a field either.
const number = z.number().overwrite((value) => value + 0);
const fieldValue = z.union([number, z.boolean(), z.string().max(MAX_TEXT_LENGTH)]);
const tag = z.int().min(0).max(1e15);

/**
 * How an action names an agent. An agent that was added by hand has a tag, because its id would
 * change with a restart. Any other is named by its id.
 */
const agent = z.union([z.int().min(0), z.strictObject({ tag })]);

/** The actions of all models, whatever their names. */
export const ANY_ACTION = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('paint'),
    field: z.string(),
    value: fieldValue,
    ...cell,
    to: z
      .strictObject(cell)
      .optional()
      .describe('Where the brush is dragged to, in a straight line.'),
    radius: z.number().min(0).max(MAX_BRUSH_RADIUS).default(0).describe('In cells; 0 is one cell.'),
  }),
  z.strictObject({
    type: z.literal('add'),
    kind: z.string(),
    ...point,
    heading: number.optional().describe('Random, unless given.'),
    fields: z
      .record(z.string(), fieldValue)
      .optional()
      .describe("In place of the kind's starting values."),
    tag: tag.optional().describe('What later actions call this agent.'),
  }),
  z.strictObject({ type: z.literal('move'), agent, ...point }),
  z.strictObject({ type: z.literal('remove'), agents: z.array(agent).max(MAX_AGENTS) }),
  z.strictObject({ type: z.literal('press'), action: z.string() }),
]);

export type ModelAction = z.output<typeof ANY_ACTION>;
export type AgentName = z.output<typeof agent>;

export function canHold({ holds }: OwnerInfo, field: string, value: FieldValue): boolean {
  return holds.get(field)?.some((sort) => sort === typeof value) ?? false;
}

const SORTS: Readonly<Record<ValueSort, string>> = {
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
};

function unknownName(noun: string, name: string, names: readonly string[]): string | undefined {
  if (names.includes(name)) return undefined;
  return `the model has no ${noun} ${quoted(name)}${names.length > 0 ? `; it has ${names.join(', ')}` : ''}`;
}

function misfitValue(owner: OwnerInfo, field: string, value: FieldValue): string | undefined {
  const sorts = owner.holds.get(field);
  if (!sorts) return unknownName('field', field, owner.fields);
  if (canHold(owner, field, value)) return undefined;
  return sorts.length > 0
    ? `${field} holds ${sorts.map((sort) => SORTS[sort]).join(' or ')}, not ${quoted(value)}`
    : `${field} holds no number, text or true or false, so it cannot be set by hand`;
}

/** Why the action is none of this model's, if it is not. */
function misfit(program: Program, action: ModelAction): string | undefined {
  if (action.type === 'paint') return misfitValue(gridOf(program), action.field, action.value);
  if (action.type === 'press')
    return unknownName(
      'action',
      action.action,
      program.actions.map(({ name }) => name),
    );
  if (action.type !== 'add') return undefined;
  const kinds = kindsOf(program);
  const kind = kinds.find(({ name }) => name === action.kind);
  if (!kind)
    return unknownName(
      'kind',
      action.kind,
      kinds.map(({ name }) => name),
    );
  return Object.entries(action.fields ?? {})
    .map((entry) => misfitValue(kind, ...entry))
    .find(Boolean);
}

export function actionSchema(program: Program): z.ZodType<ModelAction> {
  return ANY_ACTION.superRefine((action, context) => {
    const problem = misfit(program, action);
    if (problem) context.addIssue(problem);
  });
}
