import { CirclePlus, Eraser, Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { squaredDistanceToLine } from '../../../../core/maths/geometry.ts';
import { labelOf } from '../../../../core/text/words.ts';
import type { Tool } from '../../../../kit/labView.ts';
import { OptionControl } from '../../../../kit/OptionControl.tsx';
import { type ChoiceOption, optionValue, useOption } from '../../../../kit/options.ts';
import { distance, nearest } from '../../../../kit/picking.ts';
import type { FieldValue, OwnerInfo, Program } from '../../../../programs/program.ts';
import { activeSlot, type Point } from '../../../../store/store.ts';
import { agentName, freshTag, type ModelAction } from '../../model/actions.ts';
import { kindsOf, type ModelWorld } from '../../model/world.ts';
import { fieldsOf } from '../fields.ts';
import { agentAt } from '../inspect.ts';
import { isModelWorld, useProgram } from '../shownModel.ts';
import { FieldSetting, settingOf } from './fieldSetting.tsx';

type ModelTool = Tool<ModelWorld, ModelAction>;

const ADDED: ChoiceOption = { id: 'added', label: 'Kind', initial: '', choices: [] };
const REMOVED: ChoiceOption = { id: 'removed', label: 'Kind', initial: '', choices: [] };

const applies = ({ program }: ModelWorld): boolean => kindsOf(program).length > 0;

/** Panes share a stroke only while their agents are in the same places, since it names them by id. */
function alike(one: ModelWorld, other: ModelWorld): boolean {
  return kindsOf(one.program).every(({ name }) => {
    const [ours, theirs] = [one.instance.crowd(name), other.instance.crowd(name)];
    const isSame = (handle: number, at: number): boolean =>
      (['id', 'x', 'y'] as const).every(
        (part) => ours[part][handle] === theirs[part][theirs.handles[at]],
      );
    return ours.handles.length === theirs.handles.length && ours.handles.every(isSame);
  });
}

/** Rounded down, which keeps it inside the world and its file short. */
function tidy({ x, y }: Point): Point {
  return { x: Math.floor(x * 100) / 100, y: Math.floor(y * 100) / 100 };
}

function kindNamed(program: Program, name: string): OwnerInfo | undefined {
  return kindsOf(program).find((kind) => kind.name === name);
}

function kindChoices(program: Program): ChoiceOption['choices'] {
  return kindsOf(program).map(({ name }) => ({ value: name, label: labelOf(name) }));
}

function AddControls(): ReactNode {
  const program = useProgram();
  const choices = kindChoices(program);
  const kind = kindNamed(program, useOption(ADDED)) ?? kindsOf(program).at(0);
  return (
    <>
      {choices.length > 1 && <OptionControl option={{ ...ADDED, choices }} />}
      {kind && <FieldSetting program={program} owner={kind} none="No field" />}
    </>
  );
}

function isStorable(value: unknown): value is FieldValue {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** Set-up often replaces a kind's starting values, and an agent that had only those might die at once. */
function fieldsOfNearest(
  world: ModelWorld,
  kind: OwnerInfo,
  point: Point,
): Record<string, FieldValue> {
  const { handles, x, y } = world.instance.crowd(kind.name);
  const model = nearest(handles, Infinity, (handle) =>
    distance(point, { x: x[handle], y: y[handle] }),
  );
  if (model === undefined) return {};
  const copied = fieldsOf(world, kind).flatMap(({ name, read }) => {
    const value = read(model);
    return isStorable(value) ? [[name, value] as const] : [];
  });
  return Object.fromEntries(copied);
}

export const addAgents: ModelTool = {
  id: 'add',
  label: 'Add agents',
  icon: CirclePlus,
  help: 'Click or drag. Each copies the nearest of its kind.',
  options: [{ id: 'add', Controls: AddControls }],
  applies,
  press(start, context) {
    const { program } = context.run.world;
    const kind = kindNamed(program, optionValue(ADDED)) ?? kindsOf(program).at(0);
    if (!kind) return undefined;
    const setting = settingOf(program, kind, true);
    const worlds = activeSlot().session.runs.map(({ world }) => world);
    let tag = freshTag(...worlds.filter(isModelWorld));
    let last = start;
    const add = (point: Point): void => {
      last = point;
      const fields = {
        ...fieldsOfNearest(context.run.world, kind, point),
        ...(setting && { [setting.name]: setting.value }),
      };
      context.edit({ act: { type: 'add', kind: kind.name, ...tidy(point), fields, tag: tag++ } });
    };
    add(start);
    return {
      move(point) {
        if (distance(point, last) >= context.reach) add(point);
      },
    };
  },
};

export const dragAgent: ModelTool = {
  id: 'drag',
  label: 'Drag an agent',
  icon: Hand,
  help: 'Press on or near an agent, and carry it.',
  applies,
  alike,
  press(start, context) {
    const found = agentAt(context.run.world, start, 3 * context.reach);
    if (!found) return undefined;
    const agent = agentName(context.run.world, found.id);
    const carry = (point: Point): void =>
      void context.edit({ act: { type: 'move', agent, ...tidy(point) } });
    carry(start);
    return { move: carry, hold: carry };
  },
};

function RemoveControls(): ReactNode {
  const choices = kindChoices(useProgram());
  const all = { value: '', label: 'All' };
  return (
    choices.length > 1 && <OptionControl option={{ ...REMOVED, choices: [all, ...choices] }} />
  );
}

/** The ids of the agents, of the chosen kind or else of all, that a brush touches along a line. */
function idsAlong(
  { program, instance }: ModelWorld,
  from: Point,
  to: Point,
  radius: number,
): number[] {
  const chosen = kindNamed(program, optionValue(REMOVED));
  return (chosen ? [chosen] : kindsOf(program)).flatMap(({ name }) => {
    const { handles, id, x, y } = instance.crowd(name);
    const touched = handles.filter(
      (handle) =>
        squaredDistanceToLine(
          x[handle] - from.x,
          y[handle] - from.y,
          to.x - from.x,
          to.y - from.y,
        ) <=
        radius * radius,
    );
    return Array.from(touched, (handle) => id[handle]);
  });
}

export const removeAgents: ModelTool = {
  id: 'remove',
  label: 'Remove agents',
  icon: Eraser,
  help: 'Drag to remove the agents under the brush.',
  brush: { min: 0.5, max: 50, initial: 3 },
  options: [{ id: 'remove', Controls: RemoveControls }],
  applies,
  alike,
  press(start, context) {
    let last = start;
    const sweep = (point: Point): void => {
      const { world } = context.run;
      const agents = idsAlong(world, last, point, context.radius).map((id) => agentName(world, id));
      if (agents.length > 0) context.edit({ act: { type: 'remove', agents } });
      last = point;
    };
    sweep(start);
    return { move: sweep, hold: sweep };
  },
};
