export const title = 'Cooperation';
export const description =
  "Neighbours play the prisoner's dilemma and copy whoever does best. Cheats gain, yet cooperation lasts.";
export const stepsPerSecond = 6;

// What a cheat gets from each cooperator. Two cooperators get 1 each, and nobody gets anything from a cheat.
const temptation = slider(1.85, 1, 2.5, 0.01);
// Who cheats at first.
const start = choice('one cheat', 'one in ten');
// The width and height of the board.
const size = slider(99, 19, 399, 10);

const board = grid({ width: size, height: size }, { cheats: false, cheated: false, score: 0 });

export function setup() {
  if (start === 'one cheat') board.at(size / 2, size / 2).cheats = true;
  else for (const cell of board.cells) cell.cheats = chance(0.1);
}

export function step() {
  for (const cell of board.cells) {
    // Each plays its eight neighbours and itself.
    const cooperators = count(cell.neighbors(), (other) => !other.cheats);
    cell.score = cell.cheats ? temptation * cooperators : cooperators + 1;
    cell.cheated = cell.cheats;
  }
  for (const cell of board.cells) {
    const best = maxBy(cell.neighbors(), (other) => other.score);
    if (best.score > cell.score) cell.cheats = best.cheated;
  }
}

function color({ cheats, cheated }) {
  if (cheats) return cheated ? '#d55e00' : '#f0e442';
  return cheated ? '#56b4e9' : '#143d73';
}

export const colors = { board: color };
export const metrics = { cooperators: () => mean(board.cells, (cell) => !cell.cheats) };

/*
## How it works
Each cell cooperates (dark blue) or cheats (orange) in games with its neighbours. Then it copies
whoever nearby scored most. New cheats are yellow, and new cooperators are light blue.

## What to notice
- In any one game a cheat does at least as well. Cooperators last because they cluster, and so
  mostly meet each other.
- One cheat grows into a kaleidoscope, since the rule has no chance in it and treats all directions
  alike.

## Things to try
- Start with one in ten cheating. The pattern never rests, but `cooperators` stays near 0.32.
- From that start, try a `temptation` of 1.7, where most cooperate, and 2.1, where hardly any do.

## Source
Nowak, M. A. and May, R. M. (1992). Evolutionary games and spatial chaos. *Nature* 359, 826–829.
*/
