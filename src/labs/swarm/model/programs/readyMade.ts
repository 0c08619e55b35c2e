// Insects that notice. A document takes its own copy of one, so these may be improved freely.
import type { BuiltInProgram } from '../../../../programs/support.ts';

const CHASE = `export const lab = 'swarm';
export const title = 'Chase';
export const description = 'They wander until they see the player, and then go after it.';

// How far it sees, in pixels.
const sight = slider(160, 0, 600, 5);
// The most that it turns in one step, in degrees. A slow turner can be sidestepped.
const turnRate = slider(2.5, 0, 20, 0.1);
// The standard deviation of the random turn in each step, in degrees.
const wobble = slider(5, 0, 30, 0.5);

export function step(insect) {
  // A player that has just been stung is left alone.
  const sees = player && player.safeSteps === 0 && insect.distance(player) < sight;
  if (sees) insect.turnToward(player, turnRate);
  insect.heading += normal(0, wobble);
}
`;

const FLEE = `export const lab = 'swarm';
export const title = 'Flee';
export const description = 'They drift, and dart away when the player comes near.';

// How near the player may come, in pixels.
const shyness = slider(90, 0, 400, 5);
// The most that it turns in one step, in degrees.
const turnRate = slider(10, 0, 45, 0.5);
// Its speed while it is calm, in pixels a step.
const drift = slider(0.6, 0, 5, 0.1);

// Its element's speed is the limit.
const FULL_SPEED = 1000;

export function step(insect) {
  if (player && insect.distance(player) < shyness) {
    const away = { x: insect.x - insect.dx(player), y: insect.y - insect.dy(player) };
    insect.turnToward(away, turnRate);
    insect.speed = FULL_SPEED;
  } else {
    insect.heading += normal(0, 6);
    insect.speed = drift;
  }
}
`;

const GUARD = `export const lab = 'swarm';
export const title = 'Guard a flower';
export const description = 'Each circles a flower, and moves to another when that is collected.';
export const fields = { flower: null };

// The radius of its circle, in pixels.
const orbit = slider(60, 10, 200, 5);
// It attacks a player that is this near its flower, in pixels.
const alarm = slider(80, 0, 300, 5);
// The most that it turns in one step, in degrees.
const turnRate = slider(4, 0, 20, 0.1);

// A point on the circle, a little way clockwise from the insect.
function nextOnCircle(insect, flower) {
  const angle = Math.atan2(-insect.dy(flower), -insect.dx(flower)) - 0.5;
  return { x: flower.x + orbit * Math.cos(angle), y: flower.y + orbit * Math.sin(angle) };
}

// How far the player is from the insect's flower.
function intrusion(insect, flower) {
  return Math.hypot(insect.dx(player) - insect.dx(flower), insect.dy(player) - insect.dy(flower));
}

export function step(insect) {
  if (!insect.flower?.alive) insect.flower = pick(flowers.filter((each) => each.alive));
  const flower = insect.flower;
  if (flower) {
    const attacks = player && player.safeSteps === 0 && intrusion(insect, flower) < alarm;
    if (attacks) insect.turnToward(player, turnRate);
    else insect.turnToward(nextOnCircle(insect, flower), turnRate);
  }
  insect.heading += normal(0, 2);
}
`;

const PATROL = `export const lab = 'swarm';
export const title = 'Patrol';
export const description = 'They fly from flower to flower, and leave the route for a player close by.';
export const fields = { stop: 0 };

// It leaves its route for a player that is this near, in pixels.
const sight = slider(50, 0, 300, 5);
// The most that it turns in one step, in degrees.
const turnRate = slider(4, 0, 20, 0.1);

// Pixels from a flower at which it sets off for the next.
const ARRIVED = 40;

export function setup(insect) {
  insect.stop = randomInt(Math.max(1, flowers.length));
}

export function step(insect) {
  if (player && player.safeSteps === 0 && insect.distance(player) < sight) {
    insect.turnToward(player, turnRate);
  } else if (flowers.length > 0) {
    const flower = flowers[insect.stop % flowers.length];
    insect.turnToward(flower, turnRate);
    if (insect.distance(flower) < ARRIVED) insect.stop++;
  }
  insect.heading += normal(0, 1.5);
}
`;

const AMBUSH = `export const lab = 'swarm';
export const title = 'Ambush';
export const description = 'They lie still, turn red as a warning, and dash at where the player will be.';
// Steps since it was set off, or 0 while it waits.
export const fields = { clock: 0 };

// A player this near sets it off, in pixels.
const trigger = slider(130, 0, 400, 5);
// Steps of warning before the dash.
const warning = slider(25, 0, 100, 1);
// Steps that the dash lasts.
const dash = slider(45, 1, 200, 1);
// Steps of rest after it.
const rest = slider(90, 0, 500, 5);
// It aims at where the player will be in this many steps.
const lead = slider(15, 0, 60, 1);

// Its element's speed is the limit.
const FULL_SPEED = 1000;

function aim(insect) {
  const angle = (player.heading * Math.PI) / 180;
  const ahead = lead * player.speed;
  insect.face({ x: player.x + ahead * Math.sin(angle), y: player.y + ahead * Math.cos(angle) });
}

export function step(insect) {
  const sees = player && player.safeSteps === 0 && insect.distance(player) < trigger;
  if (insect.clock > 0 || sees) insect.clock++;
  if (insect.clock > warning + dash + rest) insect.clock = 0;

  const isRoused = insect.clock > 0 && insect.clock <= warning + dash;
  if (isRoused && insect.clock <= warning + 1 && player) aim(insect);
  insect.speed = isRoused && insect.clock > warning ? FULL_SPEED : 0;
  insect.color = isRoused ? '#ff3b30' : null;
}
`;

const FLOCK = `export const lab = 'swarm';
export const title = 'Flock';
export const description = 'They fly with their neighbours, and the flock bends toward the player.';
// Its heading as an arrow of length 1, for its neighbours to read.
export const fields = { east: 0, north: 0 };

// How far it sees its neighbours, in pixels.
const vision = slider(40, 5, 150, 5);
// It turns away from a neighbour that is closer than this, in pixels.
const spacing = slider(16, 0, 50, 1);
// The most that it turns to fly with them, in degrees a step.
const turnRate = slider(4, 0, 20, 0.1);
// The most that it turns toward the player, in degrees a step.
const hunger = slider(0.5, 0, 5, 0.1);

export function step(insect) {
  // The way to go: along with the neighbours, a little toward them, and away from the closest.
  let east = 0;
  let north = 0;
  for (const other of insect.near(vision)) {
    const x = insect.dx(other);
    const y = insect.dy(other);
    const pull = x * x + y * y < spacing * spacing ? -0.5 : 0.01;
    east += other.east + pull * x;
    north += other.north + pull * y;
  }
  const length = Math.hypot(east, north);
  if (length > 0) {
    insect.turnToward({ x: insect.x + east / length, y: insect.y + north / length }, turnRate);
  }
  if (player && player.safeSteps === 0) insect.turnToward(player, hunger);
  insect.heading += normal(0, 2);
  insect.east = Math.sin((insect.heading * Math.PI) / 180);
  insect.north = Math.cos((insect.heading * Math.PI) / 180);
}
`;

export const READY_MADE: readonly BuiltInProgram[] = [
  { name: 'chase', label: 'Chase', source: CHASE },
  { name: 'flee', label: 'Flee', source: FLEE },
  { name: 'guard', label: 'Guard a flower', source: GUARD },
  { name: 'patrol', label: 'Patrol', source: PATROL },
  { name: 'ambush', label: 'Ambush', source: AMBUSH },
  { name: 'flock', label: 'Flock', source: FLOCK },
];
