import type { FaultPlace } from '../../../core/ruleFault.ts';
import { rounded, withCommas } from '../../../core/text/numbers.ts';
import { labelOf } from '../../../core/text/words.ts';
import { cellUnder } from '../../../kit/picking.ts';
import { programFacts } from '../../../kit/programFacts.ts';
import type { Crowd, GridSize } from '../../../programs/program.ts';
import type { Fact, Point, Subject } from '../../../store/store.ts';
import { findAgent, gridOf, kindsOf, type ModelWorld } from '../model/world.ts';
import { tryLook } from './looks.ts';

/** The fields of a cell that are shown beside the pointer, and the characters of each. */
const [MOST_FIELDS, MOST_CHARACTERS] = [3, 20];

/** The length of a difference along one axis, the short way round. */
function apart(difference: number, length: number, wrap: boolean): number {
  const size = Math.abs(difference);
  return wrap ? Math.min(size, length - size) : size;
}

/**
 * The agent that is drawn under a point, or else the nearest within reach. Of several, the one on top.
 */
export function agentAt(
  world: ModelWorld,
  point: Point,
  reach: number,
): { kind: string; id: number } | undefined {
  const { width, height, wrap } = world.instance.grid;
  let [found, least]: [ReturnType<typeof agentAt>, number] = [undefined, reach];
  for (const { name: kind } of kindsOf(world.program)) {
    const sizes = tryLook(world, 'sizes', kind);
    const { handles, id, x, y } = world.instance.crowd(kind);
    for (const handle of handles) {
      const size = sizes ? sizes[handle] : 1;
      const [dx, dy] = [
        apart(x[handle] - point.x, width, wrap),
        apart(y[handle] - point.y, height, wrap),
      ];
      const gap = Math.max(0, Math.sqrt(dx * dx + dy * dy) - size / 2);
      if (size > 0 && gap <= least) [found, least] = [{ kind, id: id[handle] }, gap];
    }
  }
  return found;
}

const place = (x: number, y: number): string => `${x.toFixed(2)}, ${y.toFixed(2)}`;

/** A cell's own facts follow those of an agent on it, which may hide it from the pointer. */
function cellFacts({ program, instance }: ModelWorld, { x, y }: Point): Fact[] {
  return programFacts(instance, gridOf(program).name, y * instance.grid.width + x);
}

function agentSubject(kind: string, id: number): Subject<ModelWorld> {
  function find(world: ModelWorld): (Crowd & { handle: number }) | undefined {
    const found = findAgent(world, id);
    return found?.kind === kind
      ? { ...world.instance.crowd(kind), handle: found.handle }
      : undefined;
  }
  function locate(world: ModelWorld): Point | undefined {
    const agent = find(world);
    return agent && { x: agent.x[agent.handle], y: agent.y[agent.handle] };
  }
  let lastSeen = Infinity;
  return {
    title: `${labelOf(kind)}: id ${withCommas(id)}`,
    moves: true,
    locate(world) {
      const point = locate(world);
      if (point) lastSeen = world.tick;
      return point;
    },
    fate: ({ tick }) => (tick > lastSeen ? 'It has died, or been removed.' : undefined),
    facts(world) {
      const [agent, point] = [find(world), locate(world)];
      if (!agent || !point) return [];
      const underfoot = cellFacts(world, cellUnder(point, world.instance.grid));
      return [
        { label: 'x, y', value: place(point.x, point.y) },
        { label: 'heading', value: `${rounded(agent.heading[agent.handle])}°` },
        ...programFacts(world.instance, kind, agent.handle),
        ...underfoot.map(({ label, value }) => ({ label: `cell.${label}`, value })),
      ];
    },
  };
}

function countOn({ handles, x, y }: Crowd, cell: Point): number {
  let count = 0;
  for (const handle of handles) {
    if (Math.floor(x[handle]) === cell.x && Math.floor(y[handle]) === cell.y) count++;
  }
  return count;
}

function cellSubject(cell: Point): Subject<ModelWorld> {
  const isIn = ({ width, height }: GridSize): boolean => cell.x < width && cell.y < height;
  return {
    title: `Cell ${cell.x}, ${cell.y}`,
    moves: false,
    locate: ({ instance }) =>
      isIn(instance.grid) ? { x: cell.x + 0.5, y: cell.y + 0.5 } : undefined,
    facts(world) {
      if (!isIn(world.instance.grid)) return [];
      const counts = kindsOf(world.program).map(({ name }) => ({
        label: `${name} here`,
        value: withCommas(countOn(world.instance.crowd(name), cell)),
      }));
      return [...cellFacts(world, cell), ...counts];
    },
  };
}

export function pick(world: ModelWorld, point: Point, reach: number): Subject<ModelWorld> {
  // Where cells have something to show, a near miss means the cell.
  const agent = agentAt(world, point, gridOf(world.program).fields.length > 0 ? reach / 3 : reach);
  return agent
    ? agentSubject(agent.kind, agent.id)
    : cellSubject(cellUnder(point, world.instance.grid));
}

export function culprit(
  { program, instance }: ModelWorld,
  { agent }: FaultPlace,
): Subject<ModelWorld> | undefined {
  if (!agent) return undefined;
  if (kindsOf(program).some(({ name }) => name === agent.type))
    return agentSubject(agent.type, agent.id);
  const { width } = instance.grid;
  return cellSubject({ x: agent.id % width, y: Math.floor(agent.id / width) });
}

export function pointerText(world: ModelWorld, point: Point): string {
  const cell = cellUnder(point, world.instance.grid);
  const brief = (text: string): string =>
    /^-?\d*\.\d/.test(text) ? rounded(Number(text)) : text.slice(0, MOST_CHARACTERS);
  const fields = cellFacts(world, cell)
    .slice(0, MOST_FIELDS)
    .map(({ label, value }) => `${label} ${brief(value)}`);
  return `${cell.x}, ${cell.y}${fields.length > 0 ? ': ' : ''}${fields.join(', ')}`;
}
