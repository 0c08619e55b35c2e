import { describe, expect, it } from 'vitest';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import view from '../../../../src/labs/terrain/view/index.ts';
import { placeLabels } from '../../../../src/labs/terrain/view/draw/labels.ts';
import { freePlace, placeSource } from '../../../../src/labs/terrain/view/tools/sources.ts';
import { setOption } from '../../../../src/store/looking.ts';
import { restart, setParam, undo } from '../../../../src/store/revisions.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { goTo, openFresh, settle } from '../../../store/support.ts';
import { dragTool, firstWorld, pressTool } from '../../tools.ts';
import { cellsOf, stepped, worldOf } from '../support.ts';

const [ROWS, COLUMNS] = [60, 80];
const landOf = (heightAt) =>
  Array.from({ length: ROWS }, () => Array.from({ length: COLUMNS }, (_, at) => heightAt(at)));

function open(flows = [], { tick = 5, heightAt = (_column) => 100 } = {}) {
  openFresh({ lab: 'terrain', params: { elevation: landOf(heightAt), flows } });
  goTo(tick);
}

const flows = () => firstWorld().params.flows;
const heightAt = (row, column) => firstWorld().land.heights[row * COLUMNS + column];
const placesOf = (layer) => cellsOf(layer).map((at) => [Math.floor(at / COLUMNS), at % COLUMNS]);
const KINDS = ['water', 'fire', 'lava', 'wildfire'];

describe('the source tool', () => {
  it('drags a source that is near, and adds one elsewhere', () => {
    open([{ kind: 'water', row: 20, column: 30 }]);
    dragTool(view, 'source', [
      [31, 21],
      [80, 10.5],
    ]);
    dragTool(view, 'source', [[5.5, 6.5]]);
    expect(flows()).toMatchObject([
      { row: 10, column: 79 },
      { kind: 'water', row: 6, column: 5 },
    ]);
  });

  it('leaves a source where it is after a click beside it', () => {
    open([{ kind: 'fire', row: 20, column: 30 }]);
    dragTool(view, 'source', [
      [31.2, 21.2],
      [31.3, 21.2],
    ]);
    expect(activeSlot().undo).toEqual([]);
  });

  describe.each(KINDS)('with %s', (kind) => {
    it.each([0, 5])(
      'starts one that is placed and dragged at step %i where it is let go',
      (tick) => {
        open([], { tick });
        setOption('sourceKind', kind);
        dragTool(view, 'source', [
          [10, 10],
          [30, 20],
          [50, 40],
        ]);
        goTo(tick + 3);
        const direct = worldOf(
          { elevation: landOf(() => 100), flows: [{ kind, row: 40, column: 50 }] },
          activeSlot().document.seed,
        );
        expect(terrain.toJson(firstWorld())).toEqual(terrain.toJson(stepped(direct, 3)));
      },
    );

    it('leaves nothing along a drag that is made while the run goes on', () => {
      open([{ kind, row: 30, column: 10 }]);
      const hashes = [6, 7, 8].map((tick) => (goTo(tick), activeSlot().session.hashes()));
      goTo(5);
      const stroke = pressTool(view, 'source', [10.5, 30.5]);
      for (const [at, hash] of hashes.entries()) {
        stroke.move({ x: 30 + 20 * at, y: 30 });
        goTo(6 + at);
        expect(activeSlot().session.hashes()).toEqual(hash);
      }
      stroke.end({ x: 70, y: 30 });
      expect(flows()).toMatchObject([{ row: 30, column: 70 }]);
    });
  });

  it('drops the same source, though an earlier one went during the drag', () => {
    open([10, 20, 30].map((row) => ({ kind: 'water', row, column: 10 })));
    const stroke = pressTool(view, 'source', [10.5, 20.5]);
    stroke.move({ x: 50, y: 20 });
    setParam('flows.0', null);
    stroke.end({ x: 50, y: 20 });
    expect(flows().map(({ column }) => column)).toEqual([50, 10]);
  });

  it('never stacks two sources of one kind, and gives each a new id', () => {
    open([{ kind: 'water', row: 5, column: 5 }]);
    expect(placeSource(firstWorld(), { row: 5, column: 5 })).toBeUndefined();
    setParam('flows.0', null);
    dragTool(view, 'source', [[5, 5]]);
    expect(flows()).toMatchObject([{ id: 2 }]);
  });
});

describe.each(['fire', 'wildfire'])('a %s that is added while paused', (kind) => {
  const add = (row) => setParam('flows.-', { kind, row, column: 10 });
  const burning = (flow = 0) => (settle(), placesOf(firstWorld().flows[flow].layer));

  it.each([0, 5])('and moved at step %i burns only where it ends up', (tick) => {
    open([], { tick });
    add(10);
    add(50);
    dragTool(view, 'raise', [[70, 5]], { radius: 2 });
    setParam('flows.0.row', 30);
    setParam('flows.0.column', 40);
    expect([burning(0), burning(1)]).toEqual([[[30, 40]], [[50, 10]]]);
    expect(firstWorld().land.scarredCells).toBe(kind === 'wildfire' ? 2 : 0);
    undo();
    expect(burning()).toEqual([[30, 10]]);
  });

  it('and removed leaves no mark', () => {
    open();
    const hashes = activeSlot().session.hashes();
    add(10);
    setParam('flows.0', null);
    settle();
    expect(activeSlot().session.hashes()).toEqual(hashes);
  });

  it('keeps what it has burnt, if it is moved after a step', () => {
    open();
    add(10);
    goTo(6);
    setParam('flows.0.row', 30);
    expect(burning()).toContainEqual([10, 10]);
  });
});

describe.each([
  ['raise', 130],
  ['lower', 70],
])('%s, at 30 m', (tool, crest) => {
  const extreme = () => Math[crest > 100 ? 'max' : 'min'](...firstWorld().land.heights);

  it.each([1, 2, 7, 25])('and a radius of %i, moves the ground 30 m with a click', (radius) => {
    open();
    dragTool(view, tool, [[40.5, 30.5]], { radius });
    expect([heightAt(30, 40), extreme(), heightAt(30, 40 + radius)]).toEqual([crest, crest, 100]);
  });

  it.each([1, 2, 7, 25])('and a radius of %i, moves it 30 m all along a drag', (radius) => {
    for (const stride of [1, 61]) {
      open();
      const path = Array.from({ length: 61 / stride + 1 }, (_, at) => [10.5 + at * stride, 30.5]);
      dragTool(view, tool, path, { radius });
      for (let column = 10; column <= 71; column++)
        expect(heightAt(30, column)).toBeCloseTo(crest, 9);
      expect(extreme()).toBeCloseTo(crest, 9);
    }
  });

  it('is no higher where a stroke crosses itself, even after Restart; a second stroke adds', () => {
    open();
    dragTool(
      view,
      tool,
      [
        [10, 10],
        [50, 50],
        [50, 10],
        [10, 50],
      ],
      { radius: 7 },
    );
    restart();
    expect(heightAt(30, 30)).toBeCloseTo(crest, 9);
    expect(extreme()).toBeCloseTo(crest, 9);
    dragTool(view, tool, [[30, 30]], { radius: 7 });
    expect(heightAt(30, 30)).toBeCloseTo(2 * crest - 100, 9);
  });
});

it.each([1, 2, 7, 25])('Level with a radius of %i holds its height to the release', (radius) => {
  open([], { heightAt: (column) => 500 - 5 * column });
  dragTool(
    view,
    'level',
    [
      [10.5, 30.5],
      [40.5, 30.5],
      [71.5, 30.5],
    ],
    { radius },
  );
  for (let column = 10; column <= 71; column++) expect(heightAt(30, column)).toBeCloseTo(450, 9);
});

it('brushes take panes as alike until their sculpted land differs', () => {
  const lower = view.tools.find(({ id }) => id === 'lower');
  const [one, other] = [1, 2].map((seed) =>
    worldOf({ elevation: landOf(() => 1), flows: [] }, seed),
  );
  const dam = { type: 'raise', cells: [[5, 5]], radius: 3, height: 9 };
  expect(lower.alike(one, other)).toBe(true);
  terrain.actions.apply(one, dam);
  expect([lower.alike(one, other), lower.alike(other, one)]).toEqual([false, false]);
  terrain.actions.apply(other, dam);
  expect(lower.alike(one, other)).toBe(true);
});

it('starts a new source on ground that can burn', () => {
  const elevation = landOf(() => 100);
  const first = freePlace(worldOf({ elevation, flows: [{ kind: 'rain' }] }));
  const world = stepped(worldOf({ elevation, flows: [{ kind: 'wildfire', ...first }] }), 30);
  expect(world.land.scar.values[world.land.cellAt(first)]).toBe(1);
  expect(world.land.scar.values[world.land.cellAt(freePlace(world))]).toBe(0);
});

describe('the names of sources', () => {
  const bounds = { left: 0, top: 0, right: 400, bottom: 300 };
  const apart = (a, b) =>
    a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;

  it.each([0, 5, 20, 40])('cover neither each other nor the marks, %i pixels apart', (gap) => {
    const marks = [0, 1, 2, 3].map((at) => ({ x: 150 + at * gap, y: 150, width: 60 }));
    const boxes = placeLabels(marks, bounds);
    const dots = marks.map(({ x, y }) => ({
      left: x - 6,
      right: x + 6,
      top: y - 6,
      bottom: y + 6,
    }));
    for (const [at, box] of boxes.entries()) {
      expect([...boxes.slice(0, at), ...dots].every((other) => apart(box, other))).toBe(true);
    }
  });

  it('turn inward at a corner of the map, and are left out where there is no room', () => {
    const [box, none] = placeLabels(
      [
        { x: 395, y: 3, width: 60 },
        { x: 200, y: 99, width: 300 },
      ],
      bounds,
    );
    expect(box).toEqual({ left: 327, right: 387, top: 6, bottom: 20 });
    expect(none).toBeUndefined();
  });
});
