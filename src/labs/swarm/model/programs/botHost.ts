// The names that a bot can use. It sees what a person would, and can set only its own heading and
// speed. What they compute is fixed by saved programs.
import { headingOf, wrapped } from '../../../../core/maths/headings.ts';
import { clamp } from '../../../../core/text/numbers.ts';
import type { Host, HostMembers } from '../../../../programs/host.ts';
import { type Game, isLeft } from '../game/game.ts';
import { lookAround, speedOfInsect } from '../game/sight.ts';
import { STING_RADIUS } from '../game/turn.ts';
import { TOUCHING } from '../geometry/flight.ts';
import { shortDistance, shortWay } from '../geometry/torus.ts';
import { METRICS } from '../metrics.ts';
import type { SwarmWorld } from '../world.ts';
import { HEADING, measurement, number, place, playerMembers, STEERS, TARGET } from './members.ts';

/** A bot's view. An insect's handle is its place in the world's arrays. */
export interface Cockpit {
  readonly world: SwarmWorld;
  game: Game;
  /** By insect: its group's place in the world's list. */
  groupAt: Int32Array;
}

const dxTo = ({ world: { params }, game }: Cockpit, x: number): number =>
  shortWay(wrapped(x, params.width) - game.x, params.width);

const dyTo = ({ world: { params }, game }: Cockpit, y: number): number =>
  shortWay(wrapped(y, params.height) - game.y, params.height);

const seen = playerMembers<Cockpit>(({ world }) => world);

const player: HostMembers<Cockpit> = {
  ...seen,
  heading: {
    ...seen.heading,
    set: ({ game }, _, degrees) => void (game.heading = wrapped(degrees, 360)),
  },
  speed: {
    ...seen.speed,
    help: 'Pixels in each step, from 0 up to `topSpeed`. It lasts until it is set again.',
    set({ game }, _, speed) {
      game.throttle = speed > 0 ? clamp(speed / game.player.speed, 0, 1) : 0;
    },
  },
  topSpeed: number("Its element's speed.", ({ game }) => game.player.speed),
  near: {
    kind: 'search',
    of: 'insect',
    takes: [{ name: 'radius', type: 'number' }],
    help: 'The insects of every kind that are within this many pixels.',
    find({ world, game }, _, found, radius) {
      lookAround(world, game, radius, (insect) => found.add(insect));
      return world.x.length;
    },
  },
  dx: measurement('How far to the right the target is, the short way round.', (view, _, x) =>
    dxTo(view, x),
  ),
  dy: measurement('How far up the target is, the short way round.', (view, _, __, y) =>
    dyTo(view, y),
  ),
  distance: measurement('How far away the target is, the short way round.', (view, _, x, y) =>
    shortDistance(view.world.params, dxTo(view, x), dyTo(view, y)),
  ),
  face: {
    kind: 'method',
    effect: 'changes',
    takes: [TARGET],
    cost: 30,
    help: 'Turns to face the target, the short way round.',
    call(view, _, x, y) {
      const [east, north] = [dxTo(view, x), dyTo(view, y)];
      if (Math.abs(east) + Math.abs(north) >= TOUCHING) view.game.heading = headingOf(east, north);
    },
  },
};

const speedOf = ({ world, groupAt }: Cockpit, self: number): number =>
  speedOfInsect(world, self, groupAt[self]);

const insect: HostMembers<Cockpit> = {
  ...place<Cockpit>(
    ({ world }, self) => world.x[self],
    ({ world }, self) => world.y[self],
  ),
  heading: {
    ...number<Cockpit>(HEADING, ({ world }, self) => headingOf(world.dx[self], world.dy[self])),
    cost: 20,
  },
  speed: number('Pixels in each step.', speedOf),
  vx: number(
    'Pixels to the right in each step.',
    (view, self) => speedOf(view, self) * view.world.dx[self],
  ),
  vy: number('Pixels up in each step.', (view, self) => speedOf(view, self) * view.world.dy[self]),
  radius: number(
    'It stings when its middle comes within this and the radius of the player.',
    ({ world, groupAt }, self) => STING_RADIUS[world.groups[groupAt[self]].breed.rule.shape],
  ),
};

const flower: HostMembers<Cockpit> = {
  ...place<Cockpit>(
    ({ game }, self) => game.flowers[self].x,
    ({ game }, self) => game.flowers[self].y,
  ),
  alive: {
    kind: 'property',
    type: 'boolean',
    help: 'True until the player collects it.',
    get: ({ game }, self) => isLeft(game.flowers[self]),
  },
};

export const botHost: Host<Cockpit> = {
  lab: 'swarm',
  steers: 'player',
  choices: { steers: STEERS },
  agent: 'player',
  setup: 'each',
  metrics: METRICS.map(({ name }) => name),
  types: {
    player: { count: () => 1, members: player },
    insect: { count: ({ groupAt }) => groupAt.length, removable: true, members: insect },
    flower: { count: ({ game }) => game.flowers.length, removable: true, members: flower },
  },
  globals: {
    flowers: {
      kind: 'everyone',
      of: 'flower',
      help: 'All the flowers. Each is at its middle, or at a corner if that lies outside it.',
    },
  },
};
