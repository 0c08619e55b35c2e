/** What New model starts from, and what runs where a document has no model of its own. */
export const TEMPLATE = `export const title = 'My model';
export const description = 'Walkers wander, and leave a trail that fades.';

// Each slider becomes a control, and the comment just above it becomes its help.

// How many walkers there are at the start.
const population = slider(100, 0, 1000, 1);
// The most that a walker turns in a step, in degrees.
const wiggle = slider(30, 0, 180, 1);

// One grid and any kinds of agent, each with its fields and their starting values.
const world = grid({ width: 80, height: 50, wrap: true }, { trail: 0 });
const walkers = agents({ steps: 0 });

// Runs once, at the start.
export function setup() {
  walkers.create(population);
}

// Runs on every step.
export function step() {
  for (const walker of walkers) {
    walker.heading += random(-wiggle, wiggle);
    walker.forward(0.5);
    walker.steps++;
    walker.cell.trail = 1;
  }
  for (const cell of world.cells) cell.trail *= 0.97;
}

// How the grid and each kind are drawn.
export const colors = {
  world: (cell) => scale(cell.trail, 0, 1, 'darkcyan'),
  walkers: () => 'white',
};

// What the chart shows and experiments measure.
export const metrics = {
  meanTrail: () => mean(world.cells, (cell) => cell.trail),
};

// Each action is a button.
export const actions = {
  // Puts every walker in the middle.
  gather: () => walkers.forEach((walker) => walker.moveTo(world.width / 2, world.height / 2)),
};

/*
## How it works

Each walker turns a little, moves half a cell and marks the cell that it is on. The marks fade.

This last comment is the model's page of notes, in Markdown.
*/
`;
