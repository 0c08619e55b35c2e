// The built-in rules again, for a batch of insects at once. One short loop for each line of a rule
// lets the processor work on several insects together, which is several times as fast as the handle.
// tests/labs/swarm/plugIn.test.ts holds the two forms to the same results.
import { fillGaussians } from '../../../../core/maths/gaussian.ts';
import { randomFraction, type Stream } from '../../../../core/maths/random.ts';
import {
  cos,
  sin,
  SMALL_ANGLE,
  smallCos,
  smallSin,
  TAU,
} from '../../../../core/maths/trigonometry.ts';
import { type Group, queenOf } from '../elements/groups.ts';
import {
  advance,
  noteFlight,
  POSE_PARTS,
  type Poses,
  rotate,
  setHeading,
  steer,
  TOUCHING,
  veer,
} from '../geometry/flight.ts';
import { shortWay, type Size } from '../geometry/torus.ts';
import { bee, type BeeSettings } from '../rules/bee.ts';
import { beetle, type BeetleSettings } from '../rules/beetle.ts';
import { drone, type DroneSettings } from '../rules/drone.ts';
import type { SwarmWorld } from '../world.ts';

/** A smaller group is quicker through the handle. */
export const SMALLEST_CROWD = 12;
const BATCH = 512;

// A batch is copied into these, because V8 checks any array but a constant one at every use.
const X = new Float64Array(BATCH);
const Y = new Float64Array(BATCH);
const DX = new Float64Array(BATCH);
const DY = new Float64Array(BATCH);
const POSES: Poses = { x: X, y: Y, dx: DX, dy: DY };

const DRAWS = new Float64Array(BATCH);
const COSINES = new Float64Array(BATCH);
const SINES = new Float64Array(BATCH);
/** The few insects that a loop leaves for later, so that it stays short and predictable. */
const LISTED = new Int32Array(BATCH);
const OLD_DX = new Float64Array(BATCH);
const OLD_DY = new Float64Array(BATCH);

function resolveTurns(count: number, angleStd: number): void {
  let listed = 0;
  for (let at = 0; at < count; at++) {
    const angle = angleStd * DRAWS[at];
    COSINES[at] = smallCos(angle);
    SINES[at] = smallSin(angle);
    if (Math.abs(angle) >= SMALL_ANGLE) LISTED[listed++] = at;
  }
  for (let each = 0; each < listed; each++) {
    const at = LISTED[each];
    COSINES[at] = cos(angleStd * DRAWS[at]);
    SINES[at] = sin(angleStd * DRAWS[at]);
  }
}

function turnBees(count: number, stream: Stream, { angleStd }: BeeSettings): void {
  fillGaussians(stream, DRAWS, count);
  resolveTurns(count, angleStd);
  for (let at = 0; at < count; at++) rotate(DX, DY, at, COSINES[at], SINES[at]);
}

function turnBeetles(count: number, stream: Stream, { turnProbability }: BeetleSettings): void {
  for (let at = 0; at < count; at++) {
    if (randomFraction(stream) >= turnProbability) continue;
    setHeading(POSES, at, randomFraction(stream) * TAU);
  }
}

/** Far more than rounding can change the square of a cosine. */
const MARGIN = 1e-9;

/**
 * Most drones are so far off course that they veer by all they may, and squares show that without
 * a root. So all of them veer, and those for which that may be wrong are put back and steered.
 */
function steerToQueen(count: number, world: SwarmWorld, queen: number, most: number): void {
  const { width, height } = world.params;
  const queenX = world.x[queen];
  const queenY = world.y[queen];
  const mostCos = cos(most);
  const mostSin = sin(most);
  const limit = mostCos * Math.abs(mostCos) - MARGIN;
  let listed = 0;
  for (let at = 0; at < count; at++) {
    const toX = shortWay(queenX - X[at], width);
    const toY = shortWay(queenY - Y[at], height);
    const ahead = (OLD_DX[at] = DX[at]) * toX + (OLD_DY[at] = DY[at]) * toY;
    veer(DX, DY, at, toX, toY, mostCos, mostSin);
    LISTED[listed] = at;
    listed += +(ahead * Math.abs(ahead) + TOUCHING >= limit * (toX * toX + toY * toY));
  }
  for (let each = 0; each < listed; each++) {
    const at = LISTED[each];
    DX[at] = OLD_DX[at];
    DY[at] = OLD_DY[at];
    const toX = shortWay(queenX - X[at], width);
    const toY = shortWay(queenY - Y[at], height);
    steer(DX, DY, at, toX, toY, mostCos, mostSin);
  }
}

function turnDrones(
  count: number,
  stream: Stream,
  settings: DroneSettings,
  world: SwarmWorld,
  group: Group,
): void {
  if (group.breed.role === 'drone')
    steerToQueen(count, world, queenOf(group), Math.min(settings.maxTurnRate, Math.PI));
  turnBees(count, stream, settings);
}

function flyForward(count: number, speed: number, { width, height }: Size): void {
  for (let at = 0; at < count; at++) {
    advance(X, at, speed * DX[at], width);
    advance(Y, at, speed * DY[at], height);
  }
}

interface TunedLoop {
  turn(count: number, stream: Stream, settings: object, world: SwarmWorld, group: Group): void;
}

/** Found by the rule's `step`, so a rule that copies a built-in and changes its step has none. */
const LOOPS = new Map<unknown, TunedLoop>([
  [bee.step, { turn: turnBees }],
  [beetle.step, { turn: turnBeetles }],
  [drone.step, { turn: turnDrones }],
]);

/** Returns false, and does nothing, if the group's rule has no tuned loop. */
export function stepCrowd(world: SwarmWorld, group: Group, stream: Stream): boolean {
  const { first, end, traits } = group;
  const loop = LOOPS.get(group.breed.rule.step);
  if (!loop) return false;
  for (let from = first; from < end; from += BATCH) {
    const count = Math.min(BATCH, end - from);
    for (const part of POSE_PARTS) POSES[part].set(world[part].subarray(from, from + count));
    loop.turn(count, stream, traits, world, group);
    flyForward(count, traits.speed, world.params);
    for (const part of POSE_PARTS) world[part].set(POSES[part].subarray(0, count), from);
  }
  const { game } = world;
  if (game) for (let at = first; at < end; at++) noteFlight(game, world, at, traits.speed);
  return true;
}
