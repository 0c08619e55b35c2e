// Three classic models, as a student would write them.

export const FLOCKING = `
const size = slider(100, 20, 2000, 1);
const count = slider(200, 1, 100000, 1);
const sight = slider(5, 1, 20);

const world = grid({ width: size, height: size, wrap: true });
const birds = agents({ vx: 0, vy: 0 });

export function setup() {
  birds.create(count, (bird) => {
    const angle = random(0, 2 * Math.PI);
    bird.vx = Math.cos(angle);
    bird.vy = Math.sin(angle);
  });
}

export function step() {
  for (const bird of shuffled(birds)) {
    let pullX = 0, pullY = 0, seen = 0;
    for (const other of bird.near(birds, sight)) {
      const weight = bird.distance(other) < 1 ? 0.015 : 0.03;
      pullX += weight * bird.dx(other) + 0.05 * other.vx;
      pullY += weight * bird.dy(other) + 0.05 * other.vy;
      seen++;
    }
    const vx = bird.vx + pullX / Math.max(seen, 1);
    const vy = bird.vy + pullY / Math.max(seen, 1);
    const length = Math.hypot(vx, vy);
    bird.vx = vx / length;
    bird.vy = vy / length;
    bird.moveTo(bird.x + bird.vx, bird.y + bird.vy);
  }
}

export const metrics = { figure: () => Math.hypot(mean(birds, (bird) => bird.vx), mean(birds, (bird) => bird.vy)) };`;

export const SCHELLING = `
const size = slider(40, 10, 200, 1);
const population = slider(1000, 1, 10000, 1);
const radius = slider(1, 1, 3, 1);
const wanted = slider(3, 0, 24, 1);

const world = grid({ width: size, height: size }, { resident: null });
const people = agents({ group: 0, happy: false });

function settle(person) {
  let cell;
  do cell = pick(world.cells);
  while (cell.resident);
  if (person.cell.resident === person) person.cell.resident = null;
  person.moveTo(cell);
  cell.resident = person;
}

export function setup() {
  people.create(population, (person, index) => {
    person.group = index % 2;
    settle(person);
  });
}

export function step() {
  for (const person of shuffled(people)) {
    const alike = count(person.cell.neighbors(radius), (cell) => cell.resident?.group === person.group);
    person.happy = alike >= wanted;
    if (!person.happy) settle(person);
  }
}

export const metrics = { figure: () => count(people, (person) => person.happy) };`;

export const WOLVES = `
const size = slider(25, 10, 200, 1);
const startingSheep = slider(60, 0, 2000, 1);
const startingWolves = slider(40, 0, 2000, 1);
const regrowth = slider(20, 1, 100, 1);
const sheepBirths = slider(0.2, 0, 1);
const wolfBirths = slider(0.1, 0, 1);

const world = grid({ width: size, height: size }, { countdown: 0 });
const sheep = agents({ energy: 0 });
const wolves = agents({ energy: 0 });

export function setup() {
  for (const cell of world.cells) cell.countdown = chance(0.5) ? 0 : 1 + randomInt(regrowth);
  sheep.create(startingSheep, (one) => (one.energy = 1 + randomInt(10)));
  wolves.create(startingWolves, (wolf) => (wolf.energy = 1 + randomInt(26)));
}

function walk(animal) {
  animal.moveTo(pick(animal.cell.neighbors()));
  animal.energy--;
}

function live(animal, least, births) {
  if (animal.energy < least) animal.die();
  else if (chance(births)) {
    animal.energy /= 2;
    animal.hatch();
  }
}

export function step() {
  for (const one of shuffled(sheep)) {
    walk(one);
    if (one.cell.countdown === 0) {
      one.energy += 5;
      one.cell.countdown = regrowth;
    }
    live(one, 1, sheepBirths);
  }
  for (const wolf of shuffled(wolves)) {
    walk(wolf);
    const prey = pick(wolf.cell.agents(sheep));
    if (prey) {
      prey.die();
      wolf.energy += 13;
    }
    live(wolf, 0, wolfBirths);
  }
  for (const cell of world.cells) if (cell.countdown > 0) cell.countdown--;
}

export const metrics = { figure: () => sheep.length };`;
