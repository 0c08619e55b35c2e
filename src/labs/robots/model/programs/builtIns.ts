// The built-in strategies as programs, for users to read and copy. Tests hold them to `rules`.
import type { BuiltInProgram } from '../../../../programs/support.ts';
import { BUILT_IN } from '../rules/index.ts';

const SPIRAL_OUTWARD = `
// The tiles between one turn of a spiral and the next.
const pitch = slider(0.8, 0.2, 3, 0.1);

function spiralOutward(robot) {
  const radius = Math.max(1, robot.speed) / 2 + robot.growth;
  const radians = robot.speed / radius;
  robot.growth += (pitch * radians) / (2 * Math.PI);
  robot.direction += (radians * 180) / Math.PI;
}`;

const SOURCES = {
  standard: `// Goes straight, and turns at random when it bumps.
export const lab = 'robots';

export function step(robot) {
  if (robot.bumped) robot.direction = random(0, 360);
}
`,

  faulty: `// A Standard robot that now and then loses a step to a random turn.
export const lab = 'robots';

// The chance of a fault in each step.
const faultChance = slider(0.15, 0, 1, 0.01);

export function step(robot) {
  const fault = chance(faultChance);
  if (fault || robot.bumped) robot.direction = random(0, 360);
  if (fault) robot.wait();
}
`,

  'random-walk': `// Takes a new direction at every step.
export const lab = 'robots';

export function step(robot) {
  robot.direction = random(0, 360);
}
`,

  spiral: `// Spirals outward until it bumps, drives off, and starts another spiral.
export const lab = 'robots';

// In tiles: how far the spiral has grown, and how far is left to drive.
export const fields = { growth: 0, driving: 0 };
${SPIRAL_OUTWARD}

export function step(robot) {
  if (robot.bumped) {
    robot.growth = 0;
    robot.driving = random(1, 15);
    robot.direction = random(0, 360);
  }
  if (robot.driving > 0) robot.driving -= robot.speed;
  else spiralOutward(robot);
}
`,

  roomba: `// Takes turns at spiralling, following the wall and bouncing.
export const lab = 'robots';

// In tiles: how far the spiral has grown, and how far is left to follow and to bounce.
export const fields = { growth: 0, following: 0, bouncing: 0 };
${SPIRAL_OUTWARD}

function afterBump(robot) {
  if (robot.following > 0) robot.direction += 38;
  else if (robot.bouncing > 0) robot.direction = random(0, 360);
  else {
    robot.growth = 0;
    robot.following = random(15, 40);
    robot.bouncing = random(40, 100);
    robot.direction += 38;
  }
}

export function step(robot) {
  if (robot.bumped) afterBump(robot);
  if (robot.following > 0) {
    // It cannot see the wall, so it curves toward it and turns away at each touch.
    robot.following -= robot.speed;
    robot.direction -= 13 * Math.min(1, robot.speed);
  } else if (robot.bouncing > 0) robot.bouncing -= robot.speed;
  else spiralOutward(robot);
}
`,

  lanes: `// Mows back and forth. This is simpler than the built-in Lanes, which also
// shares out the floor and finds its way to the dirt behind furniture.
export const lab = 'robots';

// It mows east (1) or west (-1), and changes lane north (1) or south (-1).
export const fields = { east: 1, north: 1 };

export function step(robot) {
  const { x, y, speed } = robot;
  if (!room.blocked(x + robot.east * speed, y)) {
    robot.direction = 90 * robot.east;
    return;
  }
  robot.east = -robot.east;
  // Turning back now and then keeps it from going round the same lanes for ever.
  if (room.blocked(x, y + robot.north * speed) || chance(0.02)) robot.north = -robot.north;
  robot.direction = robot.north > 0 ? 0 : 180;
}
`,

  nearest: `// Goes to the nearest dirty tile. This is simpler than the built-in Nearest,
// which also cuts corners, claims tiles and copes with speeds above 1.
export const lab = 'robots';

// The tiles still to visit, with the next one last.
export const fields = { route: [] };

const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];

// A breadth-first search: the queue holds tiles in order of their distance.
function routeToDirt(robot) {
  const queue = [{ x: Math.floor(robot.x), y: Math.floor(robot.y), from: null }];
  const seen = new Set();
  for (const from of queue) {
    for (const [east, north] of shuffled(SIDES)) {
      const tile = { x: from.x + east, y: from.y + north, from };
      const key = tile.y * room.width + tile.x;
      if (room.blocked(tile.x, tile.y) || seen.has(key)) continue;
      if (room.dirt(tile.x, tile.y) > 0) return routeTo(tile);
      seen.add(key);
      queue.push(tile);
    }
  }
  return [];
}

function routeTo(goal) {
  const route = [];
  for (let tile = goal; tile.from; tile = tile.from) route.push({ x: tile.x, y: tile.y });
  return route;
}

export function step(robot) {
  const { x, y, route } = robot;
  if (route.at(-1)?.x === Math.floor(x) && route.at(-1)?.y === Math.floor(y)) route.pop();
  const useful = route.length > 0 && room.dirt(route[0].x, route[0].y) > 0;
  if (!useful || robot.bumped) robot.route = routeToDirt(robot);

  const next = robot.route.at(-1);
  if (!next || robot.bumped) robot.direction = random(0, 360);
  else robot.direction = (Math.atan2(next.x + 0.5 - x, next.y + 0.5 - y) * 180) / Math.PI;
}
`,
};

export const BUILT_IN_PROGRAMS: readonly BuiltInProgram[] = Object.entries(SOURCES).map(
  ([name, source]) => ({ name, label: BUILT_IN[name].label, source }),
);
