export const title = 'Giving money away';
export const charted = ['gini'];

const startingCoins = slider(20, 1, 100, 1);

const room = grid({ width: 100, height: 50 });
const people = agents({ coins: startingCoins });

export function setup() {
  people.create(500);
}

export function step() {
  for (const person of shuffled(people)) {
    if (person.coins === 0) continue;
    person.coins--;
    pick(people).coins++;
  }
  for (const person of people) person.x = Math.min(person.coins, room.width - 1);
}

function gini() {
  const sorted = people.map(({ coins }) => coins).sort((a, b) => a - b);
  const weighted = sorted.reduce((total, coins, rank) => total + (rank + 1) * coins, 0);
  return (2 * weighted) / (sorted.length * sum(sorted)) - (sorted.length + 1) / sorted.length;
}

export const metrics = { total: () => sum(people, (person) => person.coins), gini };
export const colors = { people: ({ coins }) => scale(coins, 0, 4 * startingCoins, 'plasma') };

function shareOut() {
  const each = mean(people, (person) => person.coins);
  people.forEach((person) => (person.coins = each));
}

export const actions = { shareOut };
