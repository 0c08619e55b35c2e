import * as z from 'zod';
import type { Lab, Params, World } from './lab.ts';
import { rounded } from './text/numbers.ts';

type Needed = 'name' | 'title' | 'params' | 'state' | 'create' | 'metrics' | 'measure';

export interface LabDefinition<P extends Params, W extends World<P>, Action>
  extends Pick<Lab<P, W, Action>, Needed>, Partial<Omit<Lab<P, W, Action>, Needed | 'step'>> {
  /** Takes `count` steps, and adds them to `world.tick`. */
  step(world: W, count: number): void;
}

/** A lab, with a default for each part that its definition leaves out. */
export function defineLab<P extends Params, W extends World<P>, Action = never>(
  definition: LabDefinition<P, W, Action>,
): Lab<P, W, Action> {
  return {
    normalSpeed: 30,
    files: {},
    actions: {
      schema: z.never({ error: 'this lab has no actions' }),
      apply() {},
      describe: () => '',
      isPlacement: () => false,
    },
    setParams(world, params) {
      world.params = params;
    },
    toJson: (world) =>
      Object.fromEntries(
        Object.entries(definition.state.snapshot(world)).map(([name, part]) => [
          name,
          typeof part === 'number' ? part : [...part],
        ]),
      ),
    // With no picture, the terminal shows the metrics.
    toText: (world, room) =>
      Object.entries(definition.measure(world))
        .slice(0, room?.rows)
        .map(([name, value]) => `${name}: ${rounded(value)}`.slice(0, room?.columns))
        .join('\n'),
    ...definition,
    step: (world, count = 1) => definition.step(world, count),
  };
}
