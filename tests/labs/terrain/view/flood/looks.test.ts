import { expect, it } from 'vitest';
import { CellColors } from '../../../../../src/labs/terrain/view/draw/cellColors.ts';
import { lookOf } from '../../../../../src/labs/terrain/view/flood/looks.ts';
import { FLOOD_MAPS } from '../../../../../src/labs/terrain/view/flood/maps.ts';
import view from '../../../../../src/labs/terrain/view/index.ts';
import { setOption } from '../../../../../src/store/looking.ts';
import { setParam } from '../../../../../src/store/revisions.ts';
import { goTo } from '../../../../store/support.ts';
import { firstWorld } from '../../../tools.ts';
import { COLUMNS, FLOOR, openValley } from './support.ts';

function painted(choice) {
  const colors = new CellColors(firstWorld().land.grid, true);
  colors.update(firstWorld(), lookOf(choice));
  return colors.pixels;
}

it('a map that is kept up to date through changes of look and rewinds is the one painted afresh', () => {
  openValley();
  const colors = new CellColors(firstWorld().land.grid, true);
  for (const [tick, choice] of [
    [2, 'now'],
    [9, 'arrival'],
    [1, 'arrival'],
    [6, 'peakSpeed'],
    [3, 'now'],
  ]) {
    goTo(tick);
    colors.update(firstWorld(), lookOf(choice));
    expect(colors.pixels).toEqual(painted(choice));
  }
});

it('a lake that has gone stays on the maps, in the classes that the legend gives', () => {
  openValley({ flows: [{ kind: 'flood', initialDepth: 0.3 }], tick: 40 });
  const [hillside, { depth, peakDepth }] = [2 * COLUMNS + 30, firstWorld().flood];
  expect(depth.values[hillside]).toBeLessThan(0.01);
  expect(peakDepth.values[hillside]).toBeLessThan(0.5);
  const { starts, colors } = FLOOD_MAPS.get('peakDepth');
  expect(painted('peakDepth')[hillside]).toBe(colors[starts.indexOf(0.25)]);
  expect(painted('arrival')[hillside]).toBe(FLOOD_MAPS.get('arrival').colors[0]);
});

/** Shares of linear red, green and blue in the brightness that each kind of eye sees, roughly. */
const EYES = {
  usual: [0.21, 0.72, 0.07],
  'without red cones': [0.11, 0.8, 0.09],
  'without green cones': [0.3, 0.66, 0.04],
};

it.each([...FLOOD_MAPS])('the classes of %s are told apart by lightness alone', (_, { colors }) => {
  for (const shares of Object.values(EYES)) {
    const linear = (color, at) => (((color >> (8 * at)) & 255) / 255) ** 2.2;
    const lightness = colors.map(
      (color) =>
        116 * Math.cbrt(shares.reduce((sum, share, at) => sum + share * linear(color, at), 0)),
    );
    const way = Math.sign(lightness.at(-1) - lightness[0]);
    const gaps = lightness.slice(1).map((each, at) => way * (each - lightness[at]));
    expect(Math.min(...gaps)).toBeGreaterThan(5);
  }
});

it('the inspector, the pointer and the description tell of the flood in its units', () => {
  openValley({ tick: 40, gauges: [{ name: 'Ford', row: FLOOR, column: 40 }] });
  const point = { x: 41, y: FLOOR };
  const subject = view.pick(firstWorld(), point, 2);
  const facts = Object.fromEntries(
    subject.facts(firstWorld()).map(({ label, value }) => [label, value]),
  );
  expect(subject.title).toBe('Ford');
  expect(facts).toMatchObject({
    Flow: '20 m³/s',
    Current: expect.stringMatching(/^[\d.]+ m\/s east$/),
    'Arrival time': expect.stringMatching(/^\d min/),
  });
  setOption('floodMap', 'peakSpeed');
  expect(view.pointerText(firstWorld(), point)).toMatch(/ · Peak speed [\d.]+ m\/s$/);
  // 20 m³/s for 20 minutes.
  expect(view.summarise(firstWorld())).toMatch(/km².*Of 24,000 m³ so far.*Ford reads 20 m³\/s/);
  expect(view.badge(firstWorld())).toMatch(/^[\d.]+ km² flooded$/);

  setParam('gauges.0', null);
  expect(subject.locate(firstWorld())).toBeUndefined();
});
