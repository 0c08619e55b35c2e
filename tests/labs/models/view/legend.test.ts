import { expect, test } from 'vitest';
import { LegendKeeper } from '../../../../src/labs/models/view/legend/keeper.ts';
import { notesOf } from '../../../../src/labs/models/view/panel/notes.ts';
import { SHAPES } from '../../../../src/programs/program.ts';
import { setParam } from '../../../../src/store/revisions.ts';
import { goTo } from '../../../store/support.ts';
import { firstRun, LIBRARY, look, openModel } from './support.ts';

const groups = (keeper = new LegendKeeper(), style = {}) =>
  keeper.groupsOf(firstRun().world, look(style));
const hex = (color: number) => (color < 0 ? 'default' : color.toString(16).padStart(6, '0'));
const worded = ({ entries }) =>
  entries.map(({ colors, label, ends }) =>
    ends ? `${label} ${ends.join('..')}` : `${colors.map(hex).join()} ${label}`,
  );

function board(fields: string, setUp: string, color: string, rest = '') {
  openModel(`const world = grid({ width: 101, height: 10 }, { noise: 0, ${fields} });
    export function setup() { for (const c of world.cells) { c.noise = random(); ${setUp}; } }
    export const colors = { world: (c) => ${color} };
    ${rest}`);
}

test.each([
  [
    'a flag',
    'onFire: false',
    'c.onFire = c.x < 9',
    "c.onFire ? 'red' : 'blue'",
    ['0000ff not on fire', 'ff0000 on fire'],
  ],
  [
    'a text',
    "state: 'tree'",
    "if (c.x < 9) c.state = 'ash'",
    "c.state === 'ash' ? 'red' : 'blue'",
    ['ff0000 ash', '0000ff tree'],
  ],
  [
    'ranges',
    'bare: 0',
    'c.bare = c.x',
    "c.bare > 0 ? 'red' : 'blue'",
    ['0000ff bare 0', 'ff0000 bare 1 to 100'],
  ],
  [
    'two flags',
    'a: false, b: false',
    'c.a = c.x < 50; c.b = c.y < 5',
    'rgb(255 * c.a, 0, 255 * c.b)',
    ['000000 not a, not b', '0000ff not a, b', 'ff0000 a, not b', 'ff00ff a, b'],
  ],
  [
    'a scale, to the ends that it is given',
    'heat: 0',
    'c.heat = c.x - 10',
    'scale(c.heat, 20, 60)',
    ['heat 20..60'],
  ],
  [
    'a scale with a mark on it',
    'heat: 0, nest: false',
    'c.heat = c.x; c.nest = c.y === 0',
    "c.nest ? 'white' : scale(c.heat, 0, 100)",
    ['heat 0..100', 'ffffff nest'],
  ],
  [
    'two scales',
    'heat: 0, food: 0',
    'c.heat = c.x; if (c.y === 0 && c.x < 20) c.food = c.x + 1',
    "c.food > 0 ? scale(c.food, -20, 20, 'red') : scale(c.heat, 0, 100)",
    ['heat 0..100', 'food 1..20'],
  ],
  [
    'nothing, where no field tells',
    'heat: 0',
    'c.heat = c.y',
    "c.x % 2 === 0 ? 'red' : 'blue'",
    [expect.stringMatching(/^\w+,\w+ $/)],
  ],
])('the legend explains colours by %s', (_, fields, setUp, color, expected) => {
  board(fields, setUp, color);
  expect(worded(groups()[0])).toEqual(expected);
});

test('a scale that moves with the run is given as it now stands', () => {
  board(
    'age: 0',
    'c.age = c.x',
    'scale(c.age, 0, 100 + 100 * tick)',
    'export function step() { for (const c of world.cells) c.age += c.x; }',
  );
  const keeper = new LegendKeeper();
  for (const tick of [0, 1, 2]) {
    goTo(tick);
    expect(worded(groups(keeper)[0])).toEqual([`age 0..${100 + 100 * tick}`]);
  }
});

test('a colour that has gone stays listed, until a slider changes what colours mean', () => {
  board(
    'lit: false',
    'c.lit = c.x < 9',
    "c.lit !== swap ? 'red' : 'blue'",
    'const swap = toggle(false); export function step() { for (const c of world.cells) c.lit = false; }',
  );
  const keeper = new LegendKeeper();
  groups(keeper);
  goTo(1);
  expect(worded(groups(keeper)[0])).toEqual(['0000ff not lit', 'ff0000 lit']);
  setParam('swap', true);
  expect(groups(keeper)).toEqual([]);
});

test('shapes are explained too, and a kind that is never drawn is left out', () => {
  openModel(`const world = grid({ width: 9, height: 9 });
    const people = agents({ happy: true });
    const ghosts = agents();
    export function setup() { people.create(4, (p, i) => (p.happy = i > 0)); ghosts.create(2); }
    export const shapes = { people: (p) => (p.happy ? 'star' : 'cross') };
    export const sizes = { ghosts: () => 0 };`);
  const [people, ...rest] = groups();
  expect(people.shapes.map(({ colors, label }) => [SHAPES[colors[0]], label])).toEqual([
    ['cross', 'not happy'],
    ['star', 'happy'],
  ]);
  expect(rest).toEqual([]);
});

test('colouring by a field replaces both the colours and their legend', () => {
  board('heat: 0', 'c.heat = c.x - 20', "'red'");
  const style = { colorBy: 'world.heat' };
  expect(worded(groups(undefined, style)[0])).toEqual(['heat -20..100']);
  expect(hex(look(style).cells.colors[0])).toBe('440154');
});

test.each(LIBRARY)('$file draws without a fault, and has a legend and notes', ({ source }) => {
  openModel(source);
  const keeper = new LegendKeeper();
  for (const tick of [0, 1, 2, 3, 12]) {
    goTo(tick);
    expect(look().faults).toEqual([]);
    groups(keeper);
  }
  const entries = groups(keeper).flatMap((group) => group.entries);
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.filter(({ colors, label }) => colors.length > 1 && !label)).toEqual([]);
  expect(notesOf(source)).toMatch(/## What to notice.*## Things to try.*## Source/s);
});

test.each([
  ['1 + ant.bodyMass', 'higher body mass'],
  ['Math.max(1, 3 - 4 * ant.bodyMass)', 'lower body mass'],
  ['(ant.laden ? 2 : 1)', 'laden'],
  ['1 + Math.abs(ant.bodyMass - 0.5)', undefined],
  ['1 + ant.x', undefined],
  ['2', undefined],
])('a size of %s means %s', (size, meaning) => {
  openModel(`const world = grid({ width: 9, height: 9 });
    const ants = agents({ same: 1, noise: 0, bodyMass: 0, laden: false });
    export function setup() {
      ants.create(50, (ant) => { ant.noise = random(); ant.bodyMass = random(); ant.laden = chance(0.5); });
    }
    export const sizes = { ants: (ant) => ${size} };`);
  expect(groups()[0].larger).toBe(meaning);
});
