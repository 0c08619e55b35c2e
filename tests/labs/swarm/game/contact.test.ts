// The brute force walks a step in small pieces, and measures the distance across the edges at each.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains } from '../../../../src/labs/swarm/model/geometry/polygon.ts';
import { swarm } from '../../../../src/labs/swarm/model/index.ts';
import { after, pose, worldWith } from '../support.ts';

/** Pixels between two looks. A case that comes closer than this to the limit cannot be judged. */
const FINE = 0.25;
const real = (min, max) => fc.integer({ min: min * 16, max: max * 16 }).map((n) => n / 16);
const field = fc.record({
  width: fc.integer({ min: 30, max: 300 }),
  height: fc.integer({ min: 30, max: 300 }),
});
const mover = fc.record({
  x: real(0, 300),
  y: real(0, 300),
  degrees: fc.integer({ min: 0, max: 71 }).map((n) => 5 * n),
  speed: fc.oneof(fc.constant(0), real(0, 20), real(0, 700)),
});

const across = (apart, size) => Math.abs(apart - size * Math.round(apart / size));

function placeOf({ x, y, degrees, speed }, share) {
  const angle = (degrees * Math.PI) / 180;
  return [x + share * speed * Math.sin(angle), y + share * speed * Math.cos(angle)];
}

function least(length, distanceAt) {
  const looks = Math.ceil(length / FINE) + 1;
  let nearest = Infinity;
  for (let look = 0; look <= looks; look++) nearest = Math.min(nearest, distanceAt(look / looks));
  return nearest;
}

function gameWith(size, player, radius, other) {
  const element = { kind: 'player', speed: player.speed, radius, start: [player.x, player.y] };
  const world = worldWith([element, other], size);
  swarm.actions.apply(world, { type: 'steer', heading: player.degrees, throttle: 1 });
  return world;
}

test('a sting is found exactly when a brute-force walk finds one', () => {
  const seen = [0, 0];
  const kind = fc.constantFrom(
    ['bee', 2.5, { angleStd: 0 }],
    ['beetle', 6, { turnProbability: 0 }],
  );
  // Two insects take the tuned loop, and one the rule itself.
  const count = fc.constantFrom(1, 2);
  fc.assert(
    fc.property(
      field,
      mover,
      mover,
      real(0, 12),
      kind,
      count,
      (size, player, insect, radius, [name, body, straight], count) => {
        const world = gameWith(size, player, radius, {
          kind: name,
          speed: insect.speed,
          count,
          ...straight,
        });
        const heading = ((90 - insect.degrees) * Math.PI) / 180;
        for (let at = 0; at < count; at++)
          pose(world, at, insect.x % size.width, insect.y % size.height, heading);
        const nearest = least(player.speed + insect.speed, (share) => {
          const [a, b] = [placeOf(player, share), placeOf(insect, share)];
          return Math.hypot(across(a[0] - b[0], size.width), across(a[1] - b[1], size.height));
        });
        fc.pre(Math.abs(nearest - radius - body) > FINE);
        const touches = Number(nearest < radius + body);
        seen[touches]++;
        expect(after(1, world).game.stings).toHaveLength(touches);
      },
    ),
    { numRuns: 1500, seed: 1 },
  );
  expect(Math.min(...seen)).toBeGreaterThan(200);
});

function distanceTo(points, x, y) {
  if (contains(points, x, y)) return 0;
  return Math.min(
    ...points.map(([fromX, fromY], at) => {
      const [toX, toY] = points[(at + 1) % points.length];
      const [alongX, alongY] = [toX - fromX, toY - fromY];
      const along =
        ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX ** 2 + alongY ** 2 || 1);
      const share = Math.max(0, Math.min(1, along));
      return Math.hypot(fromX + share * alongX - x, fromY + share * alongY - y);
    }),
  );
}

test('a flower of any shape is collected exactly when a brute-force walk touches it', () => {
  const seen = [0, 0];
  const corners = fc.array(fc.tuple(real(-25, 25), real(-25, 25)), { minLength: 3, maxLength: 6 });
  const middle = fc.tuple(real(-400, 700), real(-400, 700));
  fc.assert(
    fc.property(
      field,
      mover,
      real(1, 12),
      corners,
      middle,
      (size, player, radius, shape, [x, y]) => {
        const points = shape.map((corner) => [corner[0] + x, corner[1] + y]);
        const nearest = least(player.speed, (share) => {
          const place = placeOf(player, share);
          const column = Math.round((x - place[0]) / size.width);
          const row = Math.round((y - place[1]) / size.height);
          let distance = Infinity;
          for (const right of [-1, 0, 1]) {
            for (const up of [-1, 0, 1]) {
              const copyX = place[0] + (column + right) * size.width;
              const copyY = place[1] + (row + up) * size.height;
              if (Math.hypot(copyX - x, copyY - y) > 50) continue;
              distance = Math.min(distance, distanceTo(points, copyX, copyY));
            }
          }
          return distance;
        });
        fc.pre(Math.abs(nearest - radius) > FINE);
        const touches = Number(nearest < radius);
        seen[touches]++;
        const world = gameWith(size, player, radius, { kind: 'flower', points });
        expect(after(1, world).game.score).toBe(touches);
      },
    ),
    { numRuns: 400, seed: 1 },
  );
  expect(Math.min(...seen)).toBeGreaterThan(80);
});
