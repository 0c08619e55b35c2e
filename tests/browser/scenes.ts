import type { Page } from '@playwright/test';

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
};

/** The middle of the first pane, and its size. */
export async function worldBox(page: Page) {
  const box = await page.getByRole('application').first().boundingBox();
  if (!box) throw new Error('No world is on show');
  return { ...box, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
