// A small stand-in for the robots lab: an empty room, and a body that moves and cleans.
import { eastOf, northOf, wrapped } from '../../../src/core/maths/headings.ts';
import { createStream, randomFraction } from '../../../src/core/maths/random.ts';
import type { Host } from '../../../src/programs/host.ts';

const [X, Y, DIRECTION, EAST, NORTH, BUMPED, POSE] = [0, 1, 2, 3, 4, 5, 6];

export function createRoom(width, height, robots, seed = 1) {
  const stream = createStream(seed, 0);
  const room = {
    width,
    height,
    dirt: new Int32Array(width * height).fill(1),
    poses: new Float64Array(robots * POSE),
    cleaned: 0,
    waiting: false,
  };
  for (let robot = 0; robot < robots; robot++) {
    room.poses[robot * POSE + X] = randomFraction(stream) * width;
    room.poses[robot * POSE + Y] = randomFraction(stream) * height;
    face(room, robot, randomFraction(stream) * 360);
  }
  return room;
}

/** Keeps only these robots, in this order; −1 is a new one in the corner. */
export function rearrangeRobots(room, from) {
  const old = room.poses;
  room.poses = new Float64Array(from.length * POSE);
  from.forEach((robot, at) => {
    if (robot >= 0) room.poses.set(old.subarray(robot * POSE, (robot + 1) * POSE), at * POSE);
  });
}

function face({ poses }, robot, degrees) {
  const direction = wrapped(degrees, 360);
  poses[robot * POSE + DIRECTION] = direction;
  poses[robot * POSE + EAST] = eastOf(direction);
  poses[robot * POSE + NORTH] = northOf(direction);
}

const inside = (room, x, y) => x >= 0 && x < room.width && y >= 0 && y < room.height;

const PLACE = [
  { name: 'x', type: 'number' },
  { name: 'y', type: 'number' },
];

export const robotsHost: Host<ReturnType<typeof createRoom>> = {
  lab: 'robots',
  agent: 'robot',
  setup: 'each',
  metrics: ['coverage'],
  types: {
    robot: {
      count: (room) => room.poses.length / POSE,
      removable: true,
      members: {
        direction: {
          kind: 'property',
          type: 'number',
          help: 'Degrees clockwise from north.',
          cost: 10,
          get: (room, robot) => room.poses[robot * POSE + DIRECTION],
          set: face,
        },
        speed: { kind: 'property', type: 'number', help: 'Tiles a step.', get: () => 1 },
        bumped: {
          kind: 'property',
          type: 'boolean',
          help: 'Its last move was blocked.',
          get: (room, robot) => room.poses[robot * POSE + BUMPED],
        },
        x: {
          kind: 'property',
          type: 'number',
          help: 'Tiles from the left.',
          get: (room, robot) => room.poses[robot * POSE + X],
        },
        y: {
          kind: 'property',
          type: 'number',
          help: 'Tiles from the bottom.',
          get: (room, robot) => room.poses[robot * POSE + Y],
        },
        wait: {
          kind: 'method',
          effect: 'changes',
          help: 'Skips this move.',
          call: (room) => void (room.waiting = true),
        },
      },
    },
  },
  globals: {
    robots: { kind: 'everyone', of: 'robot', help: 'All the robots.' },
    room: {
      kind: 'group',
      help: 'The floor.',
      members: {
        width: { kind: 'property', type: 'number', help: 'In tiles.', get: (room) => room.width },
        height: { kind: 'property', type: 'number', help: 'In tiles.', get: (room) => room.height },
        dirt: {
          kind: 'method',
          effect: 'looks',
          takes: PLACE,
          gives: 'number',
          help: 'The dirt on a tile.',
          call: (room, _, x, y) =>
            inside(room, x, y) ? room.dirt[(y | 0) * room.width + (x | 0)] : 0,
        },
        blocked: {
          kind: 'method',
          effect: 'looks',
          takes: PLACE,
          gives: 'boolean',
          help: 'Whether a robot cannot go there.',
          call: (room, _, x, y) => !inside(room, x, y),
        },
      },
    },
  },
  afterTurn(room, robot) {
    const { poses, dirt } = room;
    const at = robot * POSE;
    const x = poses[at + X] + poses[at + EAST];
    const y = poses[at + Y] + poses[at + NORTH];
    const moves = !room.waiting && inside(room, x, y);
    poses[at + BUMPED] = moves || room.waiting ? 0 : 1;
    room.waiting = false;
    if (!moves) return;
    poses[at + X] = x;
    poses[at + Y] = y;
    const tile = (y | 0) * room.width + (x | 0);
    room.cleaned += dirt[tile];
    dirt[tile] = 0;
  },
};

export const STANDARD = `
export const lab = 'robots';

export function step(robot) {
  if (robot.bumped) robot.direction = random(0, 360);
}`;
