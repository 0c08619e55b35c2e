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

const neighbors = (person) => person.cell.neighbors(radius).flatMap((home) => home.agents(people));
const alike = (person) => count(neighbors(person), (other) => other.group === person.group);

function move(person) {
  let home = pick(town.cells);
  while (home.agents(people).length > 0) home = pick(town.cells);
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
    person.happy = alike(person) >= wanted;
    if (!person.happy) move(person);
  }
}

export const colors = { people: (person) => (person.group === 'orange' ? '#e69f00' : '#2b83c6') };
export const shapes = { people: (person) => (person.happy ? 'square' : 'cross') };
export const metrics = {
  happy: () => mean(people, (person) => person.happy),
  alike: () => sum(people, alike) / sum(people, (person) => neighbors(person).length),
};
