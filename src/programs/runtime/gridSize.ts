// The size of a model's grid, so that one too large is refused before it is made.
import { createStream } from '../../core/maths/random.ts';
import { ALLOWANCE } from '../limits.ts';
import type { GridSize, ParameterValues } from '../program.ts';
import type { Blueprint, Compiled } from './blueprint.ts';
import { faultFrom } from './faults.ts';
import { Machine } from './machine.ts';
import { checkedValues } from './parameters.ts';

/** Lays its grid out, and makes no cells. */
class Surveyor extends Machine {
  override layOut(width: number, height: number, wrap: boolean): void {
    this.grid.layOut(width, height, wrap);
  }
}

/** Runs only the constants that come before the grid, and the grid's own statement. */
export function gridSize(
  blueprint: Blueprint,
  build: (machine: Machine) => Compiled,
  parameters: ParameterValues,
): GridSize {
  const machine = new Surveyor(blueprint, { stream: createStream(0, 0) });
  const compiled = build(machine);
  compiled.tune(checkedValues(blueprint.parameters, parameters, []));
  machine.meter.begin(ALLOWANCE.setup);
  const last = blueprint.statements.findIndex(({ sort }) => sort === 'grid');
  try {
    for (let index = 0; index <= last; index++)
      if (blueprint.statements[index].sort !== 'state') compiled.statements[index]();
  } catch (error) {
    throw faultFrom(machine, error);
  }
  return machine.grid;
}
