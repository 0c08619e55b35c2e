export const title = 'Forest fire';
export const description =
  'Fire spreads from tree to tree. A few more trees, and it crosses the whole forest.';
export const stepsPerSecond = 60;

// The share of cells that have a tree.
const density = slider(0.61, 0, 1, 0.001);
// Whether fire also spreads to the four trees at the corners.
const diagonals = toggle(false);
// The width and height of the forest.
const size = slider(200, 20, 1000, 10);

const forest = grid({ width: size, height: size }, { state: 'bare' });

export function setup() {
  for (const cell of forest.cells) {
    if (chance(density)) cell.state = cell.x === 0 ? 'fire' : 'tree';
  }
}

export function step() {
  // Embers are only for show: they light nothing.
  for (const cell of forest.cells) if (cell.state === 'embers' && chance(0.1)) cell.state = 'ash';

  const fires = forest.cells.filter((cell) => cell.state === 'fire');
  for (const fire of fires) {
    for (const cell of diagonals ? fire.neighbors() : fire.neighbors4()) {
      if (cell.state === 'tree') cell.state = 'fire';
    }
    fire.state = 'embers';
  }
  if (fires.length === 0) stop('The fire is out.');
}

const COLORS = new Map([
  ['bare', '#0f1a16'],
  ['tree', '#35b597'],
  ['fire', '#fff3a0'],
  ['embers', '#ff6a1e'],
  ['ash', '#54403f'],
]);
const wooded = (cell) => cell.state !== 'bare';
const burnt = (cell) => wooded(cell) && cell.state !== 'tree';

export const colors = { forest: (cell) => COLORS.get(cell.state) };
export const metrics = {
  // The share of the trees that have caught fire.
  burnt: () => count(forest.cells, burnt) / count(forest.cells, wooded),
  // 1 once the fire has reached the far side.
  crossed: () => forest.cells.some((cell) => cell.x === size - 1 && burnt(cell)),
};

/*
## How it works
Trees stand at random, and those on the left edge are lit. In each step, a burning tree lights the
trees on its four sides and goes out. So the fire finds every tree that is joined to the left edge.
This is site percolation.

## What to notice
- There is a threshold at a `density` of 0.593. In a large forest the fire nearly always crosses
  above it, and nearly never below.
- Near the threshold the front is ragged, and islands of all sizes are left unburnt.

## Things to try
- At a `density` of 0.55, less than a tenth of the trees usually burn. At 0.65, over nine tenths do.
- Sweep `density` in an experiment and plot `crossed`. The step is sharper with a larger `size`.
- Turn `diagonals` on. The threshold falls to 0.407, which is 1 − 0.593.

## Source
Broadbent, S. R. and Hammersley, J. M. (1957). Percolation processes I. Crystals and mazes.
*Proceedings of the Cambridge Philosophical Society* 53(3), 629–641.
*/
