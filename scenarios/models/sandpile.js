export const title = 'Sandpile';
export const description =
  'A cell with four grains topples onto its neighbours. One grain can start an avalanche of any size.';
export const stepsPerSecond = 60;

// Where the grains fall.
const drop = choice('in the middle', 'anywhere');
// The grains that fall in a step.
const rate = slider(20, 1, 100, 1);
// The grains on each cell at first.
const startingGrains = slider(0, 0, 3, 1);
// The width and height of the table.
const size = slider(121, 11, 301, 10);

const table = grid({ width: size, height: size }, { grains: startingGrains });
let topplings = 0;

export function step() {
  for (let grain = 0; grain < rate; grain++) {
    const cell = drop === 'anywhere' ? pick(table.cells) : table.at(size / 2, size / 2);
    cell.grains++;
  }
  topplings = 0;
  const unstable = table.cells.filter((cell) => cell.grains >= 4);
  // The order of topplings makes no difference, so a huge avalanche can go on in the next step.
  while (unstable.length > 0 && topplings < 1000000) {
    const cell = unstable.pop();
    // At an edge there are fewer neighbours, and the other grains fall off the table.
    const share = Math.floor(cell.grains / 4);
    cell.grains -= 4 * share;
    topplings += share;
    for (const next of cell.neighbors4()) {
      if (next.grains < 4 && next.grains + share >= 4) unstable.push(next);
      next.grains += share;
    }
  }
}

export const colors = { table: (cell) => scale(cell.grains, -0.3, 3.2, 'magma') };
export const metrics = {
  avalanche: () => topplings,
  height: () => mean(table.cells, (cell) => cell.grains),
  quiet: () => topplings === 0,
};
export const charted = ['avalanche'];

/*
## How it works
Grains fall on a table. A cell with four or more topples, and gives one to each of its four
neighbours, which may topple in turn. Each step runs until all is still, or for a million
topplings. Brighter cells hold more grains.

## What to notice
- Grains dropped on one cell build a fractal, with no chance in it at all.
- `avalanche` counts the topplings in a step. The same few grains may do little, or shake the whole
  pile.

## Things to try
- Set `drop` to anywhere and `rate` to 100. `height` rises to about 2.1 and stays there. Set
  `startingGrains` to 3, and it falls to the same value. The pile tunes itself.
- Then set `rate` to 1. More than half of the grains topple nothing, and a few topple thousands of
  cells. In an experiment, take the mean of `quiet` over time, and the peak of `avalanche`.
- Set `startingGrains` to 2 and drop in the middle. The pattern grows as a square.

## Source
Bak, P., Tang, C. and Wiesenfeld, K. (1987). Self-organized criticality: an explanation of the 1/f
noise. *Physical Review Letters* 59(4), 381–384.
*/
