export const title = 'Sugarscape';
export const description =
  'Foragers live on two hills of sugar. All follow one rule, and a few grow rich.';
export const stepsPerSecond = 8;

// The sugar that grows back on a cell in a step.
const growth = slider(1, 0.05, 4, 0.05);
// Whether foragers grow old, and each one who dies is replaced by a newcomer.
const generations = toggle(true);
// How many foragers there are at first.
const population = slider(250, 10, 1000, 10);

const land = grid({ width: 50, height: 50, wrap: true }, { sugar: 0, capacity: 0 });
const foragers = agents({ wealth: 15, vision: 3, appetite: 2, yearsLeft: 80 });

const free = (cell) => cell.agents(foragers).length === 0;

function arrive(forager) {
  forager.moveTo(pick(land.cells.filter(free)));
  forager.heading = 0;
  forager.wealth = 5 + randomInt(21);
  forager.vision = 1 + randomInt(6);
  forager.appetite = 1 + randomInt(4);
  forager.yearsLeft = 60 + randomInt(41);
}

export function setup() {
  for (const cell of land.cells) {
    const toPeak = Math.min(
      Math.hypot(cell.x - 15, cell.y - 15),
      Math.hypot(cell.x - 35, cell.y - 35),
    );
    cell.capacity = Math.max(0, 4 - Math.floor(toPeak / 5.5));
    cell.sugar = cell.capacity;
  }
  foragers.create(population, arrive);
}

// The free cell in sight with the most sugar; of equals, the nearest.
function bestCell(forager) {
  const turns = shuffled([0, 90, 180, 270]);
  let best = forager.cell;
  for (let far = 1; far <= forager.vision; far++) {
    for (const turn of turns) {
      const cell = forager.ahead(far, turn);
      if (cell.sugar > best.sugar && free(cell)) best = cell;
    }
  }
  return best;
}

export function step() {
  for (const cell of land.cells) cell.sugar = Math.min(cell.capacity, cell.sugar + growth);
  for (const forager of shuffled(foragers)) {
    forager.moveTo(bestCell(forager));
    forager.wealth += forager.cell.sugar - forager.appetite;
    forager.cell.sugar = 0;
    if (generations) forager.yearsLeft--;
    if (forager.wealth > 0 && forager.yearsLeft > 0) continue;
    forager.die();
    if (generations) foragers.create(1, arrive);
  }
}

// 0 when all are equally rich, and near 1 when one has everything.
function gini() {
  const wealths = foragers.map((forager) => forager.wealth).sort((a, b) => a - b);
  const n = wealths.length;
  return sum(wealths.map((wealth, rank) => (2 * rank + 1 - n) * wealth)) / (n * sum(wealths));
}

export const colors = {
  land: (cell) => scale(cell.sugar, -0.6, 4, '#e8a92a'),
  foragers: () => '#bfe6ff',
};
export const shapes = { foragers: () => 'circle' };
export const sizes = { foragers: (forager) => Math.min(1.4, 0.3 + Math.sqrt(forager.wealth) / 15) };
export const metrics = {
  gini,
  vision: () => mean(foragers, (forager) => forager.vision),
  appetite: () => mean(foragers, (forager) => forager.appetite),
  foragers: () => foragers.length,
};
export const charted = ['gini'];

/*
## How it works
Each forager looks north, south, east and west as far as its vision goes, moves to the free cell
with the most sugar and takes it all. It eats as much as its appetite and saves the rest, or
starves. Richer foragers are drawn larger.

## What to notice
- Foragers crowd onto the hills, though none can see a whole hill.
- `gini` measures inequality. It doubles, from about 0.23, and most foragers end with less than the
  mean wealth.

## Things to try
- Turn `generations` off and restart. The number of `foragers` falls to what the land can feed, and
  the survivors have a smaller `appetite` than the 2.5 that they began with on average.
- Then lower `growth` to 0.25. The land feeds fewer still.

## Source
Epstein, J. M. and Axtell, R. (1996). *Growing Artificial Societies: Social Science from the Bottom
Up*. Brookings Institution Press and MIT Press.
*/
