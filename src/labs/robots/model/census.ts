import type { Census, Herd } from '../../../core/census.ts';
import { applyChange } from '../../../core/state/worlds.ts';
import { actions } from './actions.ts';
import type { Strategies } from './handle.ts';
import { DIRECTION, POSE, robotCount, X, Y } from './room/poses.ts';
import { createWorld, type RobotsWorld, setParams, strategyOf } from './world.ts';

const HERD = 'robot';

/** What a built-in strategy remembers. A program has fields of its own instead. */
function memoryOf(strategy: Strategies[string]): string[] {
  return 'drive' in strategy ? [] : Object.keys(strategy.fields);
}

function herdOf(world: RobotsWorld): Herd {
  const { poses, memory, program } = world;
  const part =
    (offset: number) =>
    (robot: number): number =>
      poses[robot * POSE + offset];
  const remembered = memoryOf(strategyOf(world)).map(
    (name, slot, { length }) =>
      [name, (robot: number): number => memory[robot * length + slot]] as const,
  );
  return {
    kind: HERD,
    size: robotCount(world),
    identity: HERD,
    values: {
      ...Object.fromEntries(remembered),
      x: part(X),
      y: part(Y),
      direction: part(DIRECTION),
    },
    fields: program && { instance: program.instance, owner: HERD, handleOf: (robot) => robot },
  };
}

export const robotsCensus: Census<RobotsWorld> = {
  columns: ({ strategies }, params) => [
    'x',
    'y',
    'direction',
    ...params.flatMap(({ strategy }) => memoryOf(strategies[strategy])),
  ],
  herds: (world) => [herdOf(world)],
  // Whether a robot can be placed depends on the furniture, so the changes are made to a spare
  // room. It takes no steps, and runs no program.
  roll({ strategies }, origin, lab) {
    const room = createWorld(strategies, origin);
    return {
      sizes: () => new Map([[HERD, robotCount(room)]]),
      apply: (change) => applyChange({ ...lab, setParams, actions }, room, change),
    };
  },
};
