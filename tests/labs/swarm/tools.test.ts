import { beforeEach, expect, test } from 'vitest';
import view from '../../../src/labs/swarm/view/index.ts';
import { setOption } from '../../../src/store/looking.ts';
import { setParam } from '../../../src/store/revisions.ts';
import { goTo, openFresh, settle } from '../../store/support.ts';
import { dragTool, firstWorld, pressTool } from '../tools.ts';

const elements = () => firstWorld().params.elements;
const corners = () => elements().at(-1).points;
const shifts = (before) =>
  corners().map(([x, y], at) => [Math.round(x - before[at][0]), Math.round(y - before[at][1])]);

beforeEach(() => {
  const bee = { kind: 'bee', speed: 0, start: [400, 400] };
  openFresh({ lab: 'swarm', params: { elements: [bee] } });
  goTo(10);
  dragTool(view, 'flower', [[400, 400]], { reach: 20 });
});

// The reaches are those of a large window, a laptop and a phone.
test.each([12, 22, 32])('with a reach of %i, a blossom is moved whole by its middle', (reach) => {
  for (const [x, y] of [
    [400, 400],
    [408, 400],
    [395, 393],
  ]) {
    const before = corners();
    dragTool(
      view,
      'reshape',
      [
        [x, y],
        [x + 100, y - 50],
      ],
      { reach },
    );
    expect(shifts(before)).toEqual(before.map(() => [100, -50]));
    setParam('elements.1.points', before);
    settle();
  }
});

test('every corner of a blossom can still be dragged alone, from a little inside it', () => {
  const before = corners();
  for (const [at, [cornerX, cornerY]] of before.entries()) {
    const [x, y] = [cornerX + (400 - cornerX) * 0.08, cornerY + (400 - cornerY) * 0.08];
    dragTool(
      view,
      'reshape',
      [
        [x, y],
        [x + 9, y],
      ],
      { reach: 22 },
    );
    expect(shifts(before)).toEqual(before.map((_, other) => [other === at ? 9 : 0, 0]));
    setParam('elements.1.points', before);
    settle();
  }
});

test('a drag stays with its flower when an earlier element goes', () => {
  const before = corners();
  const stroke = pressTool(view, 'reshape', [400, 400]);
  setParam('elements.0', null);
  stroke.move({ x: 430, y: 400 });
  expect(shifts(before)).toEqual(before.map(() => [30, 0]));
});

test('a double click plants one blossom', () => {
  dragTool(view, 'flower', [[401, 400]], { reach: 20 });
  expect(elements()).toHaveLength(2);
  dragTool(view, 'flower', [[420, 400]], { reach: 20 });
  expect(elements()).toHaveLength(3);
});

test('an insect under a flower cannot be picked, and one over it can', () => {
  const picked = () => view.pick(firstWorld(), { x: 400, y: 400 }, 10).title;
  expect(picked()).toBe('Flower 2');
  setParam('elements', elements().toReversed());
  expect(picked()).toBe('Bee 1');
});

test('a queen under a flower can be picked only while her ring shows', () => {
  setParam('elements.0', { kind: 'swarm', id: 9, start: [400, 400] });
  const picked = () => view.pick(firstWorld(), { x: 400, y: 400 }, 10).title;
  expect(picked()).toBe('Swarm 9: queen');
  setOption('queenRings', false);
  expect(picked()).toBe('Flower 2');
});

test('insects that are placed and then given another start, while paused, appear there', () => {
  dragTool(view, 'place', [[100, 100]]);
  setParam('elements.2.start.0', 250);
  settle();
  expect([firstWorld().x.at(-1), firstWorld().y.at(-1)]).toEqual([250, 100]);
});
