// A small stand-in for one element of the swarm lab. Insect 0 is the queen, whom the rule does not steer.
import { eastOf, headingOf, northOf, wrapped } from '../../../src/core/maths/headings.ts';
import { createStream, randomFraction } from '../../../src/core/maths/random.ts';
import type { Host } from '../../../src/programs/host.ts';

const SIDE = 800;
const SPEED = 2;

export function createSwarm(insects, seed = 1) {
  const stream = createStream(seed, 0);
  const anyUpTo = (most) =>
    Float64Array.from({ length: insects }, () => randomFraction(stream) * most);
  return { x: anyUpTo(SIDE), y: anyUpTo(SIDE), heading: anyUpTo(360), player: -1 };
}

const shortWay = (way) => (way > SIDE / 2 ? way - SIDE : way < -SIDE / 2 ? way + SIDE : way);
const distance = (swarm, insect, x, y) =>
  Math.hypot(shortWay(x - swarm.x[insect]), shortWay(y - swarm.y[insect]));

function turnToward(swarm, insect, x, y, most) {
  const turn =
    headingOf(shortWay(x - swarm.x[insect]), shortWay(y - swarm.y[insect])) - swarm.heading[insect];
  const shorter = turn - 360 * Math.floor(turn / 360 + 0.5);
  swarm.heading[insect] = wrapped(
    swarm.heading[insect] + Math.max(-most, Math.min(most, shorter)),
    360,
  );
}

const TARGET = { name: 'target', type: 'place' };

export const swarmHost: Host<ReturnType<typeof createSwarm>> = {
  lab: 'swarm',
  agent: 'insect',
  setup: 'each',
  metrics: [],
  acts: (_, insect) => insect > 0,
  globals: {
    player: {
      kind: 'property',
      type: 'insect',
      nullable: true,
      help: 'The one that the user steers.',
      get: (swarm) => swarm.player,
    },
  },
  types: {
    insect: {
      count: (swarm) => swarm.x.length,
      members: {
        x: {
          kind: 'property',
          type: 'number',
          help: 'Pixels from the left.',
          get: (swarm, insect) => swarm.x[insect],
        },
        y: {
          kind: 'property',
          type: 'number',
          help: 'Pixels from the bottom.',
          get: (swarm, insect) => swarm.y[insect],
        },
        queen: { kind: 'property', type: 'insect', help: 'Its queen.', get: () => 0 },
        heading: {
          kind: 'property',
          type: 'number',
          help: 'Degrees from north.',
          get: (swarm, insect) => swarm.heading[insect],
          set: (swarm, insect, degrees) => void (swarm.heading[insect] = wrapped(degrees, 360)),
        },
        distance: {
          kind: 'method',
          effect: 'looks',
          takes: [TARGET],
          gives: 'number',
          help: 'The short way round.',
          call: distance,
        },
        turnToward: {
          kind: 'method',
          effect: 'changes',
          takes: [TARGET, { name: 'degrees', type: 'number' }],
          cost: 20,
          help: 'Turns by at most this much.',
          call: turnToward,
        },
        near: {
          kind: 'search',
          of: 'insect',
          takes: [{ name: 'radius', type: 'number' }],
          help: 'The others within this distance.',
          find(swarm, insect, found, radius) {
            for (let other = swarm.x.length - 1; other >= 0; other--) {
              if (
                other !== insect &&
                distance(swarm, insect, swarm.x[other], swarm.y[other]) <= radius
              )
                found.add(other);
            }
            return swarm.x.length;
          },
        },
      },
    },
  },
  afterTurn({ x, y, heading }, insect) {
    x[insect] = wrapped(x[insect] + SPEED * eastOf(heading[insect]), SIDE);
    y[insect] = wrapped(y[insect] + SPEED * northOf(heading[insect]), SIDE);
  },
};

export const DRONE = `
export const lab = 'swarm';

const turnRate = slider(4, 0, 90);
const wobble = slider(11, 0, 90);

export function step(insect) {
  insect.turnToward(insect.queen, turnRate);
  insect.heading += normal(0, wobble);
}`;
