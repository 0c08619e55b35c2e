import { beforeEach, expect, test } from 'vitest';
import view from '../../../../src/labs/models/view/index.ts';
import { setOption } from '../../../../src/store/looking.ts';
import { forkPane, restart, setParam, undo } from '../../../../src/store/revisions.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { goTo, notices, settle } from '../../../store/support.ts';
import { dragTool, firstWorld, pressTool } from '../../tools.ts';
import { firstRun, LIBRARY, look, openModel } from './support.ts';

const FARM = `const pace = slider(1, 0, 2);
  const land = grid({ width: 10, height: 4, wrap: true }, { wet: false, depth: 0, crop: 'none', owner: null });
  const sheep = agents({ energy: 0, sick: false });
  const dogs = agents();
  export function setup() {
    sheep.create(2, (one, i) => { one.moveTo(1 + 5 * i, 1); one.energy = 10 + i; });
    dogs.create(1, (dog) => dog.moveTo(6, 2));
    land.cells[39].owner = dogs[0];
    land.cells[39].crop = 'wheat';
  }
  export function step() { for (const one of sheep) one.moveTo(one.x + pace, one.y); }`;

const column = (field: string) =>
  Array.from({ length: 40 }, (_, cell) => firstWorld().instance.field('land', field).get(cell));

function herd(kind = 'sheep', field?: string) {
  const { instance } = firstWorld();
  const { handles, x, y } = instance.crowd(kind);
  return Array.from(handles, (at) =>
    field ? Number(instance.field(kind, field).get(at)) : [x[at], y[at]],
  );
}

beforeEach(() => void openModel(FARM));

test('a quick stroke paints every cell on its way, and is one undo', () => {
  const hash = firstRun().hash();
  dragTool(
    view,
    'paint',
    [
      [0.5, 0.5],
      [6.5, 0.5],
      [6.5, 2.5],
    ],
    { radius: 0.5 },
  );
  expect(column('wet').flatMap((wet, cell) => (wet ? cell : []))).toEqual([
    0, 1, 2, 3, 4, 5, 6, 16, 26,
  ]);
  undo();
  settle();
  expect(firstRun().hash()).toBe(hash);
});

test.each([
  ['depth', -2.5, -2.5],
  ['depth', 'left over from another model', 1],
  ['crop', undefined, 'wheat'],
  ['crop', 'rye', 'rye'],
])('painting %s with the choice %j puts in %j', (field, value, painted) => {
  setOption('field land', field);
  setOption(`value land.${field}`, value);
  dragTool(view, 'paint', [[2.5, 1.5]], { radius: 0.5 });
  expect([column(field)[12], notices()]).toEqual([painted, '']);
});

test('a new agent copies the nearest of its kind, but for the field that is set', () => {
  setOption('field sheep', 'sick');
  dragTool(
    view,
    'add',
    [
      [7, 3],
      [6, 3],
      [2, 3],
    ],
    { reach: 2 },
  );
  expect(herd()).toEqual([
    [1, 1],
    [6, 1],
    [7, 3],
    [2, 3],
  ]);
  expect([herd('sheep', 'energy'), herd('sheep', 'sick')]).toEqual([
    [10, 11, 11, 10],
    [0, 0, 1, 1],
  ]);
});

test('an agent that is added and then dragged stays there through Restart', () => {
  goTo(2);
  setOption('added', 'dogs');
  dragTool(view, 'add', [[0.5, 3.5]]);
  dragTool(
    view,
    'drag',
    [
      [0.5, 3.5],
      [4, 3],
    ],
    { reach: 0.1 },
  );
  restart();
  settle();
  expect(herd('dogs')).toEqual([
    [6, 2],
    [4, 3],
  ]);
});

test('a held agent stays under the pointer while the run goes on', () => {
  const stroke = pressTool(view, 'drag', [1, 1], { reach: 0.1 });
  goTo(1);
  stroke.hold({ x: 1, y: 1 });
  expect(herd()).toEqual([
    [1, 1],
    [7, 1],
  ]);
});

test('the eraser takes the chosen kind along its whole path, and records no miss', () => {
  dragTool(view, 'remove', [[3, 3.5]], { radius: 0.5 });
  expect(activeSlot().undo).toEqual([]);
  setOption('removed', 'sheep');
  dragTool(
    view,
    'remove',
    [
      [4, 1.5],
      [9, 1.5],
    ],
    { radius: 1 },
  );
  expect([herd(), herd('dogs')]).toEqual([[[1, 1]], [[6, 2]]]);
});

test('panes share a drag only while their agents are in the same places', () => {
  const drag = view.tools.find(({ id }) => id === 'drag');
  const areAlike = () => drag.alike(...activeSlot().session.runs.map(({ world }) => world));
  forkPane(0);
  setParam('pace', 2);
  expect(areAlike()).toBe(true);
  goTo(1);
  expect(areAlike()).toBe(false);
});

test('tools that have nothing to act on say so, and do nothing', () => {
  openModel('const world = grid({ width: 3, height: 3 });');
  for (const tool of view.tools) {
    expect(tool.applies(firstWorld())).toBe(false);
    dragTool(
      view,
      tool.id,
      [
        [1, 1],
        [2, 2],
      ],
      { radius: 1 },
    );
  }
  expect([activeSlot().undo, notices()]).toEqual([[], '']);
});

test.each(LIBRARY)(
  '$file runs on after every tool, and once the eraser has taken all',
  ({ source }) => {
    openModel(source);
    const { program, instance } = firstWorld();
    const { width, height } = instance.grid;
    const across = [
      [0.1, 0.1],
      [0.6 * width, 0.5 * height],
      [width - 0.1, height - 0.1],
    ];
    const [grid, ...kinds] = program.owners;
    function use(tool: string, radius = 2) {
      dragTool(view, tool, across, { radius, reach: 9 });
      goTo(firstRun().tick + 1);
      expect([tool, firstRun().outcome?.fault, look().faults, notices()]).toEqual([
        tool,
        undefined,
        [],
        '',
      ]);
    }
    for (const field of grid.fields) {
      setOption(`field ${grid.name}`, field);
      use('paint');
    }
    for (const { name } of kinds) {
      setOption('added', name);
      use('add');
    }
    use('drag');
    use('remove');
    use('remove', width + height);
    use('add');
    use('drag');
  },
);
