export const title = 'Turmite';
export const stepsPerSecond = 500;

// Which way the ant turns on each colour.
const turns = choice('RL', 'RLR', 'LLRR');

const floor = grid({ width: 160, height: 160, wrap: true }, { shade: 0 });
const ants = agents();

export function setup() {
  ants.create(1, (ant) => {
    ant.moveTo(floor.at(80, 80));
    ant.heading = 0;
  });
}

export function step() {
  for (const ant of ants) {
    const { cell } = ant;
    ant.heading += turns[cell.shade % turns.length] === 'R' ? 90 : -90;
    cell.shade = (cell.shade + 1) % turns.length;
    ant.forward(1);
  }
}

const PALETTE = ['white', 'black', 'teal', 'orange'];
export const colors = { floor: (cell) => PALETTE[cell.shade] ?? 'gray', ants: () => 'red' };
