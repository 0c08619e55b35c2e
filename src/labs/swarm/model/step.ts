import { randomGaussian } from '../../../core/gaussian.ts';
import { randomFraction, type Stream } from '../../../core/random.ts';
import { cos, sin, TAU } from '../../../core/trigonometry.ts';
import { type Group, queenOf } from './groups.ts';
import { shortWay, wrap } from './torus.ts';
import { setHeading, type SwarmWorld } from './world.ts';

// Each rule is one short loop over a group. Within a step no insect of a group depends on another,
// so this equals taking them one at a time, and the processor overlaps their work.

/** Pixels within which the queen has no bearing. */
const TOUCHING = 1e-9;

/** Turns each drone toward its queen by at most `maxTurnRate`, and never past her bearing. */
function steer({ x, y, dx, dy, params }: SwarmWorld, group: Group): void {
  const { width, height } = params;
  const queenX = x[queenOf(group)];
  const queenY = y[queenOf(group)];
  const limit = Math.min(group.maxTurnRate, Math.PI);
  const limitCos = cos(limit);
  const limitSin = sin(limit);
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
      const turnSin = limitSin * (2 * Number(aheadX * toY >= aheadY * toX) - 1);
      dx[drone] = aheadX * limitCos - aheadY * turnSin;
      dy[drone] = aheadX * turnSin + aheadY * limitCos;
    }
  }
}

/** Adds a Gaussian to each heading. */
function wobble({ dx, dy }: SwarmWorld, { first, end, angleStd }: Group, stream: Stream): void {
  for (let bee = first; bee < end; bee++) {
    const turn = angleStd * randomGaussian(stream);
    const turnCos = cos(turn);
    const turnSin = sin(turn);
    const aheadX = dx[bee];
    const aheadY = dy[bee];
    // One step of Newton's method holds the length at 1, however the rounding falls.
    const scale = 1.5 - 0.5 * (aheadX * aheadX + aheadY * aheadY);
    dx[bee] = (aheadX * turnCos - aheadY * turnSin) * scale;
    dy[bee] = (aheadX * turnSin + aheadY * turnCos) * scale;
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
    x[insect] = nextX >= 0 && nextX < width ? nextX : wrap(nextX, width);
    y[insect] = nextY >= 0 && nextY < height ? nextY : wrap(nextY, height);
  }
}

export function step(world: SwarmWorld, count: number): void {
  const { groups, streams, holds } = world;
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
