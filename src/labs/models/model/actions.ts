// What a user does to a running model. The view imports this, so it must not load the compiler.
import * as z from 'zod';
import type { LabActions, Params } from '../../../core/lab.ts';
import { squaredDistanceToLine } from '../../../core/maths/geometry.ts';
import { counted, labelOf } from '../../../core/text/words.ts';
import { MAX_AGENTS, MAX_GRID_SIDE, MAX_TEXT_LENGTH } from '../../../programs/limits.ts';
import type { FieldValue, GridSize, OwnerInfo } from '../../../programs/program.ts';
import { type AgentPlace, findAgent, gridOf, kindsOf, type ModelWorld } from './world.ts';

export const MAX_BRUSH_RADIUS = 100;

const coordinate = z
  .number()
  .min(-MAX_BRUSH_RADIUS)
  .max(MAX_GRID_SIDE + MAX_BRUSH_RADIUS);
const point = { x: coordinate, y: coordinate };
const cell = { x: coordinate.int(), y: coordinate.int() };
const fieldValue = z.union([z.number(), z.boolean(), z.string().max(MAX_TEXT_LENGTH)]);
const tag = z.int().min(0);

/**
 * One that was added by hand goes by its tag, since its id depends on when it was added and so
 * changes with a restart. All others go by their id.
 */
const agent = z.union([z.int().min(0), z.strictObject({ tag })]);

const ACTIONS = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('paint'),
    field: z.string(),
    value: fieldValue,
    ...cell,
    /** Where the brush is dragged to, in a straight line. */
    to: z.strictObject(cell).optional(),
    /** In cells. A radius of 0 is one cell. */
    radius: z.number().min(0).max(MAX_BRUSH_RADIUS).default(0),
  }),
  z.strictObject({
    type: z.literal('add'),
    kind: z.string(),
    ...point,
    /** Random, unless given. */
    heading: z.number().optional(),
    /** In place of the kind's starting values. */
    fields: z.record(z.string(), fieldValue).optional(),
    tag: tag.optional(),
  }),
  z.strictObject({ type: z.literal('move'), agent, ...point }),
  z.strictObject({ type: z.literal('remove'), agents: z.array(agent).max(MAX_AGENTS) }),
  z.strictObject({ type: z.literal('press'), action: z.string() }),
]);

export type ModelAction = z.output<typeof ACTIONS>;
export type AgentName = z.output<typeof agent>;
type ActionOf<Type> = Extract<ModelAction, { type: Type }>;

/** What an action calls the agent with this id. */
export function agentName({ tagged }: ModelWorld, id: number): AgentName {
  for (const [tag, each] of tagged) if (each === id) return { tag };
  return id;
}

/** The tag for the next agent that is added by hand. */
export function freshTag({ tagged }: ModelWorld): number {
  let next = 0;
  for (const tag of tagged.keys()) next = Math.max(next, tag + 1);
  return next;
}

export function canHold({ holds }: OwnerInfo, field: string, value: FieldValue): boolean {
  return holds.get(field)?.some((sort) => sort === typeof value) ?? false;
}

function placesOf(world: ModelWorld, names: readonly AgentName[]): AgentPlace[] {
  const byHand = new Set(world.tagged.values());
  return names.flatMap((name) => {
    const id = typeof name === 'number' ? name : world.tagged.get(name.tag);
    return (id !== undefined && !(id === name && byHand.has(id)) && findAgent(world, id)) || [];
  });
}

function* cellsUnder(
  { x, y, to = { x, y }, radius }: ActionOf<'paint'>,
  { width, height }: GridSize,
): Generator<number> {
  // Half a cell is the least that leaves no gaps in a slanting line.
  const reach = Math.max(radius, 0.5);
  const span = (from: number, end: number, size: number): [number, number] => [
    Math.max(0, Math.ceil(Math.min(from, end) - reach)),
    Math.min(size - 1, Math.floor(Math.max(from, end) + reach)),
  ];
  const [[left, right], [bottom, top]] = [span(x, to.x, width), span(y, to.y, height)];
  for (let row = bottom; row <= top; row++) {
    for (let column = left; column <= right; column++) {
      const squared = squaredDistanceToLine(column - x, row - y, to.x - x, to.y - y);
      if (squared <= reach * reach) yield row * width + column;
    }
  }
}

function paint({ program, instance }: ModelWorld, action: ActionOf<'paint'>): void {
  const { field, value } = action;
  const grid = gridOf(program);
  if (canHold(grid, field, value))
    instance.setField(grid.name, field, cellsUnder(action, instance.grid), value);
}

function isInside({ width, height }: GridSize, { x, y }: { x: number; y: number }): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

function add({ program, instance, tagged }: ModelWorld, action: ActionOf<'add'>): void {
  const kinds = kindsOf(program);
  const kind = kinds.find(({ name }) => name === action.kind);
  const living = kinds.reduce((sum, { name }) => sum + instance.crowd(name).handles.length, 0);
  if (!kind || !isInside(instance.grid, action) || living >= MAX_AGENTS) return;
  const handle = instance.addAgent(kind.name);
  instance.moveAgent(kind.name, handle, action.x, action.y, action.heading);
  for (const [field, value] of Object.entries(action.fields ?? {})) {
    if (canHold(kind, field, value)) instance.setField(kind.name, field, [handle], value);
  }
  if (action.tag !== undefined) tagged.set(action.tag, instance.crowd(kind.name).id[handle]);
}

function remove(world: ModelWorld, { agents }: ActionOf<'remove'>): void {
  // A removal can renumber the handles of every kind, so each kind's are found afresh.
  for (const { name } of kindsOf(world.program)) {
    const handles = placesOf(world, agents).flatMap(({ kind, handle }) =>
      kind === name ? handle : [],
    );
    world.instance.removeAgents(name, handles);
  }
}

function apply(world: ModelWorld, action: ModelAction): void {
  const { program, instance } = world;
  instance.resume();
  switch (action.type) {
    case 'paint':
      return paint(world, action);
    case 'add':
      return add(world, action);
    case 'move':
      for (const { kind, handle } of placesOf(world, [action.agent]))
        instance.moveAgent(kind, handle, action.x, action.y);
      return;
    case 'remove':
      return remove(world, action);
    case 'press': {
      const index = program.actions.findIndex(({ name }) => name === action.action);
      if (index >= 0) instance.act(index);
    }
  }
}

function describe(action: ModelAction): string {
  switch (action.type) {
    case 'paint':
      return `Paint ${action.field} ${action.value}`;
    case 'add':
      return `Add to ${action.kind}`;
    case 'move':
      return 'Move an agent';
    case 'remove':
      return `Remove ${counted(action.agents.length, 'agent')}`;
    case 'press':
      return labelOf(action.action);
  }
}

/**
 * All that is done before the first step is part of the start. Later, only paint and agents added by
 * hand are: the model's own agents have moved on, or were not there at the start.
 */
function isPlacement(action: ModelAction, tick: number): boolean {
  if (tick === 0 || action.type === 'paint' || action.type === 'add') return true;
  if (action.type === 'press') return false;
  const names = action.type === 'move' ? [action.agent] : action.agents;
  return names.some((name) => typeof name !== 'number');
}

export const actions: LabActions<Params, ModelWorld, ModelAction> = {
  schema: ACTIONS,
  apply,
  describe,
  isPlacement,
};
