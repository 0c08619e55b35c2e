// The `state` of `emlab run --format json`.
import type { OwnerInfo } from '../../../programs/program.ts';
import { readerOf } from './fields.ts';
import { gridOf, kindsOf, type ModelWorld } from './world.ts';

/** What JSON has no form for is given as the text that `log` would write. */
function jsonReaderOf(
  world: ModelWorld,
  owner: OwnerInfo,
  field: string,
): (handle: number) => unknown {
  const read = readerOf(world, owner, field);
  const index = owner.fields.indexOf(field);
  return (handle) => {
    const value = read(handle);
    const fits = value !== undefined && (typeof value !== 'number' || Number.isFinite(value));
    return fits ? value : world.instance.inspect(owner.name, handle)[index].text;
  };
}

function agentsOf(world: ModelWorld, kind: OwnerInfo): unknown[] {
  const { handles, id, x, y, heading } = world.instance.crowd(kind.name);
  const readers = kind.fields.map((field) => [field, jsonReaderOf(world, kind, field)] as const);
  return Array.from(handles, (handle) => ({
    id: id[handle],
    x: x[handle],
    y: y[handle],
    heading: heading[handle],
    ...Object.fromEntries(readers.map(([field, read]) => [field, read(handle)])),
  }));
}

export function toJson(world: ModelWorld): unknown {
  const { width, height, wrap } = world.instance.grid;
  const grid = gridOf(world.program);
  const cells = grid.fields.map((field): [string, unknown] => {
    const read = jsonReaderOf(world, grid, field);
    const rowAt = (y: number): unknown[] =>
      Array.from({ length: width }, (_, x) => read(y * width + x));
    return [field, Array.from({ length: height }, (_, y) => rowAt(y))];
  });
  const agents = kindsOf(world.program).map((kind): [string, unknown] => [
    kind.name,
    agentsOf(world, kind),
  ]);
  return {
    width,
    height,
    wrap,
    cells: Object.fromEntries(cells),
    agents: Object.fromEntries(agents),
  };
}
