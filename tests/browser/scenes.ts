import type { Page } from '@playwright/test';

/** A model with every type of field, control and look. Its numbers stay small whatever is done to it. */
const PASTURE = `
// How far a sheep walks in a step.
const pace = slider(0.5, 0, 2);
const flock = slider(60, 0, 2000, 1);
const side = slider(40, 5, 80, 1);
const regrows = toggle(true);
const coat = choice('white', 'black');
const land = grid({ width: side, height: 30, wrap: true }, { grass: 0, wet: false, soil: 'loam' });
const sheep = agents({ fed: 0, shorn: false });
const dogs = agents({ quarry: null });
export function setup() {
  sheep.create(flock);
  dogs.create(2);
}
export function step() {
  for (const one of sheep) {
    one.heading += random(-20, 20);
    one.forward(pace);
    one.fed += one.cell.grass > 0;
    one.cell.grass = 0;
  }
  for (const dog of dogs) dog.quarry = pick(sheep);
  if (regrows) pick(land.cells).grass = 1;
}
export const actions = { shear: () => sheep.forEach((one) => (one.shorn = true)) };
export const colors = { land: (cell) => (cell.grass > 0 ? 'green' : 'tan'), sheep: () => coat };
export const sizes = { dogs: () => 2 };
export const shapes = { dogs: () => 'star' };
export const links = { dogs: (dog) => (dog.quarry ? [dog.quarry] : []) };
`;

/** One quick scene for each lab. */
export const SMALL_SCENES = {
  swarm: {
    lab: 'swarm',
    title: 'Small swarm',
    seed: 5,
    params: { elements: [{ kind: 'swarm', drones: 60 }, { kind: 'beetle' }] },
  },
  termites: {
    lab: 'termites',
    title: 'Small colony',
    seed: 5,
    speed: 100,
    params: { width: 40, height: 30 },
  },
  robots: {
    lab: 'robots',
    title: 'Small room',
    seed: 5,
    speed: 60,
    params: { robots: 2, coverage: 1 },
  },
  terrain: {
    lab: 'terrain',
    title: 'Small hills',
    seed: 5,
    speed: 60,
    params: {
      elevation: { generator: 'foothills', rows: 60, columns: 80 },
      flows: [{ kind: 'water', row: 30, column: 20, amount: 5 }],
    },
  },
  models: {
    lab: 'models',
    title: 'Small pasture',
    seed: 5,
    speed: 60,
    programs: { pasture: PASTURE },
  },
};

/** The middle of the first pane, and its size. */
export async function worldBox(page: Page) {
  const box = await page.getByRole('application').first().boundingBox();
  if (!box) throw new Error('No world is on show');
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
