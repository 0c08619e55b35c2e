export const title = 'Fireflies';
export const description =
  'Each firefly hurries a little when it sees a flash. In time they flash as one.';
export const stepsPerSecond = 60;

// How much a flash moves on the clock of each firefly that sees it, as a share of its reading.
const nudge = slider(0.02, 0, 0.1, 0.001);
// How far a flash can be seen.
const sight = slider(8, 1, 60, 1);
// The steps between the flashes of a firefly that is alone.
const period = slider(60, 40, 200, 1);
// How many fireflies there are.
const population = slider(1200, 2, 3000, 1);

const night = grid({ width: 80, height: 80, wrap: true });
// A clock runs from 0 to 1. Then the firefly flashes, and its clock starts again.
const fireflies = agents({ clock: 0 });

export function setup() {
  fireflies.create(population, (fly) => (fly.clock = random()));
}

export function step() {
  for (const fly of fireflies) {
    fly.heading += random(-15, 15);
    fly.forward(0.05);
    // No clock is perfect. Perfect ones can lock into two groups that take turns.
    fly.clock += random(0.8, 1.2) / period;
  }
  // One flash can set off others, which join the end of this list.
  const flashing = fireflies.filter((fly) => fly.clock >= 1);
  for (const fly of flashing) {
    for (const other of fly.near(fireflies, sight)) {
      if (other.clock >= 1) continue;
      other.clock *= 1 + nudge;
      if (other.clock >= 1) flashing.push(other);
    }
  }
  for (const fly of flashing) fly.clock = 0;
}

const glow = (fly) => Math.max(0, 1 - 4 * fly.clock);
const angle = (fly) => 2 * Math.PI * fly.clock;

export const colors = {
  night: () => '#0a0f1e',
  fireflies: (fly) => scale(glow(fly), -0.4, 1, '#eaff6b'),
};
export const shapes = { fireflies: () => 'circle' };
export const sizes = { fireflies: (fly) => 0.5 + 0.9 * glow(fly) };
export const metrics = {
  // Near 0 when the clocks are all different, and 1 when they agree.
  synchrony: () =>
    Math.hypot(
      mean(fireflies, (fly) => Math.cos(angle(fly))),
      mean(fireflies, (fly) => Math.sin(angle(fly))),
    ),
  glowing: () => mean(fireflies, (fly) => glow(fly) > 0),
};
export const actions = {
  // Sets every clock at random.
  startle: () => fireflies.forEach((fly) => (fly.clock = random())),
};

/*
## How it works
Each firefly has a clock, and flashes when it runs out. A flash moves on the clocks of those who see
it, and most of all those that are nearly due. Two that flash together stay together.

## What to notice
- Patches fall into step first. Then waves sweep the field, and at last it flashes as one.
- No firefly sets the beat.

## Things to try
- Press Startle, and watch `synchrony` recover.
- Set `nudge` to 0 and press Startle. They never fall into step.
- Set `sight` to 3 and restart. Neighbours agree, but the field as a whole does not.
- Set `population` to 100 and `sight` to 60, so that each sees all. This is the case that is proved
  to end in step.

## Source
Mirollo, R. E. and Strogatz, S. H. (1990). Synchronization of pulse-coupled biological oscillators.
*SIAM Journal on Applied Mathematics* 50(6), 1645–1662.
*/
