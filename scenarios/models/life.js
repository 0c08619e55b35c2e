export const title = 'Life';
export const description =
  'A cell is born with three live neighbours, and lives on with two or three.';
export const stepsPerSecond = 15;

// What is alive at first. Choose nothing, and paint a pattern of your own.
const start = choice('soup', 'R-pentomino', 'glider gun', 'nothing');
// The share of cells that are alive in the soup.
const density = slider(0.3, 0, 1, 0.01);
// A live cell with fewer live neighbours than this dies.
const fewest = slider(2, 0, 8, 1);
// A live cell with more live neighbours than this dies.
const most = slider(3, 0, 8, 1);
// The width and height of the board.
const size = slider(120, 50, 1000, 10);

const board = grid({ width: size, height: size, wrap: true }, { alive: false, crowd: 0 });

const PENTOMINO = ['.##', '##.', '.#.'];
const GUN = [
  '........................#...........',
  '......................#.#...........',
  '............##......##............##',
  '...........#...#....##............##',
  '##........#.....#...##..............',
  '##........#...#.##....#.#...........',
  '..........#.....#.......#...........',
  '...........#...#....................',
  '............##......................',
];

function draw(rows, left, top) {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) board.at(left + x, top - y).alive = row[x] === '#';
  });
}

export function setup() {
  if (start === 'soup') for (const cell of board.cells) cell.alive = chance(density);
  if (start === 'R-pentomino') draw(PENTOMINO, size / 2, size / 2);
  if (start === 'glider gun') draw(GUN, 5, size - 5);
}

export function step() {
  // All cells count before any of them changes.
  for (const cell of board.cells) cell.crowd = count(cell.neighbors(), (other) => other.alive);
  for (const cell of board.cells) {
    cell.alive = cell.alive ? cell.crowd >= fewest && cell.crowd <= most : cell.crowd === 3;
  }
}

export const colors = { board: (cell) => (cell.alive ? '#ffd95a' : '#111827') };
export const metrics = { alive: () => count(board.cells, (cell) => cell.alive) };

/*
## How it works
Every cell counts the live cells among the eight around it. Then all change at once: a dead cell
with exactly three is born, and a live one survives with two or three. The edges of the board are
joined.

## What to notice
- The soup settles into shapes that stand still, shapes that blink, and gliders that travel.
- After the start nothing is random, and still it is very hard to foresee what a pattern will do.

## Things to try
- Start from the R-pentomino with `size` 600. Its five cells take 1,103 steps to settle, as 116.
- Start from the glider gun. It makes a glider every 30 steps, until they come round the board and
  wreck it.
- Set `fewest` to 1, `most` to 5 and `density` to 0.03. A maze grows over the board.
- Start from nothing, paint three live cells in a row, and step.

## Source
John Conway's game, in Gardner, M. (1970). The fantastic combinations of John Conway's new solitaire
game "life". *Scientific American* 223(4), 120–123. The gun is Bill Gosper's.
*/
