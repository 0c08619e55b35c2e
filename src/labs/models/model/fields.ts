// Reads the fields of a model's cells and agents.
import type { FieldValue, OwnerInfo } from '../../../programs/program.ts';
import { gridOf, type ModelWorld } from './world.ts';

/** The fields that can hold numbers or booleans. */
export function numericFields({ holds }: OwnerInfo): string[] {
  return [...holds].flatMap(([name, sorts]) =>
    sorts.some((sort) => sort !== 'string') ? name : [],
  );
}

/** Gives a field's value for a handle, or undefined if that is an agent, a cell, a colour or data. */
export function readerOf(
  { instance }: ModelWorld,
  owner: OwnerInfo,
  field: string,
): (handle: number) => FieldValue | null | undefined {
  const column = instance.field(owner.name, field);
  return (handle) => {
    const value = column.get(handle);
    if (typeof value === 'number' && column.holdsThings) return undefined;
    const isPlain =
      typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string';
    return isPlain ? value : value === null || value === undefined ? null : undefined;
  };
}

/** The field of each cell or living agent: booleans as 0 and 1, and anything but a number left out. */
export function numbersIn(world: ModelWorld, owner: OwnerInfo, field: string): Float64Array {
  const { program, instance } = world;
  const read = readerOf(world, owner, field);
  const handles = owner === gridOf(program) ? undefined : instance.crowd(owner.name).handles;
  const numbers = new Float64Array(handles?.length ?? instance.grid.width * instance.grid.height);
  let count = 0;
  for (let at = 0; at < numbers.length; at++) {
    const value = read(handles ? handles[at] : at);
    if (typeof value === 'number' || typeof value === 'boolean') numbers[count++] = Number(value);
  }
  return numbers.subarray(0, count);
}
