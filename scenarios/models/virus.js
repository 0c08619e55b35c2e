export const title = 'Virus on a network';
export const description = 'A virus passes along links. A few well-linked hubs can keep it alive.';
export const stepsPerSecond = 20;

// The chance in each step that the virus crosses a link.
const transmission = slider(0.015, 0, 0.2, 0.001);
// The chance in each step that an infected computer is cleaned. It can then be infected again.
const recovery = slider(0.05, 0.01, 0.5, 0.01);
// Whether a new computer prefers to link to those that have many links already.
const hubs = toggle(true);
// The share of computers that cannot be infected.
const protection = slider(0, 0, 1, 0.01);
// Which computers are protected.
const protect = choice('at random', 'best linked');
// How many computers there are.
const population = slider(300, 20, 2000, 10);

const map = grid({ width: 100, height: 100 });
const computers = agents({ state: 'clean', contacts: [] });

// A newcomer links to two of the computers that came before it, and prefers those close by.
function join(computer, index) {
  const appeal = (other) => (hubs ? other.contacts.length : 1) / computer.distance(other) ** 1.5;
  const best = computers.slice(0, index).sort((a, b) => appeal(b) - appeal(a));
  for (const other of best.slice(0, 2)) {
    computer.contacts.push(other);
    other.contacts.push(computer);
  }
}

export function setup() {
  computers.create(population, join);
  const queue = shuffled(computers);
  if (protect === 'best linked') queue.sort((a, b) => b.contacts.length - a.contacts.length);
  for (const computer of queue.slice(0, Math.round(protection * population)))
    computer.state = 'protected';
  for (const computer of shuffled(inState('clean')).slice(0, 10)) computer.state = 'infected';
}

function inState(state) {
  return computers.filter((computer) => computer.state === state);
}

export function step() {
  const infected = inState('infected');
  for (const computer of infected) {
    for (const other of computer.contacts) {
      if (other.state === 'clean' && chance(transmission)) other.state = 'infected';
    }
  }
  for (const computer of infected) if (chance(recovery)) computer.state = 'clean';
  if (infected.length === 0) stop('The virus has died out.');
}

export const colors = {
  computers: ({ state }) =>
    state === 'infected' ? '#f0641e' : state === 'clean' ? '#3d9bd9' : '#8c8c8c',
};
export const shapes = { computers: ({ state }) => (state === 'protected' ? 'square' : 'circle') };
export const sizes = { computers: (computer) => 0.8 * Math.sqrt(1 + computer.contacts.length) };
export const links = { computers: (computer) => computer.contacts };
export const metrics = { infected: () => inState('infected').length };
