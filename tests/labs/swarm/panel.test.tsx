// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { pick } from '../../../src/labs/swarm/view/inspect.ts';
import { Panel } from '../../../src/labs/swarm/view/Panel.tsx';
import { select } from '../../../src/store/looking.ts';
import { activeSlot, useSlot } from '../../../src/store/store.ts';
import { goTo, notices, openFresh } from '../../store/support.ts';

function LivePanel() {
  return <Panel params={useSlot((slot) => slot.params[0])} />;
}

function show(elements) {
  openFresh({ lab: 'swarm', params: { elements } });
  goTo(10);
  render(<LivePanel />);
}

const world = () => activeSlot().session.runs[0].world;
const listed = () => world().params.elements.map(({ kind, id }) => `${kind} ${id}`);
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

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
  expect(screen.getByRole('heading', { name: 'Selected: Bee 7777' })).toBeDefined();
  await press('Draw it under the rest');
  expect([listed()[0], world().x[0]]).toEqual(['bee 7777', place.x]);
  await press('Draw it over the rest');
  expect([listed().at(-1), world().x.at(-1)]).toEqual(['bee 7777', place.x]);
});
