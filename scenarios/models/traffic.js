export const title = 'Traffic jams';
export const description =
  'Cars on a ring road jam for no reason. The road is the top row, and its past scrolls down.';

// The share of the road that is covered by cars.
const density = slider(0.18, 0.01, 0.95, 0.01);
// The chance in each step that a driver slows down for no reason.
const dawdling = slider(0.25, 0, 1, 0.01);
// The top speed, in cells a step.
const limit = slider(5, 1, 9, 1);

const LENGTH = 200;
const ROAD = 139;
const diagram = grid({ width: LENGTH, height: ROAD + 1, wrap: true }, { speed: null });
const cars = agents({ speed: 0 });

export function setup() {
  const places = shuffled(diagram.cells.filter((cell) => cell.y === ROAD));
  cars.create(Math.round(density * LENGTH), (car, index) => {
    car.moveTo(places[index]);
    car.heading = 90;
  });
}

const ahead = (car, cells) => diagram.at(car.x + cells, ROAD);

export function step() {
  for (const car of cars) {
    const wanted = Math.min(car.speed + 1, limit);
    car.speed = 0;
    while (car.speed < wanted && ahead(car, car.speed + 1).agents(cars).length === 0) car.speed++;
    if (car.speed > 0 && chance(dawdling)) car.speed--;
  }
  for (const car of cars) car.moveTo(ahead(car, car.speed));

  // The rest only draws: each row takes the picture of the row above.
  for (const cell of diagram.cells)
    cell.speed = cell.y < ROAD ? diagram.at(cell.x, cell.y + 1).speed : null;
  for (const car of cars) car.cell.speed = car.speed;
}

export const colors = {
  diagram: ({ speed }) => (speed === null ? '#111827' : scale(speed, 1.4 * limit, 0, 'plasma')),
  cars: () => 'white',
};
export const metrics = {
  // Cars that pass a point in a step.
  flow: () => sum(cars, (car) => car.speed) / LENGTH,
  // The share of the cars that stand still.
  stopped: () => mean(cars, (car) => car.speed === 0),
};

/*
## How it works
Cars drive to the right along the top row, whose ends are joined. Each speeds up by 1, brakes so as
not to hit the car ahead, and sometimes dawdles. The rows below show the road at earlier steps, with
stopped cars in yellow.

## What to notice
- Jams appear with no accident and no bottleneck.
- The cars go forwards, but a jam travels backwards: cars leave its front and join its back.

## Things to try
- Set `dawdling` to 0 with a `density` of 0.15. Every jam clears, and all drive at the limit.
- Sweep `density` and plot `flow`. It peaks near 0.12: beyond that, more cars carry less traffic.
- Raise `limit` to 9. On this crowded road, `flow` hardly changes.

## Source
Nagel, K. and Schreckenberg, M. (1992). A cellular automaton model for freeway traffic. *Journal de
Physique I* 2(12), 2221–2229.
*/
