export const title = 'Wolves and sheep';
export const description =
  'Sheep eat grass and wolves eat sheep. Their numbers rise and fall in turn.';
export const stepsPerSecond = 20;

// The steps that eaten grass takes to grow back.
const regrowth = slider(10, 1, 100, 1);
// The chance that a sheep has a lamb in a step.
const sheepBirths = slider(0.1, 0, 1, 0.01);
// The chance that a wolf has a cub in a step.
const wolfBirths = slider(0.05, 0, 1, 0.01);
// How many sheep there are at first.
const startingSheep = slider(600, 0, 10000, 10);
// How many wolves there are at first.
const startingWolves = slider(100, 0, 10000, 10);
// The width and height of the meadow.
const size = slider(60, 10, 400, 5);

// A cell has grass when `bare`, the steps that it still has to grow, is 0.
const meadow = grid({ width: size, height: size }, { bare: 0 });
const sheep = agents({ energy: 5 });
const wolves = agents({ energy: 13 });

export function setup() {
  for (const cell of meadow.cells) cell.bare = chance(0.5) ? 0 : 1 + randomInt(regrowth);
  sheep.create(startingSheep, (ewe) => (ewe.energy = 1 + randomInt(10)));
  wolves.create(startingWolves, (wolf) => (wolf.energy = 1 + randomInt(26)));
}

function walk(animal) {
  animal.moveTo(pick(animal.cell.neighbors()));
  animal.energy -= 1;
}

function breed(animal) {
  animal.energy /= 2;
  animal.hatch();
}

export function step() {
  for (const ewe of shuffled(sheep)) {
    walk(ewe);
    if (ewe.cell.bare === 0) {
      ewe.energy += 5;
      ewe.cell.bare = regrowth;
    }
    if (ewe.energy < 1) ewe.die();
    else if (chance(sheepBirths)) breed(ewe);
  }
  for (const wolf of shuffled(wolves)) {
    walk(wolf);
    const prey = pick(wolf.cell.agents(sheep));
    if (prey) {
      prey.die();
      wolf.energy += 13;
    }
    if (wolf.energy < 0) wolf.die();
    else if (chance(wolfBirths)) breed(wolf);
  }
  for (const cell of meadow.cells) if (cell.bare > 0) cell.bare--;
}

export const colors = {
  meadow: (cell) => scale(cell.bare, 2 * regrowth, 0, '#2f7d5b'),
  sheep: () => 'white',
  wolves: () => '#ff9d1e',
};
export const shapes = { sheep: () => 'circle', wolves: () => 'diamond' };
export const sizes = { sheep: () => 0.8, wolves: () => 1.4 };
export const metrics = {
  sheep: () => sheep.length,
  wolves: () => wolves.length,
  grass: () => count(meadow.cells, (cell) => cell.bare === 0),
};
