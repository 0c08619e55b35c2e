// What a user does to a running model. The view imports this, so it must not load the compiler.
import type { LabActions, Params } from '../../../core/lab.ts';
import { eachCellNearLine } from '../../../core/maths/geometry.ts';
import { counted, labelOf } from '../../../core/text/words.ts';
import { MAX_AGENTS } from '../../../programs/limits.ts';
import type { GridSize, Program } from '../../../programs/program.ts';
import { actionSchema, type AgentName, type ModelAction } from './actionSchema.ts';
import { type AgentPlace, findAgent, gridOf, kindsOf, type ModelWorld } from './world.ts';

export { canHold, MAX_BRUSH_RADIUS } from './actionSchema.ts';
export type { AgentName, ModelAction };

type ActionOf<Type> = Extract<ModelAction, { type: Type }>;

/** What an action calls the agent with this id. */
export function agentName({ tagged }: ModelWorld, id: number): AgentName {
  for (const [tag, each] of tagged) if (each === id) return { tag };
  return id;
}

/** The tag for the next agent that is added by hand to these worlds. */
export function freshTag(...worlds: readonly ModelWorld[]): number {
  let next = 0;
  for (const { tagged } of worlds) for (const tag of tagged.keys()) next = Math.max(next, tag + 1);
  return next;
}

function placesOf(world: ModelWorld, names: readonly AgentName[]): AgentPlace[] {
  const byHand = new Set(world.tagged.values());
  return names.flatMap((name) => {
    const id = typeof name === 'number' ? name : world.tagged.get(name.tag);
    return (id !== undefined && !(id === name && byHand.has(id)) && findAgent(world, id)) || [];
  });
}

function paint({ program, instance }: ModelWorld, action: ActionOf<'paint'>): void {
  const { x, y, to = action, radius } = action;
  const { width, height } = instance.grid;
  const cells: number[] = [];
  // Half a cell is the least that leaves no gaps in a slanting line.
  const reach = Math.max(radius, 0.5);
  eachCellNearLine([width, height], [x, y], [to.x, to.y], reach, (column, row) =>
    cells.push(row * width + column),
  );
  instance.setField(gridOf(program).name, action.field, cells, action.value);
}

function isInside({ width, height }: GridSize, { x, y }: { x: number; y: number }): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

function add({ program, instance, tagged }: ModelWorld, action: ActionOf<'add'>): void {
  const { kind, x, y, heading, fields = {}, tag } = action;
  const living = kindsOf(program).reduce(
    (sum, { name }) => sum + instance.crowd(name).handles.length,
    0,
  );
  if (!isInside(instance.grid, action) || living >= MAX_AGENTS) return;
  const handle = instance.addAgent(kind);
  instance.moveAgent(kind, handle, x, y, heading);
  for (const [field, value] of Object.entries(fields))
    instance.setField(kind, field, [handle], value);
  if (tag !== undefined) tagged.set(tag, instance.crowd(kind).id[handle]);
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
    case 'press':
      return instance.act(program.actions.findIndex(({ name }) => name === action.action));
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

const isTagged = (name: AgentName): boolean => typeof name !== 'number';

/**
 * All that is done before the first step is part of the start. Later, only paint and agents added by
 * hand are: the model's own agents have moved on, or were not there at the start.
 */
function isPlacement(action: ModelAction, tick: number): boolean {
  if (tick === 0 || action.type === 'paint' || action.type === 'add') return true;
  if (action.type === 'press') return false;
  return action.type === 'move' ? isTagged(action.agent) : action.agents.some(isTagged);
}

function placedPart(action: ModelAction): ModelAction {
  if (action.type !== 'remove' || action.agents.every(isTagged)) return action;
  return { ...action, agents: action.agents.filter(isTagged) };
}

export function actionsOf(program: Program): LabActions<Params, ModelWorld, ModelAction> {
  return { schema: actionSchema(program), apply, describe, isPlacement, placedPart };
}
