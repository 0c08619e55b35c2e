export const title = 'Ant trails';
export const description =
  'Ants that find food lay scent on the way home, and the others follow it.';
export const stepsPerSecond = 60;

// How many ants there are.
const population = slider(200, 1, 2000, 1);
// The share of the scent that fades in a step.
const evaporation = slider(0.05, 0, 0.3, 0.005);
// The share of the scent that spreads to the next cells in a step.
const diffusion = slider(0.2, 0, 1, 0.01);
// Whether the ants can smell the scent.
const smell = toggle(true);

const ground = grid({ width: 101, height: 101 }, { food: 0, scent: 0, nest: false });
const ants = agents({ carrying: false });

const NEST = { x: 50, y: 50 };
const PILES = [
  { x: 72, y: 46 },
  { x: 28, y: 26 },
  { x: 22, y: 82 },
];

const within = (cell, place, radius) => Math.hypot(cell.x - place.x, cell.y - place.y) < radius;
const foodAt = (pile) => sum(ground.at(pile.x, pile.y).neighbors(6), (cell) => cell.food);

export function setup() {
  for (const cell of ground.cells) {
    cell.nest = within(cell, NEST, 4);
    if (PILES.some((pile) => within(cell, pile, 5.5))) cell.food = 6;
  }
  ants.create(population, (ant) => ant.moveTo(NEST));
}

function search(ant) {
  if (ant.cell.food > 0) {
    ant.cell.food--;
    ant.carrying = true;
  } else if (smell) {
    // Any scent above 1 smells the same, so an ant goes straight along a strong trail.
    const scent = (turn) => Math.min(1, ant.ahead(2, turn)?.scent ?? 0);
    const turn = maxBy([0, -40, 40], scent);
    if (scent(turn) > 0.05) ant.heading += turn;
  }
}

function carry(ant) {
  ant.cell.scent += 1;
  ant.face(NEST);
  if (ant.cell.nest) {
    ant.carrying = false;
    ant.heading += 180;
  }
}

export function step() {
  for (const ant of ants) {
    if (ant.carrying) carry(ant);
    else search(ant);
    ant.heading += random(-25, 25);
    if (!ant.forward(0.7)) ant.heading += 180;
  }
  ground.diffuse('scent', diffusion);
  for (const cell of ground.cells) cell.scent *= 1 - evaporation;
}

function groundColor(cell) {
  if (cell.food > 0) return '#f0e442';
  return cell.nest ? '#a8653c' : scale(cell.scent, -0.3, 1.5, '#3d9bd9');
}

export const colors = { ground: groundColor, ants: (ant) => (ant.carrying ? '#ffb020' : 'white') };
export const sizes = { ants: () => 1.8 };
export const metrics = {
  'near pile': () => foodAt(PILES[0]),
  'middle pile': () => foodAt(PILES[1]),
  'far pile': () => foodAt(PILES[2]),
};

/*
## How it works
An ant wanders, turning towards the strongest scent ahead, until it finds the yellow food. It
carries a piece straight to the nest, and lays blue scent on the way. Scent spreads and fades.

## What to notice
- A trail lasts only while ants keep using it, so it fades once its pile is gone.
- The colony finishes the nearest pile first, though no ant compares distances.

## Things to try
- Turn `smell` off and restart. The food comes in much more slowly.
- Set `evaporation` to 0.3. Trails fade before they can guide anyone far.
- Paint `food` somewhere new, and wait for a trail to reach it.

## Source
After the ants of Resnick, M. (1994). *Turtles, Termites, and Traffic Jams*. MIT Press.
*/
