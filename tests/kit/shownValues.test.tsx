// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldTree } from '../../src/core/params/params.ts';
import { pathName } from '../../src/core/params/pathNames.ts';
import { valueAt } from '../../src/core/params/paths.ts';
import { NamedParam } from '../../src/kit/Param.tsx';
import { useFrames } from '../../src/store/frames.ts';
import { edit, redo, restart, undo } from '../../src/store/revisions.ts';
import { activeSlot, updateSlot } from '../../src/store/store.ts';
import { fieldsUnder } from '../labs/arbitraries.ts';
import { goTo, notices, openFresh, settle } from '../store/support.ts';
import { effort } from '../support/effort.ts';

const box = (name) => screen.getByRole<HTMLInputElement>('textbox', { name });
const slider = (name) => screen.getByRole<HTMLInputElement>('slider', { name });

function show(scenario, ...paths) {
  openFresh({ seed: 1, ...scenario });
  render(paths.map((path) => <NamedParam key={path} path={path} />));
}

/** Does something to the lab, and then what the tick loop does for the readouts. */
function then(change) {
  act(() => {
    change();
    settle();
    useFrames.setState(({ readout }) => ({ readout: readout + 1 }));
  });
}

/** Steps on as playing does, which leaves the store alone. */
function playTo(tick) {
  then(() => activeSlot().session.advance(tick));
}

async function type(name, text) {
  await userEvent.tripleClick(box(name));
  await userEvent.keyboard(`${text}{Enter}`);
}

/** The value in a world. Agents are counted one by one, in what `emlab run` prints. */
function realValue(path, pane = 0) {
  const { lab, runs } = activeSlot().session;
  const { world } = runs[pane];
  const counted = ['termites', 'predators', 'robots'].includes(path);
  return counted ? lab.toJson(world)[path].length : valueAt(world.params, path);
}

const HUNT = {
  lab: 'termites',
  params: { width: 10, height: 10, chips: 20, termites: 160, predators: 5 },
};

const SCENES = [
  {
    lab: 'swarm',
    params: { elements: [{ kind: 'swarm', drones: 5 }, { kind: 'beetle' }] },
    events: [{ tick: 9, set: { 'elements.0.drone.speed': 7 } }],
    byHand: { type: 'moveQueen', swarm: 1, x: 3, y: 3 },
  },
  {
    ...HUNT,
    events: [{ tick: 9, set: { hatchProbability: 0.5 } }],
    byHand: { type: 'drop', kind: 'predators', x: 3, y: 3, count: 2 },
  },
  {
    lab: 'robots',
    params: { width: 60, height: 60, coverage: 1 },
    events: [{ tick: 9, set: { robots: 4 } }],
    byHand: { type: 'place', x: 0.5, y: 0.5 },
    // A small room, or a low goal, would finish.
    fixed: ['coverage', 'width', 'height', 'dirt'],
  },
  {
    lab: 'terrain',
    params: { elevation: { rows: 12, columns: 12 }, flows: [{ kind: 'water', row: 2, column: 2 }] },
    events: [{ tick: 9, set: { 'flows.0.row': 5 } }],
    fixed: ['elevation.rows', 'elevation.columns'],
  },
];

test.each(SCENES)(
  "every number's box and slider show the real value in $lab",
  ({ byHand, fixed = [], ...scene }) => {
    openFresh(scene);
    const { session, params } = activeSlot();
    const paths = fieldsUnder(fieldTree(session.lab, params[0]))
      .filter(({ info }) => info?.control === 'number')
      .map(({ path }) => path);
    const editable = paths.filter((path) => !fixed.includes(path));
    const move = fc.record({
      kind: fc.constantFrom(
        'type',
        'drag',
        'there and back',
        'seek',
        'seek',
        'hand',
        'undo',
        'redo',
        'restart',
      ),
      path: fc.constantFrom(...editable),
      number: fc.nat(20),
    });
    fc.assert(
      fc.property(fc.array(move, { minLength: 10 }), (moves) => {
        cleanup();
        show(scene, ...paths);
        const inputs = (path) =>
          document.querySelectorAll<HTMLInputElement>(
            `input[aria-label="${pathName(session.lab, params[0], path)}"]`,
          );
        for (const { kind, path, number } of moves) {
          const [text, range] = inputs(path);
          const drag = (...values) => {
            fireEvent.pointerDown(range);
            for (const value of values) fireEvent.input(range, { target: { value } });
            fireEvent.pointerUp(range);
          };
          if (kind === 'type') {
            fireEvent.input(text, { target: { value: number } });
            fireEvent.keyDown(text, { key: 'Enter' });
          }
          if (kind === 'drag') drag(Number(range.min) + number * Number(range.step));
          if (kind === 'there and back') drag(range.min, range.value);
          then(() => {
            if (kind === 'seek') goTo(number);
            if (kind === 'hand' && byHand) edit({ act: byHand });
            ({ undo, redo, restart })[kind]?.();
          });
          for (const each of paths) {
            const [shown, slid] = inputs(each);
            const real = realValue(each);
            expect(shown.value, each).toBe(String(real ?? ''));
            if (real !== undefined)
              expect(slid.getAttribute('aria-valuetext'), each).toBe(String(real));
          }
        }
      }),
      effort(8),
    );
  },
);

test.each([50, 160])('typing %i termites in mid-hunt leaves that many alive', async (count) => {
  show(HUNT, 'termites');
  playTo(20);
  expect(realValue('termites')).toBeLessThan(150);
  expect(box('Termites').value).toBe(String(realValue('termites')));
  await type('Termites', count);
  expect([realValue('termites'), box('Termites').value]).toEqual([count, String(count)]);
});

test('a living number holds still for typing, for a drag and for a screen reader', async () => {
  show(HUNT, 'termites');
  then(() => updateSlot({ playing: true }));
  await userEvent.tripleClick(box('Termites'));
  playTo(5);
  expect(box('Termites').value).toBe('160');
  await userEvent.keyboard('300{Enter}');
  playTo(10);
  expect(realValue('termites')).toBeLessThan(300);
  expect(box('Termites').value).toBe(String(realValue('termites')));

  const range = slider('Termites');
  act(() => range.focus());
  fireEvent.input(range, { target: { value: Number(range.value) + 2 } });
  const [position, spoken] = [range.value, range.getAttribute('aria-valuetext')];
  playTo(60);
  expect(range.value).toBe(position);
  fireEvent.pointerUp(range);
  expect(Number(range.value)).toBeLessThan(Number(position));
  expect(range.getAttribute('aria-valuetext')).toBe(spoken);
  act(() => range.blur());
  expect(range.getAttribute('aria-valuetext')).toBe(String(realValue('termites')));
});

test('panes that began with the same number vary once their living numbers do', async () => {
  show({ ...HUNT, panes: [{ params: { predators: 0 } }, {}] }, 'termites');
  expect(screen.queryByText('varies')).toBeNull();
  playTo(20);
  expect(screen.queryByText('varies')).not.toBeNull();
  await type('Termites', '160');
  expect([realValue('termites', 0), realValue('termites', 1)]).toEqual([160, 160]);
  expect(screen.queryByText('varies')).toBeNull();
});

test('a pane that finished before the clock shows the number that it was given', async () => {
  show({ lab: 'robots', panes: [{ params: { coverage: 0.01, dirt: 1 } }, {}] }, 'robots');
  then(() => goTo(100));
  await type('Robots', '3');
  expect([realValue('robots', 0), realValue('robots', 1), box('Robots').value]).toEqual([
    1,
    3,
    '3',
  ]);
  expect(screen.queryByText('varies')).toBeNull();
});

test("with all panes chosen, the first pane's number or choice sets the others", async () => {
  show(
    { lab: 'robots', panes: [{}, { params: { capacity: 4, strategy: 'lanes' } }] },
    'capacity',
    'strategy',
  );
  await type('Capacity', '1');
  const strategy = screen.getByRole<HTMLSelectElement>('combobox');
  expect(strategy.selectedOptions[0].text).toBe('Varies');
  await userEvent.selectOptions(strategy, 'standard');
  expect(activeSlot().params[1]).toMatchObject({ capacity: 1, strategy: 'standard' });
});

test('an entry is compared with itself, wherever it stands in the other panes', () => {
  const [slow, fast] = [
    { kind: 'bee', id: 1, speed: 1 },
    { kind: 'bee', id: 2, speed: 9 },
  ];
  const panes = [[slow, fast], [fast, slow], [fast]].map((elements) => ({ params: { elements } }));
  show({ lab: 'swarm', panes }, 'elements.0.speed');
  expect([box('Bee 1, speed').value, screen.queryByText('varies')]).toEqual(['1', null]);
});

test("a land's control shows though another pane's land has no such parameter", () => {
  const panes = [{ rows: 5, columns: 5 }, [[1, 2]]].map((elevation) => ({
    params: { elevation, flows: [] },
  }));
  show({ lab: 'terrain', panes }, 'elevation.rows');
  expect(box('Land rows').value).toBe('5');
  expect(screen.queryByText('varies')).not.toBeNull();
});

test('the value that a parameter already has makes no edit, however it is written', async () => {
  show(HUNT, 'width');
  then(() => goTo(10));
  await type('Width', '10.0');
  expect([activeSlot().session.tick, activeSlot().undo.length]).toEqual([10, 0]);
});

test.each([
  [
    { lab: 'swarm', params: { elements: [{ kind: 'swarm', id: 2 }] } },
    'elements.0.drone.speed',
    'Swarm 2, drone speed',
    '-1',
    /^Swarm 2, drone speed: expected a number from 0/,
  ],
  [SCENES[3], 'flows.0.row', 'Water, row', '99', /^Water: row 99, column 2 is outside the land/],
])(
  'a refusal uses the names of the panel, and goes once the value is mended',
  async ({ fixed: _, ...scene }, path, name, wrong, message) => {
    show(scene, path);
    await type(name, 'lots');
    await type(name, wrong);
    expect(notices()).toMatch(message);
    expect(notices()).not.toContain('lots');
    await type(name, '3');
    expect([notices(), realValue(path)]).toEqual(['', 3]);
  },
);

test.each([96, 2000])('a drag that comes back keeps a width of %i, which is no stop', (width) => {
  show({ lab: 'termites', params: { width } }, 'width');
  then(() => goTo(10));
  const range = slider('Width');
  fireEvent.pointerDown(range);
  for (const value of [range.min, range.value]) fireEvent.input(range, { target: { value } });
  fireEvent.pointerUp(range);
  expect([box('Width').value, activeSlot().session.tick]).toEqual([String(width), 10]);
});

test("the browser's own undo never brings back a number from before Enter", async () => {
  show(HUNT, 'termites');
  await type('Termites', '300');
  await userEvent.keyboard('7');
  // Firefox undoes all the typing at once.
  fireEvent.input(box('Termites'), { target: { value: '160' }, inputType: 'historyUndo' });
  await userEvent.tab();
  expect([box('Termites').value, realValue('termites')]).toEqual(['300', 300]);
});
