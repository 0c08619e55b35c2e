export const title = 'Diffusion-limited aggregation';
export const description =
  'Wandering particles stick where they first touch, and grow a branching fractal.';
export const stepsPerSecond = 60;

// The chance that a particle sticks when it bumps into the cluster.
const stickiness = slider(1, 0.02, 1, 0.01);
// How many particles wander at once.
const population = slider(100, 1, 1000, 1);
// The width and height of the dish.
const size = slider(240, 60, 1000, 10);

// `order` is 1 for the first cell of the cluster, 2 for the next, and 0 outside it.
const dish = grid({ width: size, height: size }, { order: 0 });
const particles = agents();

const SEED = { x: size / 2, y: size / 2 };
const HOPS = 40;
let stuck = 1;
let radius = 0;

function release(particle) {
  particle.moveTo(SEED);
  particle.heading = random(0, 360);
  particle.forward(radius + 4);
}

export function setup() {
  dish.at(SEED.x, SEED.y).order = 1;
  particles.create(population, release);
}

function hop(particle) {
  const distance = particle.distance(SEED);
  // Far from the cluster, one long hop does the work of many short ones.
  const length = Math.max(1, distance - radius - 3);
  particle.heading = random(0, 360);
  const next = particle.ahead(length);
  if (!next || particle.cell.order > 0) release(particle);
  else if (next.order === 0) particle.forward(length);
  else if (chance(stickiness)) {
    particle.cell.order = ++stuck;
    radius = Math.max(radius, distance);
    release(particle);
  }
}

export function step() {
  for (const particle of particles) for (let i = 0; i < HOPS; i++) hop(particle);
  if (radius > 0.45 * size) stop('The cluster has reached the rim.');
}

export const colors = {
  dish: (cell) => (cell.order > 0 ? scale(cell.order, -0.4 * stuck, stuck, 'plasma') : '#0a0f1e'),
  particles: () => '#8fa3bf',
};
export const shapes = { particles: () => 'circle' };
export const metrics = { stuck: () => stuck, radius: () => radius };
export const charted = ['stuck'];

/*
## How it works
Particles start on a ring round the cluster and walk at random. One that bumps into the cluster
sticks, and a new one sets out. The newest parts are yellow.

## What to notice
- Tips catch the particles before they can reach the gaps, so tips grow and gaps stay open.
- The cluster is a fractal. Its mass grows as its radius to the power 1.7, where a disc's grows as
  the square.

## Things to try
- Set `stickiness` to 0.05 and restart. Particles get deep into the gaps, and the cluster holds
  more than twice as many.
- Set `population` to 1 and follow the particle. This is the original model, and the crowd only
  saves time.

## Source
Witten, T. A. and Sander, L. M. (1981). Diffusion-limited aggregation, a kinetic critical
phenomenon. *Physical Review Letters* 47(19), 1400–1403.
*/
