import { randomGaussian } from '../../../core/gaussian.ts';
import { randomFraction, type Stream } from '../../../core/random.ts';
import { cos, sin, SMALL_ANGLE, smallCos, smallSin, TAU } from '../../../core/trigonometry.ts';
import { type Group, queenOf } from './elements/groups.ts';
import { shortWay, wrap } from './geometry/torus.ts';
import { setHeading, streamsOf, type SwarmWorld } from './world.ts';

// Each rule is one short loop over a group. Within a step no insect of a group depends on another,
// so this equals taking them one at a time, and the processor overlaps their work.

/** Pixels within which the queen has no bearing. */
const TOUCHING = 1e-9;

/** Turns a heading anticlockwise, by the angle with this cosine and sine. */
function rotate(
  dx: Float64Array,
  dy: Float64Array,
  at: number,
  cosine: number,
  sine: number,
): void {
  const aheadX = dx[at];
  const aheadY = dy[at];
  // One step of Newton's method holds the length at 1, however the rounding falls.
  const scale = 1.5 - 0.5 * (aheadX * aheadX + aheadY * aheadY);
  dx[at] = (aheadX * cosine - aheadY * sine) * scale;
  dy[at] = (aheadX * sine + aheadY * cosine) * scale;
}

/** Turns each drone toward its queen by at most `maxTurnRate`, and never past her bearing. */
function steer({ x, y, dx, dy, params }: SwarmWorld, group: Group): void {
  const { width, height } = params;
  const queenX = x[queenOf(group)];
  const queenY = y[queenOf(group)];
  const { limitCos, limitSin } = group;
  for (let drone = group.first, end = group.end; drone < end; drone++) {
    const toX = shortWay(queenX - x[drone], width);
    const toY = shortWay(queenY - y[drone], height);
    const distance = Math.sqrt(toX * toX + toY * toY);
    if (distance < TOUCHING) continue;
    const aheadX = dx[drone];
    const aheadY = dy[drone];
    if (aheadX * toX + aheadY * toY > limitCos * distance) {
      dx[drone] = toX / distance;
      dy[drone] = toY / distance;
    } else {
      // Left or right is a coin toss, so arithmetic is much faster here than a branch.
      const turnSin = limitSin * (2 * +(aheadX * toY >= aheadY * toX) - 1);
      dx[drone] = aheadX * limitCos - aheadY * turnSin;
      dy[drone] = aheadX * turnSin + aheadY * limitCos;
    }
  }
}

/** Adds a Gaussian to each heading. */
function wobble({ dx, dy }: SwarmWorld, { first, end, angleStd }: Group, stream: Stream): void {
  for (let bee = first; bee < end; bee++) {
    const turn = angleStd * randomGaussian(stream);
    if (Math.abs(turn) < SMALL_ANGLE) rotate(dx, dy, bee, smallCos(turn), smallSin(turn));
    else rotate(dx, dy, bee, cos(turn), sin(turn));
  }
}

/** Gives some beetles a uniform new heading. */
function tumble(world: SwarmWorld, { first, end, turnProbability }: Group, stream: Stream): void {
  for (let beetle = first; beetle < end; beetle++) {
    if (randomFraction(stream) >= turnProbability) continue;
    setHeading(world, beetle, randomFraction(stream) * TAU);
  }
}

function advance({ x, y, dx, dy, params }: SwarmWorld, { first, end, speed }: Group): void {
  const { width, height } = params;
  for (let insect = first; insect < end; insect++) {
    const nextX = x[insect] + speed * dx[insect];
    const nextY = y[insect] + speed * dy[insect];
    x[insect] = nextX;
    y[insect] = nextY;
    if (nextX < 0 || nextX >= width) x[insect] = wrap(nextX, width);
    if (nextY < 0 || nextY >= height) y[insect] = wrap(nextY, height);
  }
}

export function step(world: SwarmWorld, count: number): void {
  const { groups, holds } = world;
  const streams = streamsOf(world);
  for (let taken = 0; taken < count; taken++) {
    for (let at = 0; at < groups.length; at++) {
      if (holds[at] > 0) {
        holds[at]--;
        continue;
      }
      const group = groups[at];
      if (group.kind === 'drone') steer(world, group);
      if (group.kind === 'beetle') tumble(world, group, streams[at]);
      else wobble(world, group, streams[at]);
      advance(world, group);
    }
  }
  world.tick += count;
}
