// Runs a model as plain JavaScript: an object for each agent and cell, and a new array for each query.
import { runInNewContext } from 'node:vm';
import { hypot } from '../../src/core/maths/elementary.ts';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';
import { cos, sin } from '../../src/core/maths/trigonometry.ts';

/** The names of a model, as the manual describes them, with no thought for speed. */
const NAMES = `
Object.assign(Math, exact);
let [deaths, nextId, theGrid] = [0, 0];
function* livingIn(list) {
  const before = deaths;
  for (let i = 0; i < list.length; i++) if (!(list[i]?.diedAt > before)) yield list[i];
}
Array.prototype[Symbol.iterator] = function () { return livingIn(this); };
Array.prototype.forEach = function (act) { for (const one of this.slice()) act(one); };

const random = (low = 0, high = 1) => low + (high - low) * draw();
const randomInt = (n) => Math.floor(draw() * Math.floor(n));
const chance = (p) => draw() < p;
const pick = (list) => (list.length > 0 ? list[randomInt(list.length)] : null);
function shuffled(list) {
  const copy = list.slice();
  for (let i = copy.length - 1; i > 0; i--) {
    const other = randomInt(i + 1);
    copy[i] = copy.splice(other, 1, copy[i])[0];
  }
  return copy;
}
const count = (list, test) => list.filter((one) => test(one)).length;
const sum = (list, value) => list.reduce((total, one) => total + value(one), 0);
const mean = (list, value) => sum(list, value) / list.length;
const slider = (value) => value;

function inside(value, size) {
  if (value >= 0 && value < size) return value + 0;
  return theGrid.wrap ? (value < 0 ? (value % size) + size : value) % size : NaN;
}
function short(way, size) {
  const rest = theGrid.wrap ? way % size : way;
  return theGrid.wrap && Math.abs(rest) > size / 2 ? rest - Math.sign(rest) * size : rest;
}
class Cell {
  neighbors(radius = 1) {
    const cells = new Set();
    for (let dy = -radius; dy <= radius; dy++)
      for (let dx = -radius; dx <= radius; dx++) cells.add(theGrid.at(this.x + dx, this.y + dy));
    return Array.from(cells).filter((cell) => cell && cell !== this);
  }
  neighbors4() { return this.neighbors().filter(({ x, y }) => x === this.x || y === this.y); }
  agents(kind) { return kind.filter((one) => one.cell === this); }
}
function grid({ width, height, wrap }, fields) {
  const cells = Array.from({ length: width * height }, (_, index) =>
    Object.assign(new Cell(), fields, { x: index % width, y: Math.floor(index / width) }));
  const at = (x, y) => cells[inside(Math.floor(y), height) * width + inside(Math.floor(x), width)] ?? null;
  return (theGrid = { width, height, wrap, cells, at });
}
const placeOf = (target) => (target instanceof Cell ? { x: target.x + 0.5, y: target.y + 0.5 } : target);
class Agent {
  get alive() { return !this.diedAt; }
  get x() { return this.place.x; }
  get y() { return this.place.y; }
  set x(x) { this.moveTo(x, this.y); }
  set y(y) { this.moveTo(this.x, y); }
  moveTo(target, y) {
    const to = y === undefined ? placeOf(target) : { x: target, y };
    const place = { x: inside(to.x, theGrid.width), y: inside(to.y, theGrid.height) };
    if (Number.isNaN(place.x + place.y)) return false;
    Object.assign(this, { place, cell: theGrid.at(place.x, place.y) });
    return true;
  }
  dx(target) { return short(placeOf(target).x - this.x, theGrid.width); }
  dy(target) { return short(placeOf(target).y - this.y, theGrid.height); }
  distance(target) { return Math.sqrt(this.dx(target) ** 2 + this.dy(target) ** 2); }
  near(kind, radius) { return kind.filter((one) => one !== this && this.distance(one) <= radius); }
  hatch() { return this.kind[this.kind.push(Object.assign(new Agent(), this, { id: nextId++ })) - 1]; }
  die() {
    if (!this.alive) return;
    this.diedAt = ++deaths;
    this.kind.splice(this.kind.indexOf(this), 1);
  }
}
function agents(fields) {
  const kind = [];
  kind[Symbol.iterator] = () => livingIn(kind.slice());
  kind.create = (n, setUp) => {
    for (let index = 0; index < n; index++) {
      const one = Object.assign(new Agent(), fields, { kind, id: nextId++ });
      one.moveTo(random(0, theGrid.width), random(0, theGrid.height));
      one.heading = random(0, 360);
      kind.push(one);
      setUp?.(one, index);
    }
  };
  return kind;
}`;

/** The log, the metrics and the random stream after set-up and some steps, seeded as by `start`. */
export function runPlain(source, steps) {
  const stream = createStream(1, 7);
  const log = [];
  const names = {
    exact: { hypot, sin, cos },
    draw: () => randomFraction(stream),
    log: (...values) => log.push(values.map(String).join(' ')),
  };
  const { setup, step, metrics } = runInNewContext(
    `${NAMES}\n{ ${source.replaceAll('export ', '')}\n({ setup, step, metrics }) }`,
    names,
  );
  setup();
  for (let taken = 0; taken < steps; taken++) step();
  return { log, figure: metrics.figure(), stream };
}
