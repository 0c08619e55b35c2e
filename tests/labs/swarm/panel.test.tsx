// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { loners } from '../../../src/labs/swarm/model/elements/kinds.ts';
import { bee } from '../../../src/labs/swarm/model/rules/bee.ts';
import { pick } from '../../../src/labs/swarm/view/inspect.ts';
import { Panel } from '../../../src/labs/swarm/view/Panel.tsx';
import { placeInsects } from '../../../src/labs/swarm/view/tools/insectTools.ts';
import { select, setTarget } from '../../../src/store/looking.ts';
import { forkPane, restart, setParam, undo } from '../../../src/store/revisions.ts';
import { activeSlot, useSlot } from '../../../src/store/store.ts';
import { goTo, notices, openFresh, settle } from '../../store/support.ts';

function LivePanel() {
  return <Panel run={activeSlot().session.runs[0]} params={useSlot((slot) => slot.params[0])} />;
}

function show(elements) {
  openFresh({ lab: 'swarm', params: { elements } });
  goTo(10);
  render(<LivePanel />);
}

const world = () => activeSlot().session.runs[0].world;
const listed = () => world().params.elements.map(({ kind, id }) => `${kind} ${id}`);

async function press(name) {
  await userEvent.click(screen.getByRole('button', { name }));
  act(settle);
}

const openEntry = () => screen.queryByRole('button', { expanded: true })?.textContent.trim();
const pickAt = (x, y) => pick(world(), { x, y }, 1);

async function type(name, text) {
  await userEvent.clear(screen.getByRole('textbox', { name }));
  await userEvent.keyboard(`${text}{Enter}`);
}

test('it adds, duplicates and removes elements while the run goes on', async () => {
  show([]);
  for (const kind of ['swarm', 'bee', 'beetle', 'flower']) await press(`Add ${kind}`);
  await press('Duplicate Swarm 1');
  await press('Remove Bee 2');
  expect(listed()).toEqual(['swarm 1', 'beetle 3', 'flower 4', 'swarm 5']);
  expect([world().tick, world().x.length]).toEqual([10, 203]);
});

test("it edits a swarm's drones without a restart", async () => {
  show([{ kind: 'swarm' }]);
  await type('Drones', '250');
  await type('Drone turn rate', '0,2');
  fireEvent.change(screen.getByLabelText('Queen colour'), { target: { value: '#00ff00' } });
  expect(world().params.elements).toMatchObject([
    { drone: { maxTurnRate: 0.2 }, queen: { color: '#00ff00' } },
  ]);
  expect([world().tick, world().x.length]).toEqual([10, 251]);
});

test('too many drones are refused by name, and nothing changes', async () => {
  show([{ kind: 'swarm' }]);
  await type('Drones', '2000000');
  expect(notices()).toContain('the limit of 1,000,000');
  expect(world().x).toHaveLength(101);
});

test("it edits a flower's corners, and keeps at least three", async () => {
  show([
    {
      kind: 'flower',
      points: [
        [0, 0],
        [10, 0],
        [10, 10],
      ],
    },
  ]);
  expect(screen.getByRole('button', { name: 'Remove corner 1' }).disabled).toBe(true);
  await type('Corner 2 x', '30');
  await press('Add a corner after 1');
  await press('Remove corner 1');
  expect(world().params.elements[0].points).toEqual([
    [15, 0],
    [30, 0],
    [10, 10],
  ]);
});

test('of 10,000 elements it shows a page, and the one that was clicked on the canvas', async () => {
  show(Array.from({ length: 10_000 }, () => ({ kind: 'bee' })));
  expect(screen.getAllByRole('listitem').length).toBeLessThan(20);
  const place = { x: world().x[7776], y: world().y[7776] };
  act(() => select({ pane: 0, subject: pick(world(), place, 1), follow: false }));
  expect(openEntry()).toBe('Bee 7777');
  await press('Draw it under the rest');
  expect([listed()[0], world().x[0]]).toEqual(['bee 7777', place.x]);
  expect(openEntry()).toBe('Bee 7777');
  await press('Draw it over the rest');
  expect([listed().at(-1), world().x.at(-1)]).toEqual(['bee 7777', place.x]);
});

test('a click on an insect opens its element, which stays open once the selection has gone', async () => {
  show([{ kind: 'swarm' }, { kind: 'swarm', start: [500, 500] }]);
  act(() => goTo(0));
  act(() => select({ pane: 0, subject: pickAt(500, 500), follow: false }));
  await type('Drone speed', '5');
  act(() => select(undefined));
  await type('Drone speed', '6');
  expect(world().params.elements.map(({ drone }) => drone.speed)).toEqual([2, 6]);
});

test('the open entry stays with its element when events and rewinds change the list', async () => {
  const edits = [
    { tick: 20, set: { 'elements.0': null } },
    { tick: 30, set: { 'elements.0': null } },
  ];
  const elements = [{ kind: 'bee' }, { kind: 'beetle' }, { kind: 'bee' }];
  openFresh({ lab: 'swarm', params: { elements }, edits });
  render(<LivePanel />);
  await press('Beetle 2');
  const openAt = (tick) => {
    act(() => goTo(tick));
    return openEntry();
  };
  expect([25, 35, 5].map(openAt)).toEqual(['Beetle 2', undefined, 'Beetle 2']);
});

test.each([0, 10])('at step %i, an id is never given twice', async (tick) => {
  show([{ kind: 'bee' }, { kind: 'bee' }]);
  act(() => goTo(tick));
  await press('Remove Bee 2');
  await press('Add bee');
  expect(listed()).toEqual(['bee 1', 'bee 3']);
  act(undo);
  act(() => void setParam('background', '#ffffff'));
  act(() => restart());
  await press('Duplicate Bee 1');
  expect(listed()).toEqual(['bee 1', 'bee 4']);
});

test('an element added beside the highest id that there can be takes a free one', async () => {
  show([{ kind: 'bee', id: 100_000_000 }]);
  await press('Add bee');
  expect(listed()).toEqual(['bee 100000000', 'bee 1']);
});

test("changing the drawing order in all panes keeps each pane's own values", async () => {
  show([{ kind: 'bee' }, { kind: 'beetle' }]);
  act(() => {
    forkPane(0);
    setParam('elements.0.speed', 7);
    setTarget(undefined);
  });
  const speeds = () =>
    activeSlot().params.map(({ elements }) => elements.map(({ speed }) => speed));
  await press('Draw it over the rest');
  expect(speeds()).toEqual([
    [1, 2],
    [1, 7],
  ]);
  await press('Draw it under the rest');
  expect(speeds()).toEqual([
    [2, 1],
    [7, 1],
  ]);
});

test('an insect that is gone was removed, or has yet to be added', async () => {
  show([]);
  act(() => void setParam('elements.-', { kind: 'bee', speed: 0, start: [50, 50] }));
  const picked = pickAt(50, 50);
  act(() => goTo(5));
  expect(picked.fate(world())).toBe('It has not been added yet.');
  act(() => goTo(15));
  await press('Remove Bee 1');
  expect(picked.fate(world())).toBe('It was removed.');
  act(() => restart());
  expect(picked.fate(world())).toBe('It was removed.');
});

test('New level opens an empty field of 800 by 800, and Undo brings the scene back', async () => {
  openFresh({ lab: 'swarm', title: 'Wide', description: 'Words', params: { width: 1400 } });
  render(<LivePanel />);
  await press('New level');
  expect(activeSlot().document).toMatchObject({ title: 'A new level', description: '' });
  expect(world().params).toEqual({ width: 800, height: 800, background: '#b9f0b9', elements: [] });
  act(undo);
  expect([activeSlot().document.title, world().params.width]).toEqual(['Wide', 1400]);
});

test("the panel and the tool offer the kinds of the world's own table", () => {
  openFresh({ lab: 'swarm' });
  const offered = () => placeInsects.options[0].choices.map(({ label }) => label);
  expect(offered()).toEqual(['Bees', 'Beetles', 'Swarm']);
  world().kinds = [...world().kinds, loners({ ...bee, name: 'moth' })];
  render(<LivePanel />);
  expect(offered()).toEqual(['Bees', 'Beetles', 'Swarm', 'Moths']);
  expect(
    screen.getAllByRole('button', { name: /^Add / }).map((each) => each.textContent.trim()),
  ).toEqual(['Swarm', 'Bee', 'Beetle', 'Moth', 'Flower', 'Player']);
});
