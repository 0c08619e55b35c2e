import { expect, test, vi } from 'vitest';
import { brightness } from '../../../../src/kit/pixels.ts';
import { Sightings } from '../../../../src/kit/sightings.ts';
import { GLYPH_REACH, GLYPHS, traceGlyph } from '../../../../src/labs/models/view/draw/glyphs.ts';
import { linesOf } from '../../../../src/labs/models/view/draw/links.ts';
import view from '../../../../src/labs/models/view/index.ts';
import { notesOf, pageOf } from '../../../../src/labs/models/view/panel/notes.ts';
import { SHAPES } from '../../../../src/programs/program.ts';
import { goTo } from '../../../store/support.ts';
import { firstWorld } from '../../tools.ts';
import { firstRun, look, openModel } from './support.ts';

const ALL = { minX: -9, maxX: 99, minY: -9, maxY: 99 };

function pair(wrap: boolean, [from, to], rest = '') {
  openModel(`const world = grid({ width: 20, height: 10, wrap: ${wrap} }, { depth: 2.5 });
    const dots = agents({ mass: 1 / 3 });
    export function setup() { dots.create(2); dots[0].moveTo(${from}); dots[1].moveTo(${to}); dots[0].heading = 90; }
    ${rest}`);
}

function corners(shape: string, heading: number) {
  const points = [];
  const path = { lineTo: (x, y) => points.push([x, y]), arc() {}, closePath() {} };
  traceGlyph(path, GLYPHS[SHAPES.indexOf(shape)], 0, 0, 1, heading);
  return points;
}

test('every shape has an outline within its reach, and pointed ones point along the heading', () => {
  for (const shape of SHAPES) {
    for (let heading = 0; heading < 360; heading++)
      expect(Math.max(0, ...corners(shape, heading).flat().map(Math.abs))).toBeLessThan(
        GLYPH_REACH,
      );
  }
  for (const shape of ['triangle', 'arrow']) {
    expect(corners(shape, 0)[0]).toEqual([0, 0.55]);
    expect(corners(shape, 90)[0]).toEqual([0.55, expect.closeTo(0)]);
  }
  expect(corners('square', 30)).toEqual(corners('square', 0));
});

test('an agent at an edge shows at the far side only where the world wraps', () => {
  const seen = new Sightings();
  const counts = [true, false].map((wraps) => {
    seen.begin(ALL, { width: 20, height: 10 }, wraps);
    seen.see(0, 0.2, 9.9, 0.5);
    return seen.count;
  });
  expect(counts).toEqual([4, 1]);
});

test.each([
  ['straight across a world with walls', false, ['1, 5', '19, 6'], [1, 5, 19, 6]],
  ['the short way round, at both edges', true, ['1, 5', '19, 6'], [1, 5, -1, 6, 21, 5, 19, 6]],
  [
    'at all four corners',
    true,
    ['1, 1', '19, 8'],
    [1, 1, -1, -2, 21, 1, 19, -2, 1, 11, -1, 8, 21, 11, 19, 8],
  ],
])('a link is drawn %s', (_, wrap, ends, lines) => {
  pair(wrap, ends, 'export const links = { dots: (dot) => (dot.id === 0 ? [dots[1]] : []) };');
  expect(linesOf(look().kinds, firstWorld().instance.grid, ALL)).toEqual(lines);
});

test.each([
  ['white', 'light', 'dark'],
  ['black', 'dark', 'light'],
  ['red', 'light', 'light'],
  ['red', 'dark', 'dark'],
])('%s agents in the %s theme get a %s ground', (color, theme, ground) => {
  pair(true, ['1, 1', '2, 2'], `export const colors = { dots: () => '${color}' };`);
  expect(brightness(look({ theme }).ground) < 128 ? 'dark' : 'light').toBe(ground);
});

test.each(['light', 'dark'])('a model with no colours still shows in the %s theme', (theme) => {
  openModel(`const world = grid({ width: 2, height: 1 }, { alive: false });
    const cats = agents(); const mice = agents();
    export function setup() { world.cells[1].alive = true; }`);
  const { cells, kinds, ground } = look({ theme });
  expect([cells.colors[0], cells.colors[1] > 0]).toEqual([-1, true]);
  expect(kinds[0].color).not.toBe(kinds[1].color);
  for (const { color } of kinds)
    expect(Math.abs(brightness(color) - brightness(ground))).toBeGreaterThan(100);
});

test('a look that goes wrong is left out, named, and tried again at the next step', () => {
  pair(
    true,
    ['1, 1', '2, 2'],
    "export const colors = { dots: () => 'red' };\nexport const sizes = { dots: () => [4][1 - tick] };",
  );
  const hash = firstRun().hash();
  const { kinds, faults } = look();
  expect([kinds[0].sizes, kinds[0].colors[0]]).toEqual([undefined, 0xff0000]);
  expect(faults.map(({ name, fault }) => [name, fault.line])).toEqual([['sizes.dots', 5]]);
  expect(view.drawingFault(firstRun())).toBe(faults[0].fault);
  expect(firstRun().hash()).toBe(hash);
  goTo(1);
  expect([look().kinds[0].sizes[0], view.drawingFault(firstRun())]).toEqual([4, undefined]);
});

test('a look that is slow to go wrong is not run again', () => {
  pair(true, ['1, 1', '2, 2'], 'export const sizes = { dots: () => [4][7] };');
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  const sizes = vi.spyOn(firstWorld().instance, 'sizes');
  expect([look(), look()].map(({ faults }) => faults.length)).toEqual([1, 1]);
  clock.mockRestore();
  expect(sizes).toHaveBeenCalledTimes(1);
});

test('a click picks the agent drawn there, even over an edge, or else the cell', () => {
  pair(
    true,
    ['0.5, 5', '10, 5'],
    'export const sizes = { dots: (dot) => (dot.id === 0 ? 4 : 0) };',
  );
  const picked = (x, y) => view.pick(firstWorld(), { x, y }, 0.3);
  expect(
    picked(19, 5)
      .facts(firstWorld())
      .map(({ label, value }) => `${label} ${value}`),
  ).toEqual(['x, y 0.50, 5.00', 'heading 90°', 'mass 0.333333', 'cell.depth 2.5']);
  expect(picked(10, 5).title).toBe('Cell 10, 5');
  expect(picked(10, 5).facts(firstWorld())).toEqual([
    { label: 'depth', value: '2.5' },
    { label: 'dots here', value: '1' },
  ]);
  expect(view.pointerText(firstWorld(), { x: 3.9, y: 0.1 })).toBe('3, 0: depth 2.5');
});

test('the inspector keeps to its agent as others die, and says when it has died itself', () => {
  pair(true, ['1, 1', '10, 5'], 'export function step() { dots[0].die(); }');
  const subject = view.pick(firstWorld(), { x: 10, y: 5 }, 0.3);
  goTo(1);
  firstRun().hash();
  expect(subject.locate(firstWorld())).toEqual({ x: 10, y: 5 });
  goTo(2);
  expect([subject.locate(firstWorld()), subject.fate(firstWorld())]).toEqual([
    undefined,
    'It has died, or been removed.',
  ]);
});

test('the description gives the grid, each kind and the metrics', () => {
  openModel(`const world = grid({ width: 4, height: 2 }, { heat: 0, wet: false });
    const people = agents({ state: 'well' });
    export function setup() {
      for (const c of world.cells) { c.heat = c.x; c.wet = c.x === 0; }
      people.create(3);
      people[0].state = 'sick';
    }
    export const metrics = { sickShare: () => 1 / 3 };`);
  expect(view.summarise(firstWorld())).toBe(
    'A grid of 4 by 2 cells: heat from 0 to 3, 1.5 on average; 2 wet. People, 3: 2 well, 1 sick. Sick share: 0.333.',
  );
});

test.each([
  ['/*\r\n## One\r\n- a\r\n*/', '## One\n- a'],
  ['/* ## Old */\nlet a;\n/** ## New */\n/* plain */', '## New'],
  ['/*\n * ## Starred\n * - a\n */', '## Starred\n- a'],
  ['/* plain */ // /* ## no */', undefined],
])('the notes of %j are %j', (source, notes) => expect(notesOf(source)).toBe(notes));

test('the page of a model lists its parameters, whose help stays plain text', () => {
  openModel(
    '// Half of *all* <b>.\nconst birthRate = slider(1, 0, 2);\nconst world = grid({ width: 1, height: 1 });',
  );
  const page = pageOf(firstWorld().program, 'mine');
  expect(page).toMatch(/^# mine\n.*has no notes/s);
  expect(page).toContain('- **Birth rate** (`birthRate`): Half of \\*all\\* \\<b\\>.');
});
