// Bees and drones again, for groups of many. They go a batch at a time through still shorter loops
// than those of `crowds.ts`, which is a quarter faster.
import { fillGaussians } from '../../../../core/maths/gaussian.ts';
import type { Stream } from '../../../../core/maths/random.ts';
import { cos, sin, SMALL_ANGLE, smallCos, smallSin } from '../../../../core/maths/trigonometry.ts';
import { type Group, queenOf } from '../elements/groups.ts';
import {
  advance,
  POSE_PARTS,
  type Poses,
  rotate,
  steer,
  TOUCHING,
  veer,
} from '../geometry/flight.ts';
import { shortWay, type Size } from '../geometry/torus.ts';
import type { SwarmWorld } from '../world.ts';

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

function wobble(count: number, stream: Stream, angleStd: number): void {
  fillGaussians(stream, DRAWS, count);
  resolveTurns(count, angleStd);
  for (let at = 0; at < count; at++) rotate(DX, DY, at, COSINES[at], SINES[at]);
}

/** Far more than rounding can change the square of a cosine. */
const MARGIN = 1e-9;

/** The queen's place, the field's size, and the cosine and sine of the most that a drone may turn. */
interface Chase extends Size {
  readonly x: number;
  readonly y: number;
  readonly mostCos: number;
  readonly mostSin: number;
}

/**
 * Most drones are so far off course that they veer by all they may, and squares show that without
 * a root. So all of them veer. Lists those for which that may be wrong, and returns how many.
 */
function veerAll(count: number, { x, y, width, height, mostCos, mostSin }: Chase): number {
  const limit = mostCos * Math.abs(mostCos) - MARGIN;
  let listed = 0;
  for (let at = 0; at < count; at++) {
    const toX = shortWay(x - X[at], width);
    const toY = shortWay(y - Y[at], height);
    const ahead = (OLD_DX[at] = DX[at]) * toX + (OLD_DY[at] = DY[at]) * toY;
    veer(DX, DY, at, toX, toY, mostCos, mostSin);
    LISTED[listed] = at;
    listed += +(ahead * Math.abs(ahead) + TOUCHING >= limit * (toX * toX + toY * toY));
  }
  return listed;
}

/** Puts the listed drones back, and steers them. In one function with `veerAll`, V8 inlines too little. */
function steerListed(listed: number, { x, y, width, height, mostCos, mostSin }: Chase): void {
  for (let each = 0; each < listed; each++) {
    const at = LISTED[each];
    DX[at] = OLD_DX[at];
    DY[at] = OLD_DY[at];
    steer(DX, DY, at, shortWay(x - X[at], width), shortWay(y - Y[at], height), mostCos, mostSin);
  }
}

function chaseOf({ x, y, params }: SwarmWorld, queen: number, most: number): Chase {
  const { width, height } = params;
  return { x: x[queen], y: y[queen], width, height, mostCos: cos(most), mostSin: sin(most) };
}

function flyForward(count: number, speed: number, { width, height }: Size): void {
  for (let at = 0; at < count; at++) {
    advance(X, at, speed * DX[at], width);
    advance(Y, at, speed * DY[at], height);
  }
}

/** Turns and moves a group. With `most`, its insects first steer to their queen by up to that. */
export function stepInBatches(
  world: SwarmWorld,
  group: Group,
  stream: Stream,
  angleStd: number,
  most?: number,
): void {
  const chase = most === undefined ? undefined : chaseOf(world, queenOf(group), most);
  for (let from = group.first; from < group.end; from += BATCH) {
    const count = Math.min(BATCH, group.end - from);
    for (const part of POSE_PARTS) POSES[part].set(world[part].subarray(from, from + count));
    if (chase) steerListed(veerAll(count, chase), chase);
    wobble(count, stream, angleStd);
    flyForward(count, group.traits.speed, world.params);
    for (const part of POSE_PARTS) world[part].set(POSES[part].subarray(0, count), from);
  }
}
