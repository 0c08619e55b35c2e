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
const population = slider(300, 20, 800, 10);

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
  // A computer that was added by hand has no links yet.
  computers.forEach((computer, index) => {
    if (computer.contacts.length === 0) join(computer, index);
  });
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

/*
## How it works
Computers join one at a time, and each makes two links. It prefers computers that are near and
already well linked, so hubs grow. The virus crosses links by chance, and a cleaned computer can
catch it again.

## What to notice
- The hubs are infected most of the time, and they infect the rest again and again.
- The virus must die out if `transmission` / `recovery` is below 1 / λ, where λ is the largest
  eigenvalue of the network's matrix of links. Hubs make λ large.

## Things to try
- Set `transmission` to 0.008, and the virus lingers. Turn `hubs` off: there are just as many links,
  but it dies out.
- Set `protection` to 0.05. Protecting at random does little. Protecting the best linked ends the
  outbreak.
- Remove the ten largest computers by hand, and `infected` falls.

## Source
- Pastor-Satorras, R. and Vespignani, A. (2001). Epidemic spreading in scale-free networks.
  *Physical Review Letters* 86(14), 3200–3203.
- Wang, Y., Chakrabarti, D., Wang, C. and Faloutsos, C. (2003). Epidemic spreading in real networks:
  an eigenvalue viewpoint. *22nd Symposium on Reliable Distributed Systems*, 25–34.
*/
