// @vitest-environment jsdom
import { act, render, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { colorsOf, titlesOf } from '../../src/kit/panes.ts';
import { addToRace, dropFromRace } from '../../src/labs/robots/view/race/racers.ts';
import { Standings } from '../../src/labs/robots/view/race/Standings.tsx';
import { edit, forkPane, removePane, restart, setParam } from '../../src/store/revisions.ts';
import { activeSlot } from '../../src/store/store.ts';
import { keepAsEvents } from '../../src/ui/panel/changes/eventEdits.ts';
import EventList from '../../src/ui/panel/changes/EventList.tsx';
import { goTo, openFresh, settle } from '../store/support.ts';
import { openScene, runs, steps, strategies } from './support.ts';

const SPILL = { act: { type: 'spill', x: 10, y: 10, radius: 6 } };
const FAR = 1e6;

function showStandings() {
  render(<Standings runs={runs()} titles={titlesOf(activeSlot())} />);
  const [, ...rows] = within(screen.getByRole('table')).getAllByRole('row');
  return rows.map((row) => [...row.children].map((cell) => cell.textContent));
}

/** Lanes has won in 273 steps and Nearest took 278, while Standard goes on. */
function raceAt500() {
  openScene('robots-race');
  dropFromRace('roomba');
  goTo(500);
  expect([strategies(), steps()]).toEqual([
    ['standard', 'lanes', 'nearest'],
    [500, 273, 278],
  ]);
}

describe('an edit after the leaders have finished', () => {
  test.each([
    ['a spill', SPILL],
    ['furniture', { set: { 'furniture.-': { x: 1, y: 1, width: 3, height: 3 } } }],
    ['a higher goal', { set: { coverage: 1 } }],
  ])('%s leaves their results, and the standings say so', (_, change) => {
    raceAt500();
    const hashes = activeSlot().session.hashes();
    expect(edit(change)).toBe(true);
    goTo(FAR);
    expect(steps().slice(1)).toEqual([273, 278]);
    expect(activeSlot().session.hashes().slice(1)).toEqual(hashes.slice(1));
    expect(showStandings().map(([name]) => name)).toEqual(['1 Lanes*', '2 Nearest*', '3 Standard']);
    expect(screen.getByText(/Finished before the change at step 500/)).toBeTruthy();
  });

  test.each([
    [500, 1],
    [400, 0],
  ])('gives all the same room after a restart at %i', (tick, added) => {
    raceAt500();
    const { length } = activeSlot().params[0].furniture;
    setParam('furniture.-', { x: 1, y: 1, width: 3, height: 3 });
    goTo(tick);
    restart();
    expect(runs().map(({ world }) => world.furniture.length - length)).toEqual([
      added,
      added,
      added,
    ]);
  });
});

test('a stalled pane that an edit sets going goes on from the shared clock', () => {
  openScene('robots-wall-jump');
  forkPane(1);
  edit({ set: { strategy: 'random-walk', speed: 0.05 } });
  goTo(5000);
  const [stalledAt] = steps();
  expect([runs()[0].outcome.reached, stalledAt < 5000]).toEqual([false, true]);
  const before = runs()[0].hash();

  edit({ set: { furniture: 'none' } }, { panes: [0] });
  goTo(FAR);
  expect([runs()[0].outcome.reached, steps()[0] > 5000]).toEqual([true, true]);
  goTo(4999);
  expect([runs()[0].hash(), steps()[0]]).toEqual([before, stalledAt]);
});

test('racers that a lowered goal stops together are ranked by how much they cleaned', () => {
  raceAt500();
  goTo(250);
  setParam('coverage', 0.3);
  const rows = showStandings();
  expect(rows.map(([name]) => name[0])).toEqual(['1', '2', '3']);
  expect(rows.map(([, clean]) => clean)).toEqual(['83%', '82%', '41%']);
});

test("a spill on the winner's last step leaves it the winner when it is kept as an event", () => {
  raceAt500();
  goTo(273);
  edit(SPILL);
  keepAsEvents(activeSlot().document.panes.flatMap(({ edits }) => edits));
  restart();
  goTo(FAR);
  expect(steps()[1]).toBe(273);
  render(<EventList />);
  expect(screen.getAllByRole('listitem')).toHaveLength(1);
});

test('the standings give the margin', () => {
  raceAt500();
  showStandings();
  expect(screen.getByText('Lanes won by 5 steps, in this one race.')).toBeTruthy();
});

describe('the lower bound', () => {
  const ROOM = { width: 10, height: 10, dirt: 1, coverage: 0.9 };

  test('counts a spill that is there from the start', () => {
    openFresh({ lab: 'robots', params: ROOM });
    edit({ act: { type: 'spill', x: 5, y: 5, radius: 3 } });
    restart();
    const spilt = runs()[0].world.dirt.filter((dirt) => dirt === 2).length;
    // Ten tiles may stay dirty, and the best ten to leave are under the spill.
    expect([spilt, runs()[0].measure().lowerBound]).toEqual([32, 90 + (32 - 10)]);
  });

  test('has no value after a change of capacity, and the run says why', () => {
    openFresh({ lab: 'robots', params: ROOM });
    goTo(20);
    setParam('capacity', 2);
    expect(runs()[0].measure()).toMatchObject({ lowerBound: NaN, boundRatio: NaN });
    expect(runs()[0].notice).toMatch(/change at step 20/);
  });
});

describe('panes', () => {
  test('keep their colours when another is removed, and a new one takes the colour left free', () => {
    openScene('robots-race');
    const [first, second, ...rest] = colorsOf(activeSlot());
    removePane(1);
    expect(colorsOf(activeSlot())).toEqual([first, ...rest]);
    addToRace('spiral');
    expect(colorsOf(activeSlot())).toEqual([first, ...rest, second]);
  });

  test('lose a name that their setup no longer bears out', () => {
    openScene('robots-room-shapes');
    setParam('speed', 0.5);
    expect(titlesOf(activeSlot())[0]).toBe('10 × 30');
    edit({ set: { width: 30 } }, { panes: [0] });
    expect(titlesOf(activeSlot()).slice(0, 2)).toEqual(['Width 30, height 30', '20 × 15']);
  });

  test('an edited fork stays in the race when its strategy is unticked', () => {
    openScene('robots-race');
    forkPane(0);
    setParam('robots', 9);
    act(() => dropFromRace('standard'));
    settle();
    expect(strategies().filter((name) => name === 'standard')).toHaveLength(1);
    expect(activeSlot().params.at(-1).robots).toBe(9);
  });

  test('a racer ticked after a rewind has the later edits that the others have', () => {
    openScene('robots-race');
    goTo(100);
    edit(SPILL);
    goTo(50);
    addToRace('spiral');
    expect(activeSlot().document.panes.at(-1).edits).toEqual([{ tick: 100, ...SPILL }]);
  });

  test('a late racer has the same goal as the others after a rewind and a restart', () => {
    openFresh({ lab: 'robots', params: { coverage: 0.5 } });
    goTo(100);
    setParam('coverage', 0.9);
    addToRace('lanes');
    goTo(50);
    restart();
    expect(activeSlot().params.map(({ coverage }) => coverage)).toEqual([0.5, 0.5]);
  });
});

test.each([0, 20])('a late racer keeps its strategy through an event at step %i', (tick) => {
  openFresh({ lab: 'robots', events: [{ tick, set: { strategy: 'nearest' } }] });
  addToRace('lanes');
  goTo(30);
  expect(strategies()).toEqual(['nearest', 'lanes']);
});
