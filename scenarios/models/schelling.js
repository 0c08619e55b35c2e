export const title = 'Segregation';
export const description = 'People who want just a few neighbours like themselves end up apart.';
export const stepsPerSecond = 4;

// How many neighbours of their own group people want. Within radius 1 there are 8 homes.
const wanted = slider(3, 0, 24, 1);
// How many homes away a neighbour can be.
const radius = slider(1, 1, 3, 1);
// The share of homes that are lived in.
const density = slider(0.8, 0.1, 0.98, 0.005);
// The width and height of the town.
const size = slider(60, 10, 400, 10);

const town = grid({ width: size, height: size });
const people = agents({ group: 'orange', happy: true });

const resident = (home) => home.agents(people)[0] ?? null;
const alike = ({ cell, group }) =>
  count(cell.neighbors(radius), (home) => resident(home)?.group === group);

function move(person) {
  let home = pick(town.cells);
  while (resident(home)) home = pick(town.cells);
  person.moveTo(home);
}

export function setup() {
  people.create(Math.round(density * size * size), (person, index) => {
    person.group = index % 2 === 0 ? 'orange' : 'blue';
    move(person);
  });
  for (const person of people) person.happy = alike(person) >= wanted;
}

export function step() {
  for (const person of shuffled(people)) {
    // The tools can put two people in one home, or fill the town.
    person.happy = resident(person.cell) === person && alike(person) >= wanted;
    if (!person.happy && people.length < town.cells.length) move(person);
  }
}

export const colors = { people: (person) => (person.group === 'orange' ? '#e69f00' : '#2b83c6') };
export const shapes = { people: (person) => (person.happy ? 'square' : 'cross') };
export const metrics = {
  happy: () => mean(people, (person) => person.happy),
  alike: () =>
    sum(people, alike) / sum(people, ({ cell }) => count(cell.neighbors(radius), resident)),
};

/*
## How it works
People of two groups live in a town with some empty homes. Anyone with fewer than `wanted`
neighbours of their own group is unhappy, shown as a cross, and moves to an empty home at random.

## What to notice
- Everyone is content with 3 of the 8 homes around them, and nobody dislikes the other group.
- Yet `alike`, the share of neighbours who are of one's own group, climbs from a half to about 0.8.

## Things to try
- Raise `wanted` to 4. `alike` passes 0.9, and empty borders open between the groups.
- Then lower `wanted` to 1. Nobody moves: tolerance does not undo segregation.
- Set `wanted` to 7 and restart. Hardly anyone is ever happy, and the town stays mixed.
- Set `radius` to 3 and `wanted` to 18, and restart, for much larger districts.

## Source
Schelling, T. C. (1971). Dynamic models of segregation. *Journal of Mathematical Sociology* 1(2),
143–186. The details follow the benchmark JuliaDynamics/ABMFrameworksComparison.
*/
