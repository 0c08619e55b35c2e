// The names that a program for the swarm can use. What they compute is fixed by saved programs.
import { eastOf, headingOf, northOf, wrapped } from '../../../../core/maths/headings.ts';
import { clamp } from '../../../../core/text/numbers.ts';
import { type Host, type HostMembers, Refusal } from '../../../../programs/host.ts';
import { MAX_LENGTH } from '../elements/settings.ts';
import { isLeft } from '../game/game.ts';
import { advance, noteFlight, TOUCHING } from '../geometry/flight.ts';
import { shortWay } from '../geometry/torus.ts';
import { METRICS } from '../metrics.ts';
import { type Flock, NONE, type Section } from './flock.ts';
import { HEADING, measurement, number, place, playerMembers, STEERS, TARGET } from './members.ts';
import { findNear } from './near.ts';

const sectionOf = (flock: Flock, self: number): Section => flock.sections[flock.sectionOf[self]];

export const speedOf = (flock: Flock, self: number): number =>
  Math.min(flock.speed[self], sectionOf(flock, self).speed);

const dxTo = ({ world, indexOf }: Flock, self: number, x: number): number =>
  shortWay(wrapped(x, world.params.width) - world.x[indexOf[self]], world.params.width);

const dyTo = ({ world, indexOf }: Flock, self: number, y: number): number =>
  shortWay(wrapped(y, world.params.height) - world.y[indexOf[self]], world.params.height);

const point = ({ world, indexOf, heading }: Flock, self: number): void => {
  world.dx[indexOf[self]] = eastOf(heading[self]);
  world.dy[indexOf[self]] = northOf(heading[self]);
};

const setHeading = (flock: Flock, self: number, degrees: number): void => {
  flock.heading[self] = wrapped(degrees, 360);
  // The acting insect may turn several times, so its `dx` and `dy` are worked out only when they
  // are needed.
  if (self === flock.acting) flock.turned = true;
  else point(flock, self);
};

const pointActing = (flock: Flock): void => {
  if (flock.turned) point(flock, flock.acting);
  flock.turned = false;
};

// It compares directions as vectors, which spares most insects an arctangent.
const turnToward = (flock: Flock, self: number, x: number, y: number, most: number): void => {
  if (most < 0) refuseTurn(most);
  const east = dxTo(flock, self, x);
  const north = dyTo(flock, self, y);
  const distance = Math.sqrt(east * east + north * north);
  if (distance < TOUCHING || most === 0) return;
  pointActing(flock);
  const aheadX = flock.world.dx[flock.indexOf[self]];
  const aheadY = flock.world.dy[flock.indexOf[self]];
  const reaches = most >= 180 || aheadX * east + aheadY * north > northOf(most) * distance;
  const clockwise = 2 * +(aheadY * east >= aheadX * north) - 1;
  setHeading(
    flock,
    self,
    reaches ? headingOf(east, north) : flock.heading[self] + clockwise * most,
  );
};

function refuseTurn(most: number): never {
  throw new Refusal(`The most that an insect turns must be 0 or more, not ${most}.`);
}

const flyOn = (flock: Flock, self: number): void => {
  const { x, y, dx, dy, params, game } = flock.world;
  const index = flock.indexOf[self];
  const speed = speedOf(flock, self);
  pointActing(flock);
  if (game) noteFlight(game, flock.world, index, speed);
  advance(x, index, speed * dx[index], params.width);
  advance(y, index, speed * dy[index], params.height);
  flock.buckets?.move(self, x[index], y[index]);
  flock.acting = self + 1;
};

const insect: HostMembers<Flock> = {
  ...place<Flock>(
    ({ world, indexOf }, self) => world.x[indexOf[self]],
    ({ world, indexOf }, self) => world.y[indexOf[self]],
  ),
  heading: {
    ...number<Flock>(HEADING, (flock, self) => flock.heading[self]),
    cost: 4,
    set: setHeading,
  },
  speed: {
    ...number<Flock>(
      "Pixels in each step, from 0 up to its element's speed. It lasts until it is set again.",
      speedOf,
    ),
    set: (flock, self, speed) => void (flock.speed[self] = clamp(speed, 0, MAX_LENGTH)),
  },
  color: {
    kind: 'property',
    type: 'color',
    nullable: true,
    help: "How it is drawn. Set it to null to go back to its element's colour.",
    get: (flock, self) =>
      flock.color[self] === NONE ? sectionOf(flock, self).color : flock.color[self],
    set: (flock, self, color) => void (flock.color[self] = color),
  },
  queen: {
    kind: 'property',
    type: 'queen',
    nullable: true,
    help: 'The queen of the swarm that its element follows, or null in a field with no swarm.',
    get: (flock, self) => sectionOf(flock, self).queen,
  },
  near: {
    kind: 'search',
    of: 'insect',
    takes: [{ name: 'radius', type: 'number' }],
    help: 'The other insects of this program that are within this many pixels.',
    find: findNear,
  },
  dx: measurement('How far to the right the target is, the short way round.', dxTo),
  dy: measurement('How far up the target is, the short way round.', (flock, self, _, y) =>
    dyTo(flock, self, y),
  ),
  distance: measurement('How far away the target is, the short way round.', (flock, self, x, y) => {
    const east = dxTo(flock, self, x);
    const north = dyTo(flock, self, y);
    return Math.sqrt(east * east + north * north);
  }),
  face: {
    kind: 'method',
    effect: 'changes',
    takes: [TARGET],
    cost: 30,
    help: 'Turns to face the target, the short way round.',
    call: (flock, self, x, y) => turnToward(flock, self, x, y, 180),
  },
  turnToward: {
    kind: 'method',
    effect: 'changes',
    takes: [TARGET, { name: 'degrees', type: 'number' }],
    cost: 30,
    help: 'Turns toward the target by at most this many degrees, and never past it.',
    call: turnToward,
  },
};

const queen: HostMembers<Flock> = {
  ...place<Flock>(
    ({ world, queens }, self) => world.x[queens[self].index],
    ({ world, queens }, self) => world.y[queens[self].index],
  ),
  heading: {
    ...number<Flock>(HEADING, ({ world, queens }, self) =>
      headingOf(world.dx[queens[self].index], world.dy[queens[self].index]),
    ),
    cost: 20,
  },
};

const flower: HostMembers<Flock> = {
  ...place<Flock>(
    ({ flowers }, self) => flowers[self].x,
    ({ flowers }, self) => flowers[self].y,
  ),
  alive: {
    kind: 'property',
    type: 'boolean',
    help: 'True until the player collects it.',
    get: ({ world: { game } }, self) => !game || isLeft(game.flowers[self]),
  },
};

const player = playerMembers<Flock>(({ world }) => world);

export const swarmHost: Host<Flock> = {
  lab: 'swarm',
  steers: 'insects',
  choices: { steers: STEERS },
  agent: 'insect',
  setup: 'each',
  metrics: METRICS.map(({ name }) => name),
  types: {
    insect: { count: ({ indexOf }) => indexOf.length, removable: true, members: insect },
    queen: { count: ({ queens }) => queens.length, removable: true, members: queen },
    flower: { count: ({ flowers }) => flowers.length, removable: true, members: flower },
    player: { count: ({ players }) => players.length, removable: true, members: player },
  },
  globals: {
    insects: { kind: 'everyone', of: 'insect', help: 'All the insects of this program.' },
    flowers: {
      kind: 'everyone',
      of: 'flower',
      help: 'All the flowers. Each is at the mean of its corners.',
    },
    player: {
      kind: 'property',
      type: 'player',
      nullable: true,
      help: 'The player, or null in a level that has none.',
      get: ({ players }) => (players.length > 0 ? 0 : NONE),
    },
  },
  afterTurn: flyOn,
};
