// The built-in rules again, for a whole group at once. One short loop for each line of a rule lets
// the processor work on several insects together, which is over twice as fast as the handle.
// tests/labs/swarm/plugIn.test.ts holds the two forms to the same results.
import { randomGaussian } from '../../../../core/maths/gaussian.ts';
import { randomFraction, type Stream } from '../../../../core/maths/random.ts';
import { cos, sin, TAU } from '../../../../core/maths/trigonometry.ts';
import { type Group, queenOf } from '../elements/groups.ts';
import { advance, noteFlight, setHeading, steer, turn } from '../geometry/flight.ts';
import { shortWay } from '../geometry/torus.ts';
import { bee, type BeeSettings } from '../rules/bee.ts';
import { beetle, type BeetleSettings } from '../rules/beetle.ts';
import { drone, type DroneSettings } from '../rules/drone.ts';
import type { SwarmWorld } from '../world.ts';
import { stepInBatches } from './batches.ts';

/** The size of group from which batches repay their copying. */
const MANY = 256;

function turnBees(
  { dx, dy }: SwarmWorld,
  { first, end }: Group,
  stream: Stream,
  { angleStd }: BeeSettings,
): void {
  for (let insect = first; insect < end; insect++) {
    turn(dx, dy, insect, angleStd * randomGaussian(stream));
  }
}

function turnBeetles(
  world: SwarmWorld,
  { first, end }: Group,
  stream: Stream,
  { turnProbability }: BeetleSettings,
): void {
  for (let insect = first; insect < end; insect++) {
    if (randomFraction(stream) >= turnProbability) continue;
    setHeading(world, insect, randomFraction(stream) * TAU);
  }
}

function steerToQueen({ x, y, dx, dy, params }: SwarmWorld, group: Group, most: number): void {
  const { width, height } = params;
  const queenX = x[queenOf(group)];
  const queenY = y[queenOf(group)];
  const mostCos = cos(most);
  const mostSin = sin(most);
  for (let insect = group.first, end = group.end; insect < end; insect++) {
    const toX = shortWay(queenX - x[insect], width);
    const toY = shortWay(queenY - y[insect], height);
    steer(dx, dy, insect, toX, toY, mostCos, mostSin);
  }
}

const mostTurn = ({ maxTurnRate }: DroneSettings): number => Math.min(maxTurnRate, Math.PI);

function turnDrones(
  world: SwarmWorld,
  group: Group,
  stream: Stream,
  settings: DroneSettings,
): void {
  if (group.breed.role === 'drone') steerToQueen(world, group, mostTurn(settings));
  turnBees(world, group, stream, settings);
}

function stepManyBees(
  world: SwarmWorld,
  group: Group,
  stream: Stream,
  settings: BeeSettings,
): void {
  stepInBatches(world, group, stream, settings.angleStd);
}

function stepManyDrones(
  world: SwarmWorld,
  group: Group,
  stream: Stream,
  settings: DroneSettings,
): void {
  const most = group.breed.role === 'drone' ? mostTurn(settings) : undefined;
  stepInBatches(world, group, stream, settings.angleStd, most);
}

function flyForward({ x, y, dx, dy, params }: SwarmWorld, { first, end, traits }: Group): void {
  const { width, height } = params;
  const { speed } = traits;
  for (let insect = first; insect < end; insect++) {
    advance(x, insect, speed * dx[insect], width);
    advance(y, insect, speed * dy[insect], height);
  }
}

interface TunedLoop {
  turn(world: SwarmWorld, group: Group, stream: Stream, settings: object): void;
  /** Turns and moves a group of `MANY` or more. */
  stepMany?(world: SwarmWorld, group: Group, stream: Stream, settings: object): void;
}

/** Found by the rule's `step`, so a rule that copies a built-in and changes its step has none. */
const LOOPS = new Map<unknown, TunedLoop>([
  [bee.step, { turn: turnBees, stepMany: stepManyBees }],
  [beetle.step, { turn: turnBeetles }],
  [drone.step, { turn: turnDrones, stepMany: stepManyDrones }],
]);

/** Returns false, and does nothing, if the group's rule has no tuned loop. */
export function stepCrowd(world: SwarmWorld, group: Group, stream: Stream): boolean {
  const loop = LOOPS.get(group.breed.rule.step);
  if (!loop) return false;
  const { first, end, traits } = group;
  if (loop.stepMany && end - first >= MANY) loop.stepMany(world, group, stream, traits);
  else {
    loop.turn(world, group, stream, traits);
    flyForward(world, group);
  }
  const { game } = world;
  if (game) for (let at = first; at < end; at++) noteFlight(game, world, at, traits.speed);
  return true;
}
