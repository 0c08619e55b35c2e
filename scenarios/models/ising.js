export const title = 'Ising magnet';
export const description =
  'Each spin tends to match its neighbours, and heat shakes it. Below one temperature, order wins.';

// The temperature. The critical one is 2.269.
const temperature = slider(2.1, 0.1, 5, 0.001);
// A magnetic field from outside. Above 0 it favours up.
const field = slider(0, -1, 1, 0.01);
// How the spins point at first.
const start = choice('at random', 'all up');
// The width and height of the magnet.
const size = slider(160, 8, 600, 8);

const magnet = grid({ width: size, height: size, wrap: true }, { up: true });

const spin = (cell) => (cell.up ? 1 : -1);
const around = (cell) => sum(cell.neighbors4(), spin);

export function setup() {
  if (start === 'at random') for (const cell of magnet.cells) cell.up = chance(0.5);
}

// Metropolis's rule: a flip that costs energy happens only by luck, and more often in the heat.
export function step() {
  for (let i = 0; i < size * size; i++) {
    const cell = pick(magnet.cells);
    const cost = 2 * spin(cell) * (around(cell) + field);
    if (cost <= 0 || chance(Math.exp(-cost / temperature))) cell.up = !cell.up;
  }
}

export const colors = { magnet: (cell) => (cell.up ? '#f2b134' : '#1d3f73') };
export const metrics = {
  magnetisation: () => mean(magnet.cells, spin),
  // For each spin. A pair's energy is shared between the two.
  energy: () => mean(magnet.cells, (cell) => -spin(cell) * (around(cell) / 2 + field)),
};

/*
## How it works
Each cell is a spin that points up (yellow) or down (blue). Neighbours that agree have less energy.
Spins are picked at random, and flip if that lowers the energy, or else by a chance that grows with
the temperature.

## What to notice
- Below the critical temperature, 2.269, patches grow and swallow each other.
- The rule favours neither up nor down, and still the cold magnet takes a side.

## Things to try
- Set `temperature` to 3. The patches dissolve, and `magnetisation` stays near 0.
- Set it to 2.269, and wait for patches of every size, within one another.
- Start all up at a `temperature` of 2. `magnetisation` settles at 0.911, as Onsager's formula says.
- Start all up at 1.5, and set `field` to −0.1. The magnet holds out against it. At −0.6 it flips.

## Source
- Ising, E. (1925). Beitrag zur Theorie des Ferromagnetismus. *Zeitschrift für Physik* 31, 253–258.
- Onsager, L. (1944). Crystal statistics I. A two-dimensional model with an order-disorder
  transition. *Physical Review* 65, 117–149.
*/
