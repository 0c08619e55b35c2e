import type { Origin } from '../../../core/lab.ts';
import type { State, StateReader } from '../../../core/state.ts';
import { spiltDirt } from './actions.ts';
import { reviewGoal } from './goal/outcome.ts';
import { MAX_ROBOTS } from './room/limits.ts';
import type { RobotsParams } from './params.ts';
import { Routes } from './planning/routes.ts';
import { DIRECTION, face, POSE, X, Y } from './room/poses.ts';
import { createRoom, memorySlotsOf } from './room/floor.ts';
import { STRATEGIES } from './rules/index.ts';
import { FURNISHED, isOpen, robotCount, type RobotsWorld } from './world.ts';

function column(world: RobotsWorld, part: number): Float64Array {
  return new Float64Array(robotCount(world)).map((_, robot) => world.poses[robot * POSE + part]);
}

export function snapshot(world: RobotsWorld): State {
  const { dirt, visits, memory, placing, steering, bumps, wastedMoves, progressTick } = world;
  return {
    dirt,
    visits,
    x: column(world, X),
    y: column(world, Y),
    direction: column(world, DIRECTION),
    memory,
    ...world.routes.snapshot(),
    planned: Number(world.planned),
    placing,
    steering,
    bumps,
    wastedMoves,
    progressTick,
  };
}

export function stateBytes({ params }: Origin<RobotsParams>): number {
  return params.width * params.height * 8 + params.robots * (3 + memorySlotsOf(params)) * 8;
}

function restoreFloor(world: RobotsWorld, state: StateReader): void {
  const { length } = world.dirt;
  const max = spiltDirt(world.params);
  const dirt = state.view('dirt', Int32Array, { length, min: FURNISHED, max });
  world.cleanTiles = 0;
  for (let tile = 0; tile < length; tile++) {
    if ((dirt[tile] === FURNISHED) !== (world.dirt[tile] === FURNISHED)) {
      state.fail('dirt', 'does not match the furniture');
    }
    if (dirt[tile] === 0) world.cleanTiles++;
  }
  world.dirt.set(dirt);
  world.visits.set(state.view('visits', Uint32Array, { length }));
}

function restorePoses(world: RobotsWorld, state: StateReader): void {
  const x = state.view('x', Float64Array);
  const { length } = x;
  if (length > MAX_ROBOTS) state.fail('x', `holds more than the limit of ${MAX_ROBOTS} robots`);
  const y = state.view('y', Float64Array, { length });
  const direction = state.view('direction', Float64Array, { length, min: 0, max: 360 });
  world.poses = new Float64Array(length * POSE);
  for (let robot = 0; robot < length; robot++) {
    if (!isOpen(world, x[robot], y[robot])) {
      state.fail('x', `and "y" put robot ${robot + 1} on furniture or outside the room`);
    }
    world.poses[robot * POSE + X] = x[robot];
    world.poses[robot * POSE + Y] = y[robot];
    face(world.poses, robot * POSE, direction[robot], world.params.speed);
  }
}

function restoreMemory(world: RobotsWorld, state: StateReader): void {
  const slots = STRATEGIES[world.params.strategy].memory ?? [];
  world.memory = state.array('memory', Float64Array, { length: robotCount(world) * slots.length });
  world.memory.forEach((value, at) => {
    const { min = -Infinity, max = Infinity } = slots[at % slots.length];
    if (value < min || value > max)
      state.fail('memory', `holds ${value}, outside ${min} to ${max}`);
  });
}

export function restore(
  origin: Origin<RobotsParams>,
  tick: number,
  state: StateReader,
): RobotsWorld {
  const world = createRoom(origin);
  world.tick = tick;
  restoreFloor(world, state);
  restorePoses(world, state);
  restoreMemory(world, state);
  world.routes = Routes.restore(state, world.dirt, robotCount(world));
  world.planned = state.integer('planned', { min: 0, max: 1 }) === 1;
  world.placing = state.streams('placing');
  world.steering = state.streams('steering');
  world.bumps = state.integer('bumps', { min: 0, max: tick * MAX_ROBOTS });
  world.wastedMoves = state.integer('wastedMoves', { min: 0, max: tick * MAX_ROBOTS });
  world.progressTick = state.integer('progressTick', { min: 0, max: tick });
  reviewGoal(world);
  return world;
}
