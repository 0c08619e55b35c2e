import { describe, expect, it } from 'vitest';
import { terrain } from '../../../../../src/labs/terrain/model/index.ts';
import view from '../../../../../src/labs/terrain/view/index.ts';
import { setOption } from '../../../../../src/store/looking.ts';
import { restart, setParam, undo } from '../../../../../src/store/revisions.ts';
import { activeSlot } from '../../../../../src/store/store.ts';
import { chartData } from '../../../../../src/ui/dock/chartData.ts';
import { goTo, notices, settle } from '../../../../store/support.ts';
import { dragTool, firstWorld } from '../../../tools.ts';
import { COLUMNS, FLOOR, groundAt, openValley, RIVER } from './support.ts';

const measured = () => terrain.measure(firstWorld());
const gauges = () => firstWorld().params.gauges;
const heightAt = (row, column) => firstWorld().land.heights[row * COLUMNS + column];
/** Presses, drags and releases, through cells given as a row and a column. */
const use = (tool, cells, sizes = {}) =>
  dragTool(
    view,
    tool,
    cells.map(([row, column]) => [column + 0.5, row + 0.5]),
    sizes,
  );

describe('a dam', () => {
  it('spans the valley at a click, holds the river, and lets it go when breached', () => {
    openValley({ tick: 1 });
    setOption('damHeight', 8);
    use('dam', [[FLOOR, 45]]);
    for (let row = FLOOR - 3; row <= FLOOR + 3; row++) {
      expect(heightAt(row, 45)).toBeCloseTo(groundAt(FLOOR, 45) + 8);
    }
    goTo(30);
    expect(measured().waterOut).toBe(0);
    use('breach', [[FLOOR, 45]], { radius: 3 });
    goTo(40);
    expect(measured().waterOut).toBeGreaterThan(measured().waterIn / 2);

    restart();
    settle();
    expect(heightAt(FLOOR, 45)).toBeCloseTo(groundAt(FLOOR, 45) + 8);
  });

  it('that is dragged is as high as its lower end', () => {
    openValley();
    use('dam', [
      [FLOOR - 3, 40],
      [FLOOR + 6, 40],
    ]);
    expect(heightAt(FLOOR, 40)).toBeCloseTo(groundAt(FLOOR - 3, 40));
    expect(heightAt(FLOOR + 6, 40)).toBe(groundAt(FLOOR + 6, 40));
  });

  it.each([
    ['no banks 100 m high', [[FLOOR, 45]]],
    [
      'no valley',
      [
        [2, 40],
        [8, 40],
      ],
    ],
  ])('is refused where there is %s', (reason, cells) => {
    openValley();
    setOption('damHeight', 100);
    use('dam', cells);
    expect(notices()).toContain(reason);
    expect(firstWorld().land.sculpted).toBeUndefined();
  });

  it('gets a level lake, even on land that had no flood, and one Undo drains it', () => {
    openValley({ flows: [] });
    setOption('damHeight', 8);
    use('dam', [[FLOOR, 45]]);
    setOption('work', 'lake');
    use('dam', [[FLOOR, 40]]);
    const depthAt = (column) => firstWorld().flood.depth.values[FLOOR * COLUMNS + column];
    expect(depthAt(40)).toBeCloseTo(8 - 0.3 * 5);
    expect(depthAt(30)).toBeCloseTo(8 - 0.3 * 15);
    expect(notices()).toBe('');
    undo();
    settle();
    expect(firstWorld().params.flows).toEqual([]);
  });
});

it('a levee is as high as asked along its path, also where that turns', () => {
  openValley();
  setOption('work', 'levee');
  setOption('leveeHeight', 2.5);
  use('dam', [
    [5, 10],
    [5, 20],
    [12, 20],
  ]);
  for (const [row, column] of [
    [5, 10],
    [5, 15],
    [5, 20],
    [12, 20],
  ]) {
    expect(heightAt(row, column) - groundAt(row, column)).toBeCloseTo(2.5);
  }
});

it('a river is placed with water in it, and takes the ground of the other floods', () => {
  openValley({ flows: [{ ...RIVER, name: 'River', roughness: 0.1 }] });
  setOption('sourceKind', 'flood');
  use('source', [[FLOOR, 30]]);
  setParam('flows.0', null);
  expect(firstWorld().params.flows).toMatchObject([
    { name: 'River 2', row: FLOOR, column: 30, inflow: 200, rain: 0, roughness: 0.1 },
  ]);
});

describe('a gauge', () => {
  it('that is placed beside a stream stands in it, and reads its flow', () => {
    openValley({ tick: 40 });
    use('gauge', [[FLOOR - 2, 40]], { reach: 6 });
    expect(gauges()).toMatchObject([{ row: FLOOR }]);
    expect(measured().gauge1Flow).toBeCloseTo(RIVER.inflow, 0);
  });

  it('is dragged, and a click on it adds no other', () => {
    openValley({ gauges: [{ name: 'Ford', row: 3, column: 20 }] });
    use('gauge', [
      [3, 21],
      [4, 30],
    ]);
    use('gauge', [[4, 31]]);
    expect(gauges()).toMatchObject([{ name: 'Ford', row: 4, column: 30 }]);
  });

  it('past the eighth is refused', () => {
    openValley();
    for (let at = 0; at < 9; at++) use('gauge', [[3, 5 * at]]);
    expect(gauges()).toHaveLength(8);
    expect(notices()).toContain('The limit is 8 gauges');
  });

  it('is charted for every pane, against that pane’s own river', () => {
    openValley({ panes: [{}, { params: { flows: [{ ...RIVER, inflow: 50 }] } }] });
    use('gauge', [[FLOOR, 20]]);
    use('gauge', [[FLOOR, 40]]);
    setParam('gauges.1.name', 'Mill');
    setParam('gauges.0', null);
    goTo(40);
    const { choice, series } = chartData(activeSlot());
    expect(choice.label).toBe('Mill: flow (m³/s)');
    expect(series.map(({ values }) => Math.round(values.at(-1)))).toEqual([20, 50]);
  });
});
