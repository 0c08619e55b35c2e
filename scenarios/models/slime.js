export const title = 'Slime mould';
export const description =
  'Specks follow the trails that other specks leave, and weave a living network.';

// How far ahead a speck smells.
const reach = slider(7, 1, 30, 1);
// How far to each side it smells, in degrees.
const spread = slider(30, 5, 120, 1);
// How far it turns towards the stronger smell, in degrees.
const turn = slider(45, 0, 120, 1);
// The share of the trail that fades in a step.
const decay = slider(0.1, 0.01, 0.5, 0.01);
// How many specks there are.
const population = slider(6000, 100, 30000, 100);

const dish = grid({ width: 200, height: 200, wrap: true }, { trail: 0, food: 0, visited: -1 });
const specks = agents();

export function setup() {
  specks.create(population);
}

export function step() {
  for (const speck of shuffled(specks)) {
    const left = speck.ahead(reach, -spread).trail;
    const right = speck.ahead(reach, spread).trail;
    if (speck.ahead(reach).trail < Math.max(left, right))
      speck.heading += left > right ? -turn : turn;

    // Only one speck can enter a cell in a step. Any other turns at random.
    const next = speck.ahead(1);
    if (next.visited === tick) speck.heading = random(0, 360);
    else {
      speck.forward(1);
      next.visited = tick;
      next.trail += 1;
    }
  }
  dish.diffuse('trail', 0.6);
  for (const cell of dish.cells) cell.trail = (cell.trail + cell.food) * (1 - decay);
}

export const colors = { dish: (cell) => scale(cell.trail, 0, 0.6 / decay, 'inferno') };
export const sizes = { specks: () => 0 };
export const metrics = {
  // How much stronger the trail is under a speck than on average. It is near 1 with no network.
  gathering: () =>
    mean(specks, (speck) => speck.cell.trail) / mean(dish.cells, (cell) => cell.trail),
};

/*
## How it works
Thousands of specks, which are not drawn, smell the trail ahead and to each side. Each turns towards
the strongest smell, moves on and adds to the trail. The trail spreads and fades.

## What to notice
- A busy path draws more specks, and so grows busier.
- Small loops shrink and close, so the mesh grows coarser with time.

## Things to try
- Set `reach` to 20 and restart, for thick veins and a wide mesh.
- Set `spread` to 90. The network breaks into worms and spots.
- Set `turn` to 0. The specks ignore the trail, and the network dissolves.
- Paint a few spots of `food`, with the value 1. They draw the specks and anchor the network.

## Source
Jones, J. (2010). Characteristics of pattern formation and evolution in approximations of Physarum
transport networks. *Artificial Life* 16(2), 127–153.
*/
