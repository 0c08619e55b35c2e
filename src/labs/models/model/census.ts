import type { Census, Herd } from '../../../core/census.ts';
import { gridOf, kindsOf, type ModelWorld } from './world.ts';

function agentsOf({ instance }: ModelWorld, kind: string): Herd {
  const { handles, id, x, y, heading } = instance.crowd(kind);
  const read =
    (column: Float64Array) =>
    (member: number): number =>
      column[handles[member]];
  return {
    kind,
    size: handles.length,
    identity: read(id),
    values: { x: read(x), y: read(y), heading: read(heading) },
    fields: { instance, owner: kind, handleOf: (member) => handles[member] },
  };
}

function cellsOf({ program, instance }: ModelWorld): Herd {
  const { width, height } = instance.grid;
  const { name } = gridOf(program);
  return {
    kind: name,
    size: width * height,
    identity: (cell) => cell,
    values: { x: (cell) => cell % width, y: (cell) => Math.floor(cell / width) },
    fields: { instance, owner: name, handleOf: (cell) => cell },
  };
}

/** In a model that has only a grid, the cells are the agents. */
export const modelsCensus: Census<ModelWorld> = {
  columns: ({ program }) => ['x', 'y', ...(kindsOf(program).length > 0 ? ['heading'] : [])],
  herds(world) {
    const kinds = kindsOf(world.program);
    return kinds.length > 0 ? kinds.map(({ name }) => agentsOf(world, name)) : [cellsOf(world)];
  },
};
