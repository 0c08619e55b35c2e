import type { Distribution, Metric } from '../../../core/lab.ts';
import { capitalised, labelOf } from '../../../core/text/words.ts';
import type { Program } from '../../../programs/program.ts';
import { numbersIn, numericFields } from './fields.ts';
import { gridOf, kindsOf, type ModelWorld } from './world.ts';

/** The metrics on the chart at first, if the model does not choose. */
const CHARTED = 3;

/** Every field of each kind, and then of the grid, that holds numbers. */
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
