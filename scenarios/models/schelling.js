export const title = 'Segregation';
export const description = 'People who want just a few neighbours like themselves end up apart.';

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
const around = (person, group) =>
  count(person.cell.neighbors(radius), (home) => resident(home)?.group === group);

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
  for (const person of people) person.happy = around(person, person.group) >= wanted;
}

export function step() {
  for (const person of shuffled(people)) {
    person.happy = around(person, person.group) >= wanted;
    if (!person.happy) move(person);
  }
}

export const colors = { people: (person) => (person.group === 'orange' ? '#e69f00' : '#2b83c6') };
export const shapes = { people: (person) => (person.happy ? 'square' : 'cross') };
export const metrics = {
  happy: () => mean(people, (person) => person.happy),
  alike: () =>
    sum(people, (p) => around(p, p.group)) /
    sum(people, (p) => count(p.cell.neighbors(radius), resident)),
};
