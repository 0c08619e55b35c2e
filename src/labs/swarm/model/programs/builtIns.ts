// The rules of `../rules`, as programs for users to read and copy. Angles here are in degrees.
import type { BuiltInProgram } from '../../../../programs/support.ts';

const BEE = `export const lab = 'swarm';
export const title = 'Bee';

// The standard deviation of the random turn in each step, in degrees.
const wobble = slider(11.5, 0, 60, 0.5);

export function step(bee) {
  bee.heading += normal(0, wobble);
}
`;

const BEETLE = `export const lab = 'swarm';
export const title = 'Beetle';

// The probability, in each step, of taking a new heading at random.
const turnChance = slider(0.01, 0, 1, 0.005);

export function step(beetle) {
  if (chance(turnChance)) beetle.heading = random(0, 360);
}
`;

const DRONE = `export const lab = 'swarm';
export const title = 'Drone';

// The most that a drone can turn toward its queen in one step, in degrees.
const turnRate = slider(4, 0, 20, 0.1);
// The standard deviation of the random turn in each step, in degrees.
const wobble = slider(11.5, 0, 60, 0.5);

export function step(drone) {
  if (drone.queen) drone.turnToward(drone.queen, turnRate);
  drone.heading += normal(0, wobble);
}
`;

export const BUILT_IN_PROGRAMS: readonly BuiltInProgram[] = [
  { name: 'bee', label: 'Bee', source: BEE },
  { name: 'beetle', label: 'Beetle', source: BEETLE },
  { name: 'drone', label: 'Drone', source: DRONE },
];
