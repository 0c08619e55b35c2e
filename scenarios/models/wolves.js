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

/*
## How it works
Sheep are white and wolves are orange. Each step to a next cell costs an animal 1 energy. Grass
gives a sheep 5, and a sheep gives a wolf 13. An animal dies when its energy is spent, and shares it
equally with its young.

## What to notice
- The numbers go round in a cycle, and each peak of wolves comes after a peak of sheep.
- Grass is most plentiful when sheep are few, so wolves are good for grass.

## Things to try
- Set `startingWolves` to 0. The sheep level off, and there is far less grass.
- Set `regrowth` to 1. With so much food the swings grow until the wolves die out: the paradox of
  enrichment.
- Set `regrowth` to 40. The meadow still feeds sheep, but too few to feed wolves.

## Source
Wilensky, U. and Reisman, K. (2006). Thinking like a wolf, a sheep, or a firefly. *Cognition and
Instruction* 24(2), 171–209. The details follow the benchmark JuliaDynamics/ABMFrameworksComparison.
*/
