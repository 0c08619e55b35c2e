export const title = 'Turing patterns';
export const description =
  'Two chemicals react and spread. Because one spreads faster, stripes and spots appear.';
export const stepsPerSecond = 60;

// A steady supply of activator, or below 0 a drain. It turns stripes into spots.
const supply = slider(0, -0.25, 0.25, 0.01);
// How many times faster the inhibitor spreads than the activator.
const ratio = slider(20, 1, 30, 0.1);
// How fast the chemicals react. A slower reaction makes a larger pattern.
const rate = slider(0.015, 0.002, 0.03, 0.001);
// The width and height of the skin.
const size = slider(100, 20, 400, 10);

// Each amount is measured from its usual level, so it can be below 0.
const skin = grid({ width: size, height: size, wrap: true }, { activator: 0, inhibitor: 0 });

const ROUNDS = 6;

export function setup() {
  for (const cell of skin.cells) cell.activator = random(-0.5, 0.5);
}

export function step() {
  // A pattern needs some unevenness to grow from.
  for (const cell of skin.cells) cell.activator += random(-0.001, 0.001);
  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of skin.cells) {
      const { activator, inhibitor } = cell;
      // The activator makes more of both, up to a point. The inhibitor removes both.
      cell.activator += rate * (activator - activator ** 3 - inhibitor + supply);
      cell.inhibitor += rate * (3 * activator - 2 * inhibitor);
    }
    skin.diffuse('activator', 1 / ratio);
    skin.diffuse('inhibitor', 1);
  }
}

// The standard deviation of the activator: 0 on a plain skin.
function contrast() {
  const level = mean(skin.cells, (cell) => cell.activator);
  return Math.sqrt(mean(skin.cells, (cell) => (cell.activator - level) ** 2));
}

// The mean width of a stripe, in cells. A row or a column meets stripes at every angle, which makes
// them seem π / 2 times as wide as they are.
function stripeWidth() {
  const bright = (x, y) => skin.at(x, y).activator > 0;
  const across = count(skin.cells, ({ x, y }) => bright(x, y) !== bright(x + 1, y));
  const down = count(skin.cells, ({ x, y }) => bright(x, y) !== bright(x, y + 1));
  return (4 * size * size) / (Math.PI * Math.max(1, across + down));
}

export const colors = { skin: (cell) => scale(cell.activator, -0.7, 0.7, 'viridis') };
export const metrics = { contrast, stripeWidth };
export const charted = ['contrast'];

/*
## How it works
An activator, shown in yellow, makes more of itself and of an inhibitor. The inhibitor spreads
faster, so it leaves a peak of activator standing and holds down the skin around it.

## What to notice
- Spreading usually smooths things out. Here it makes the pattern.
- The stripes have a width of their own, which does not depend on the size of the skin.

## Things to try
- Set `supply` to −0.15 for bright spots, or to 0.15 for dark ones.
- Lower `ratio` to 5, and the pattern fades. In theory it needs more than 7.5.
- Set `rate` to 0.004 and restart. The stripes come slowly, and `stripeWidth` about doubles.

## Source
Turing, A. M. (1952). The chemical basis of morphogenesis. *Philosophical Transactions of the Royal
Society B* 237(641), 37–72. The reaction here is of the FitzHugh–Nagumo kind.
*/
