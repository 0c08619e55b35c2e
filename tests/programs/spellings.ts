// The classic models, each in several of the ways that a student might write it.
import { FLOCKING, SCHELLING, WOLVES } from './classics.ts';

/** The model with another `step`, and with some of its other text replaced. */
function respelt(source: string, step: string, ...changes: [string | RegExp, string][]): string {
  const changed = changes.reduce((text, [from, to]) => text.replace(from, to), source);
  return changed.replace(/export function step[^]*(?=export const metrics)/, `${step}\n`);
}

const FLY = `
function fly(bird, vx, vy) {
  const length = Math.sqrt(vx ** 2 + vy ** 2);
  bird.vx = vx / length;
  bird.vy = vy / length;
  bird.x += bird.vx;
  bird.y += bird.vy;
}`;

const flocking = {
  loop: FLOCKING,
  mean: respelt(
    FLOCKING,
    `${FLY}
export function step() {
  for (const bird of shuffled(birds)) {
    const flock = bird.near(birds, sight);
    const weight = (other) => (bird.distance(other) < 1 ? 0.015 : 0.03);
    let { vx, vy } = bird;
    if (flock.length > 0) {
      vx += mean(flock, (other) => weight(other) * bird.dx(other) + 0.05 * other.vx);
      vy += mean(flock, (other) => weight(other) * bird.dy(other) + 0.05 * other.vy);
    }
    fly(bird, vx, vy);
  }
}`,
  ),
  'three-rules': respelt(
    FLOCKING,
    `${FLY}
export function step() {
  shuffled(birds).forEach((bird) => {
    const flock = bird.near(birds, sight);
    const close = flock.filter((other) => bird.distance(other) < 1);
    const n = Math.max(flock.length, 1);
    const cohere = [sum(flock, (other) => bird.dx(other)), sum(flock, (other) => bird.dy(other))];
    const separate = [sum(close, (other) => bird.dx(other)), sum(close, (other) => bird.dy(other))];
    const match = [sum(flock, (other) => other.vx), sum(flock, (other) => other.vy)];
    const pull = (axis) => (0.03 * cohere[axis] - 0.015 * separate[axis] + 0.05 * match[axis]) / n;
    fly(bird, bird.vx + pull(0), bird.vy + pull(1));
  });
}`,
  ),
  records: respelt(
    FLOCKING,
    `${FLY}
const add = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
const times = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
function pullOf(bird, other) {
  const offset = { x: bird.dx(other), y: bird.dy(other) };
  const weight = Math.hypot(offset.x, offset.y) < 1 ? 0.015 : 0.03;
  return add(times(offset, weight), times({ x: other.vx, y: other.vy }, 0.05));
}
export function step() {
  for (const bird of shuffled(birds)) {
    const flock = bird.near(birds, sight);
    const total = flock.reduce((pull, other) => add(pull, pullOf(bird, other)), { x: 0, y: 0 });
    const { x, y } = times(total, 1 / (flock.length || 1));
    fly(bird, bird.vx + x, bird.vy + y);
  }
}`,
  ),
  helpers: respelt(
    FLOCKING,
    `${FLY}
const flockmates = (bird) => bird.near(birds, sight);
function steering(bird, others) {
  let [x, y] = [0, 0];
  for (let i = 0; i < others.length; i++) {
    const other = others[i];
    const [dx, dy] = [bird.dx(other), bird.dy(other)];
    const weight = dx * dx + dy * dy < 1 ? 0.015 : 0.03;
    x += weight * dx + 0.05 * other.vx;
    y += weight * dy + 0.05 * other.vy;
  }
  return others.length ? [x / others.length, y / others.length] : [0, 0];
}
export function step() {
  for (const bird of shuffled(birds)) {
    const [x, y] = steering(bird, flockmates(bird));
    fly(bird, bird.vx + x, bird.vy + y);
  }
}`,
  ),
};

/** Schelling's model with another way to count those alike. */
const counting = (alike: string, ...changes: [string | RegExp, string][]): string =>
  respelt(
    SCHELLING,
    `export function step() {
  for (const person of shuffled(people)) {
    ${alike}
    person.happy = alike >= wanted;
    if (!person.happy) settle(person);
  }
}`,
    ...changes,
  );

const settling = (body: string): [RegExp, string] => [
  /function settle[^]*?\n}/,
  `function settle(person) {\n${body}\n}`,
];

const RETRY = settling(`
  let cell = pick(world.cells);
  while (cell.agents(people).length > 0) cell = pick(world.cells);
  person.moveTo(cell);`);

const schelling = {
  occupant: SCHELLING,
  boolean: SCHELLING.replace('group: 0', 'group: false').replace('index % 2', 'index % 2 === 0'),
  filter: counting(
    'const alike = person.cell.neighbors(radius).filter(({ resident }) => resident && resident.group === person.group).length;',
  ),
  agents: counting(
    `let alike = 0;
    for (const cell of person.cell.neighbors(radius))
      for (const other of cell.agents(people)) if (other.group === person.group) alike++;`,
    RETRY,
  ),
  sum: counting(
    'const alike = sum(person.cell.neighbors(radius), (cell) => count(cell.agents(people), (other) => other.group === person.group));',
    RETRY,
  ),
  flatMap: counting(
    `const others = person.cell.neighbors(radius).flatMap((cell) => cell.agents(people));
    const alike = others.filter((other) => other.group === person.group).length;`,
    RETRY,
  ),
  near: counting(
    'const alike = count(person.near(people, radius * 1.45), (other) => other.group === person.group);',
    RETRY,
  ),
  offsets: counting(
    `let alike = -1;
    for (let dy = -radius; dy <= radius; dy++)
      for (let dx = -radius; dx <= radius; dx++)
        if (world.at(person.x + dx, person.y + dy)?.resident?.group === person.group) alike++;`,
  ),
  vacancies: counting(
    'const alike = count(person.cell.neighbors(radius), (cell) => cell.resident !== null && cell.resident.group === person.group);',
    settling(`
  const cell = pick(world.cells.filter((one) => one.resident === null));
  if (person.cell.resident === person) person.cell.resident = null;
  person.moveTo(cell);
  cell.resident = person;`),
  ),
};

const wolves = {
  helpers: WOLVES,
  forEach: respelt(
    WOLVES,
    `function graze(one) {
  walk(one);
  const { cell } = one;
  if (!cell.countdown) [one.energy, cell.countdown] = [one.energy + 5, regrowth];
  live(one, 1, sheepBirths);
}
function hunt(wolf) {
  walk(wolf);
  const here = wolf.cell.agents(sheep);
  if (here.length > 0) {
    here[randomInt(here.length)].die();
    wolf.energy += 13;
  }
  live(wolf, 0, wolfBirths);
}
export function step() {
  shuffled(sheep).forEach(graze);
  shuffled(wolves).forEach(hunt);
  world.cells.forEach((cell) => (cell.countdown = Math.max(0, cell.countdown - 1)));
}`,
  ),
  filter: respelt(
    WOLVES,
    `function act(kind, eat, least, births) {
  for (const animal of shuffled(kind)) {
    const choices = animal.cell.neighbors();
    animal.moveTo(pick(choices));
    animal.energy += eat(animal.cell) - 1;
    live(animal, least, births);
  }
}
function grass(cell) {
  if (cell.countdown > 0) return 0;
  cell.countdown = regrowth;
  return 5;
}
function mutton(cell) {
  const [prey = null] = shuffled(cell.agents(sheep));
  prey?.die();
  return prey ? 13 : 0;
}
export function step() {
  act(sheep, grass, 1, sheepBirths);
  act(wolves, mutton, 0, wolfBirths);
  for (const cell of world.cells.filter((one) => one.countdown > 0)) cell.countdown -= 1;
}`,
  ),
};

const lifeWith = (living: string): string => `
const size = slider(50, 10, 2000, 1);
const world = grid({ width: size, height: size, wrap: true }, { alive: false, next: false });

export function setup() {
  for (const cell of world.cells) cell.alive = chance(0.3);
}

export function step() {
  for (const cell of world.cells) {
    ${living}
    cell.next = living === 3 || (cell.alive && living === 2);
  }
  for (const cell of world.cells) cell.alive = cell.next;
}

export const colors = { world: (cell) => (cell.alive ? 'gold' : '#112') };
export const metrics = { figure: () => count(world.cells, (cell) => cell.alive) };`;

const life = {
  count: lifeWith('const living = count(cell.neighbors(), (other) => other.alive);'),
  filter: lifeWith('const living = cell.neighbors().filter((other) => other.alive).length;'),
  loop: lifeWith(
    'let living = 0; for (const other of cell.neighbors()) if (other.alive) living++;',
  ),
  offsets: lifeWith(`let living = 0;
    for (const dy of [-1, 0, 1])
      for (const dx of [-1, 0, 1]) if ((dx || dy) && world.at(cell.x + dx, cell.y + dy).alive) living++;`),
};

export const SPELLINGS: Record<string, Record<string, string>> = {
  flocking,
  schelling,
  wolves,
  life,
};
