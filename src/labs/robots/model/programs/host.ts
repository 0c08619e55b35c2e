// The names that a program for this lab can use, and the body that it steers.
import { eastOf, northOf, wrapped } from '../../../../core/maths/headings.ts';
import type { Argument, Host, Property } from '../../../../programs/host.ts';
import { METRICS } from '../metrics.ts';
import { FURNISHED, isOpen, tileAt } from '../room/floor.ts';
import { DIRECTION, EAST, NORTH, POSE, robotCount, X, Y } from '../room/poses.ts';
import type { RobotsWorld } from '../world.ts';

/** What the body keeps in `world.memory` for each robot. The program's own fields are its instance's. */
export const BODY_FIELDS = { bumped: { min: 0, max: 1 }, waiting: { min: 0, max: 1 } };
const [BUMPED, WAITING, FLAGS] = [0, 1, 2];

/** Unlike `face`, which stored runs of the built-in strategies fix, it is exact along the axes. */
export function turnTo({ poses, params }: RobotsWorld, robot: number, degrees: number): void {
  const direction = wrapped(degrees, 360);
  poses[robot * POSE + DIRECTION] = direction;
  poses[robot * POSE + EAST] = params.speed * eastOf(direction);
  poses[robot * POSE + NORTH] = params.speed * northOf(direction);
}

/** One robot's move. `step.ts` has the same move, tuned for the built-in strategies. */
function move(world: RobotsWorld, robot: number): void {
  const { poses, memory, dirt, params } = world;
  memory[robot * FLAGS + BUMPED] = 0;
  if (memory[robot * FLAGS + WAITING] !== 0) {
    memory[robot * FLAGS + WAITING] = 0;
    return;
  }
  const at = robot * POSE;
  const x = poses[at + X] + poses[at + EAST];
  const y = poses[at + Y] + poses[at + NORTH];
  const tile = tileAt(params, x, y);
  if (tile < 0 || dirt[tile] === FURNISHED) {
    memory[robot * FLAGS + BUMPED] = 1;
    world.bumps++;
    return;
  }
  poses[at + X] = x;
  poses[at + Y] = y;
  world.visits[tile]++;
  if (dirt[tile] === 0) {
    world.wastedMoves++;
    return;
  }
  dirt[tile] = Math.max(0, dirt[tile] - params.capacity);
  if (dirt[tile] === 0) world.cleanTiles++;
  world.progressTick = world.tick + 1;
}

function reading(help: string, get: Property<RobotsWorld>['get']): Property<RobotsWorld> {
  return { kind: 'property', type: 'number', help, get };
}

const POSITION: readonly Argument[] = [
  { name: 'x', type: 'number' },
  { name: 'y', type: 'number' },
];

export const host: Host<RobotsWorld> = {
  lab: 'robots',
  agent: 'robot',
  setup: 'each',
  metrics: METRICS.map(({ name }) => name),
  afterTurn: move,
  types: {
    robot: {
      count: robotCount,
      removable: true,
      members: {
        direction: {
          ...reading(
            'Degrees clockwise from north. Set it to steer.',
            ({ poses }, robot) => poses[robot * POSE + DIRECTION],
          ),
          set: turnTo,
          cost: 10,
        },
        speed: reading('The length of each move, in tiles.', ({ params }) => params.speed),
        bumped: {
          kind: 'property',
          type: 'boolean',
          help: 'Whether a wall or furniture blocked its move in the last step.',
          get: ({ memory }, robot) => memory[robot * FLAGS + BUMPED],
        },
        x: reading('Tiles from the left wall.', ({ poses }, robot) => poses[robot * POSE + X]),
        y: reading('Tiles from the bottom wall.', ({ poses }, robot) => poses[robot * POSE + Y]),
        wait: {
          kind: 'method',
          effect: 'changes',
          help: 'Skips this move. A robot that waits cleans nothing.',
          call({ memory }, robot) {
            memory[robot * FLAGS + WAITING] = 1;
          },
        },
      },
    },
  },
  globals: {
    robots: { kind: 'everyone', of: 'robot', help: 'All the robots, in the order that they move.' },
    room: {
      kind: 'group',
      help: 'The floor, with its dirt and furniture.',
      members: {
        width: reading('Tiles from left to right.', ({ params }) => params.width),
        height: reading('Tiles from bottom to top.', ({ params }) => params.height),
        dirt: {
          kind: 'method',
          effect: 'looks',
          takes: POSITION,
          gives: 'number',
          help: 'The dirt on the tile at a position. It is 0 where the position is blocked.',
          call: (world, _, x, y) =>
            isOpen(world, x, y) ? world.dirt[tileAt(world.params, x, y)] : 0,
        },
        blocked: {
          kind: 'method',
          effect: 'looks',
          takes: POSITION,
          gives: 'boolean',
          help: 'Whether a position is on furniture or outside the room.',
          call: (world, _, x, y) => !isOpen(world, x, y),
        },
      },
    },
  },
};
