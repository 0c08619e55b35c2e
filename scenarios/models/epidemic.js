export const title = 'Epidemic';
export const description =
  'An infection passes from person to person until too few are left to catch it.';

// The chance in each step that an infected person exposes someone.
const transmission = slider(0.15, 0, 1, 0.005);
// The chance in each step that an infected person recovers, for good.
const recovery = slider(0.05, 0.01, 0.5, 0.005);
// The share of contacts that are with anyone in town. The rest are with someone close by.
const mixing = slider(0.02, 0, 1, 0.01);
// The share of people who are immune from the start.
const vaccinated = slider(0, 0, 1, 0.01);
// How many people are infected at first.
const firstCases = slider(5, 1, 100, 1);
// How many people there are. The town grows with them.
const population = slider(3000, 100, 50000, 100);

const size = Math.round(Math.sqrt(2 * population));
const town = grid({ width: size, height: size, wrap: true });
const people = agents({ state: 'susceptible' });

export function setup() {
  people.create(population, (person, index) => {
    if (index < firstCases) person.state = 'infected';
    else if (chance(vaccinated)) person.state = 'vaccinated';
  });
}

export function step() {
  for (const person of people) {
    person.heading += random(-20, 20);
    person.forward(0.1);
  }
  const infected = people.filter((person) => person.state === 'infected');
  for (const person of infected) {
    if (chance(transmission)) {
      const other = chance(mixing) ? pick(people) : pick(person.near(people, 3));
      if (other?.state === 'susceptible') other.state = 'infected';
    }
    if (chance(recovery)) person.state = 'recovered';
  }
  if (infected.length === 0) stop('Nobody is infected any more.');
}

const COLORS = new Map([
  ['susceptible', '#3d9bd9'],
  ['infected', '#f0641e'],
  ['vaccinated', '#009e73'],
]);
const total = (state) => count(people, (person) => person.state === state);

export const colors = { people: (person) => COLORS.get(person.state) ?? '#8c8c8c' };
export const shapes = { people: (person) => (person.state === 'vaccinated' ? 'cross' : 'circle') };
export const sizes = {
  people: ({ state }) => (state === 'infected' ? 1.3 : state === 'recovered' ? 0.5 : 0.8),
};
export const metrics = {
  susceptible: () => total('susceptible'),
  infected: () => total('infected'),
  recovered: () => total('recovered'),
};

/*
## How it works
People are susceptible, then infected, then recovered: the SIR model. Each case exposes R0 =
`transmission` / `recovery` people on average, which is 3 at first. Only the susceptible catch it.

## What to notice
- The outbreak spreads from patches, and now and then a far contact starts a new one.
- It ends for lack of cases while some people are still susceptible.

## Things to try
- Set `mixing` to 1, as the textbook assumes. The share z who catch it solves z = 1 − exp(−R0 z),
  which is 94% here.
- Set `mixing` to 0. The peak is much lower, and more people escape.
- With `mixing` at 1, set `vaccinated` to 0.75. That is above 1 − 1/R0, so nearly all of the rest
  are spared too: herd immunity.
- Set `transmission` below `recovery` and restart. The outbreak fizzles out.

## Source
Kermack, W. O. and McKendrick, A. G. (1927). A contribution to the mathematical theory of epidemics.
*Proceedings of the Royal Society A* 115(772), 700–721.
*/
