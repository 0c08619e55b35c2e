import { packedState } from '../../../core/state/declareState.ts';
import type { LabState } from '../../../core/lab.ts';
import {
  array,
  checkSameLength,
  counter,
  number,
  refuseState,
  streams,
} from '../../../core/state/stateParts.ts';
import type { Strategies } from './handle.ts';
import type { RobotsParams } from './params.ts';
import { FURNISHED, isOpen, spiltDirt } from './room/floor.ts';
import { MAX_ROBOTS } from './room/limits.ts';
import { DIRECTION, face, POSE, robotCount, X, Y } from './room/poses.ts';
import { createRoom, type RobotsWorld, strategyOf } from './world.ts';

function column(world: RobotsWorld, part: number): Float64Array {
  return new Float64Array(robotCount(world)).map((_, id) => world.poses[id * POSE + part]);
}

function restoreDirt(world: RobotsWorld, dirt: Int32Array): void {
  world.cleanTiles = 0;
  for (let tile = 0; tile < dirt.length; tile++) {
    if ((dirt[tile] === FURNISHED) !== (world.dirt[tile] === FURNISHED)) {
      refuseState('dirt', 'does not match the furniture');
    }
    if (dirt[tile] === 0) world.cleanTiles++;
  }
  world.dirt = dirt;
}

function restorePoses(world: RobotsWorld, [x, y, direction]: readonly Float64Array[]): void {
  checkSameLength('x', x, y, direction);
  world.poses = new Float64Array(x.length * POSE);
  for (let id = 0; id < x.length; id++) {
    if (!isOpen(world, x[id], y[id])) {
      refuseState('x', `and "y" put robot ${id + 1} on furniture or outside the room`);
    }
    world.poses.set([x[id], y[id]], id * POSE + X);
    face(world.poses, id * POSE, direction[id], world.params.speed);
  }
}

function checkMemory(world: RobotsWorld): void {
  const fields = Object.values(strategyOf(world).fields);
  if (world.memory.length !== robotCount(world) * fields.length) {
    refuseState('memory', `does not hold ${fields.length} values for each robot`);
  }
  world.memory.forEach((value, at) => {
    const { min, max } = fields[at % fields.length];
    if (value < min || value > max)
      refuseState('memory', `holds ${value}, outside ${min} to ${max}`);
  });
}

export function declareState(strategies: Strategies): LabState<RobotsParams, RobotsWorld> {
  return packedState({
    declare({ params }) {
      const tiles = params.width * params.height;
      const team = { start: params.robots, max: MAX_ROBOTS };
      const fields = Object.keys(strategies[params.strategy].fields).length;
      return {
        dirt: array(Int32Array, tiles, { min: FURNISHED, max: spiltDirt(params) }),
        visits: array(Uint32Array, tiles),
        x: array(Float64Array, team),
        y: array(Float64Array, team),
        direction: array(Float64Array, team, { min: 0, max: 360 }),
        memory: array(Float64Array, { start: team.start * fields, max: team.max * fields }),
        routes: array(Int32Array, { start: 0, max: Infinity }, { min: -1 }),
        searchBusyUntil: number({ min: 0 }),
        planned: counter({ max: 1 }),
        placing: streams(),
        steering: streams(),
        bumps: counter(),
        wastedMoves: counter(),
        progressTick: counter(),
      };
    },

    pack: (world) => ({
      dirt: world.dirt,
      visits: world.visits,
      x: column(world, X),
      y: column(world, Y),
      direction: column(world, DIRECTION),
      memory: world.memory,
      routes: world.routes.pack(),
      searchBusyUntil: world.routes.busyUntil,
      planned: Number(world.planned),
      placing: world.placing,
      steering: world.steering,
      bumps: world.bumps,
      wastedMoves: world.wastedMoves,
      progressTick: world.progressTick,
    }),

    unpack({ dirt, x, y, direction, routes, searchBusyUntil, planned, ...rest }, origin, tick) {
      const world = createRoom(strategies, origin);
      Object.assign(world, rest, { tick, planned: planned === 1 });
      restoreDirt(world, dirt);
      restorePoses(world, [x, y, direction]);
      checkMemory(world);
      world.routes.unpack(routes, dirt, x.length);
      world.routes.busyUntil = searchBusyUntil;
      for (const name of ['bumps', 'wastedMoves', 'progressTick'] as const) {
        const most = name === 'progressTick' ? tick : tick * MAX_ROBOTS;
        if (world[name] > most) refuseState(name, `is too large for step ${tick}`);
      }
      return world;
    },
  });
}
