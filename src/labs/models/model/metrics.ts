import type { Distribution, Metric } from '../../../core/lab.ts';
import { capitalised, labelOf } from '../../../core/text/words.ts';
import type { OwnerInfo, Program } from '../../../programs/program.ts';
import { gridOf, kindsOf, type ModelWorld } from './world.ts';

/** The metrics on the chart at first, if the model does not choose. */
const CHARTED = 3;

/** The fields that can hold numbers or booleans. */
export function numericFields({ holds }: OwnerInfo): string[] {
  return [...holds].flatMap(([name, sorts]) =>
    sorts.some((sort) => sort !== 'string') ? name : [],
  );
}

/** The field of each cell or living agent, with booleans as 0 and 1, and without other values. */
export function numbersIn(
  { program, instance }: ModelWorld,
  owner: OwnerInfo,
  field: string,
): Float64Array {
  const column = instance.field(owner.name, field);
  const handles = owner === gridOf(program) ? undefined : instance.crowd(owner.name).handles;
  const numbers = new Float64Array(handles?.length ?? instance.grid.width * instance.grid.height);
  let count = 0;
  for (let at = 0; at < numbers.length; at++) {
    const value = column[handles ? handles[at] : at];
    if (typeof value === 'number' || typeof value === 'boolean') numbers[count++] = Number(value);
  }
  return numbers.subarray(0, count);
}

export function distributions(world: ModelWorld): Distribution[] {
  return [...kindsOf(world.program), gridOf(world.program)].flatMap((owner) =>
    numericFields(owner).map((field) => ({
      name: `${owner.name}.${field}`,
      label: `${labelOf(field)} of ${owner === gridOf(world.program) ? 'cells' : labelOf(owner.name).toLowerCase()}`,
      values: () => numbersIn(world, owner, field),
    })),
  );
}

type Measure = (world: ModelWorld) => number;

/** For a model that has no metrics: the size of each kind, or else the mean of each cell field. */
export function standInMetrics(program: Program): Map<string, Measure> {
  if (program.metrics.length > 0) return new Map();
  const grid = gridOf(program);
  const counts = kindsOf(program).map(({ name }): [string, Measure] => [
    `numberOf${capitalised(name)}`,
    ({ instance }) => instance.crowd(name).handles.length,
  ]);
  const means = numericFields(grid).map((field): [string, Measure] => [
    `mean${capitalised(field)}`,
    (world) => {
      const numbers = numbersIn(world, grid, field);
      return numbers.reduce((sum, value) => sum + value, 0) / numbers.length;
    },
  ]);
  const cells: [string, Measure] = ['cells', ({ instance: { grid } }) => grid.width * grid.height];
  const isTaken = (name: string): boolean => program.parameters.some((each) => each.name === name);
  const chosen = [counts, means].find((list) => list.length > 0) ?? [cells];
  return new Map(chosen.map(([name, measure]) => [isTaken(name) ? `${name} now` : name, measure]));
}

/** The charted ones come first, in the order that the model lists them. */
export function metricsOf({ charted }: Program, names: readonly string[]): Metric[] {
  const shown = charted ?? names.slice(0, CHARTED);
  return [...new Set([...shown, ...names])].map((name) => ({
    name,
    label: labelOf(name),
    charted: shown.includes(name),
  }));
}
