export const title = 'Flocking';
export const description = 'Each bird heeds only the birds it can see. Flocks form with no leader.';

// How many birds there are.
const population = slider(1600, 1, 20000, 1);
// How far a bird can see.
const sight = slider(5, 1, 20, 0.5);
// How strongly a bird turns to fly the same way as those it sees.
const alignment = slider(0.3, 0, 1, 0.01);
// How strongly a bird turns towards those it sees.
const cohesion = slider(0.05, 0, 0.2, 0.005);
// How strongly a bird turns away from those that are too close.
const separation = slider(0.35, 0, 1, 0.005);
// How close is too close.
const space = slider(3, 0, 5, 0.1);
// How much a bird wavers at random.
const noise = slider(0.25, 0, 2, 0.01);
// The width and height of the sky. It is widened, if need be, to give each bird 25 cells.
const size = slider(220, 50, 1000, 10);

const side = Math.max(size, Math.ceil(5 * Math.sqrt(population)));
const sky = grid({ width: side, height: side, wrap: true });
const birds = agents({ vx: 0, vy: 1 });

// All birds fly at speed 1, so only the direction of (vx, vy) counts.
function fly(bird, vx, vy) {
  const length = Math.hypot(vx, vy);
  bird.vx = vx / length;
  bird.vy = vy / length;
  bird.face({ x: bird.x + bird.vx, y: bird.y + bird.vy });
  bird.moveTo(bird.x + bird.vx, bird.y + bird.vy);
}

export function setup() {
  birds.create(population, (bird) => fly(bird, normal(), normal()));
}

export function step() {
  for (const bird of shuffled(birds)) {
    const seen = bird.near(birds, sight);
    let { vx, vy } = bird;
    for (const other of seen) {
      const pull = bird.distance(other) < space ? cohesion - separation : cohesion;
      vx += (pull * bird.dx(other) + alignment * other.vx) / seen.length;
      vy += (pull * bird.dy(other) + alignment * other.vy) / seen.length;
    }
    fly(bird, vx + random(-noise, noise), vy + random(-noise, noise));
  }
}

export const colors = { birds: ({ vx, vy }) => rgb(125 + 105 * vx, 140 + 45 * vy, 130 - 105 * vx) };
export const shapes = { birds: () => 'triangle' };
export const sizes = { birds: () => 2.8 };
export const metrics = {
  order: () =>
    Math.hypot(
      sum(birds, (bird) => bird.vx),
      sum(birds, (bird) => bird.vy),
    ) / birds.length,
};

/*
## How it works
Each bird turns to match the birds in sight, towards the far ones and away from the near ones. Then
it flies on. Its colour shows which way it is going.

## What to notice
- No bird leads, and none knows the shape of its flock. Flocks split and merge all the time.
- `order` is near 0 when the birds fly every which way, and 1 when they all fly the same way.

## Things to try
- Set `alignment` to 0. The birds still attract each other, but `order` falls to nearly 0.
- Raise `noise` slowly. By 0.8 the flocks have melted. Lower it, and they form again.
- Set `separation` to 0, and each flock shrinks to a tight knot.

## Source
Reynolds, C. W. (1987). Flocks, herds and schools: a distributed behavioral model. *Computer
Graphics* 21(4), 25–34. The details follow the benchmark JuliaDynamics/ABMFrameworksComparison, with
noise added.
*/
