// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { restarted } from '../../src/core/document/editing.ts';
import { experimentOn } from '../../src/experiments/fromScenario.ts';
import { Plan } from '../../src/experiments/plan.ts';
import { columnOf, TrialRunner } from '../../src/experiments/trial.ts';
import { setupText } from '../../src/files/scenario.ts';
import { openFile, openScenario, Session } from '../../src/index.ts';
import { addToRace } from '../../src/labs/robots/view/race/racers.ts';
import { edit, forkPane, restart, setParam, undo } from '../../src/store/revisions.ts';
import { activeSlot, putSlot } from '../../src/store/store.ts';
import {
  addEvent,
  delayEvents,
  keepAsEvents,
  removeEvents,
} from '../../src/ui/panel/changes/eventEdits.ts';
import { goTo, notices, openFresh, settle } from '../store/support.ts';
import { openScene, readJson, runs, steps } from './support.ts';

const FAR = 1e6;
const pane = () => activeSlot().document.panes[0];
const flows = () => runs()[0].world.params.flows;

describe('the spill at step 150', () => {
  function result() {
    goTo(FAR);
    return steps();
  }
  function untouched() {
    openScene('robots-spill');
    const expected = result();
    openScene('robots-spill');
    return expected;
  }

  test.each([0, 40, 200])('comes again after a restart or a saved setup at step %i', (tick) => {
    const expected = untouched();
    goTo(tick);
    const text = setupText(restarted(activeSlot().session).document);
    restart();
    expect(result()).toEqual(expected);
    openFresh(JSON.parse(text));
    expect(result()).toEqual(expected);
  });

  test('comes after an earlier edit, and with a new seed', () => {
    openScene('robots-spill');
    const { events } = pane();
    goTo(40);
    setParam('speed', 0.9);
    restart(77);
    expect([pane().events, pane().setup.placements]).toEqual([events, []]);
  });

  test('comes to a fork and to a late racer', () => {
    const expected = untouched();
    goTo(100);
    addToRace('lanes');
    forkPane(1);
    expect(result()).toEqual([...expected, 256, expected[1]]);
  });

  test.each([0, 200])('comes at its step in every trial made at step %i', (tick) => {
    openScene('robots-spill');
    goTo(tick);
    const plan = new Plan(experimentOn(activeSlot().document, tick));
    const nearest = Array.from(
      { length: 20 },
      (_, trial) => new TrialRunner(plan).run([20 + trial]).records[0],
    );
    expect(nearest.reduce((sum, each) => sum + each) / 20).toBeCloseTo(268.9, 1);
  });
});

describe('events on land', () => {
  const LAND = { generator: 'volcano', rows: 20, columns: 20 };
  const LIGHTNING = { kind: 'wildfire', row: 4, column: 5, windSpeed: 2 };
  const RIVER = { kind: 'water', row: 9, column: 9 };

  function open(events, given = [RIVER, { kind: 'rain', amount: 0.01 }]) {
    openFresh({ lab: 'terrain', params: { elevation: LAND, flows: given }, events });
  }

  test('rain that stops on schedule falls again after a restart', () => {
    open([{ tick: 7, set: { 'flows.1.amount': 0 } }]);
    goTo(7);
    restart();
    expect(flows()[1].amount).toBe(0.01);
    goTo(7);
    expect(flows()[1].amount).toBe(0);
  });

  test('lightning strikes once after a restart, with the wind that the user gave it', () => {
    open([{ tick: 5, set: { 'flows.-': LIGHTNING } }]);
    goTo(8);
    setParam('flows.-', { kind: 'lava', row: 3, column: 3 });
    setParam('flows.2.windSpeed', 9);
    setParam('flows.3.amount', 4);
    restart();
    expect(flows()).toMatchObject([RIVER, { kind: 'rain' }, { kind: 'lava', amount: 4 }]);
    goTo(5);
    expect(flows().slice(3)).toMatchObject([{ ...LIGHTNING, windSpeed: 9 }]);
  });

  test('an event follows its flow when others come and go', () => {
    open([
      { tick: 5, set: { 'flows.-': LIGHTNING } },
      { tick: 7, set: { 'flows.1.amount': 0, 'flows.2.windSpeed': 6 } },
    ]);
    goTo(2);
    setParam('flows.0', null);
    setParam('flows.-', { ...RIVER, amount: 3 });
    goTo(7);
    expect(flows()).toMatchObject([{ kind: 'rain', amount: 0 }, { amount: 3 }, { windSpeed: 6 }]);
  });

  test('an event goes with the flow that it changes, and Undo brings both back', () => {
    open([{ tick: 7, set: { 'flows.1.amount': 0 } }]);
    setParam('flows.1', null);
    expect(pane().events).toEqual([]);
    undo();
    expect(pane().events).toHaveLength(1);
  });

  test('Restart says so when it drops a past event, and only then', () => {
    open([{ tick: 7, set: { 'flows.1.amount': 0 } }]);
    goTo(10);
    restart();
    expect(notices()).toBe('');
    goTo(10);
    setParam('flows.1', null);
    restart();
    expect(pane().events).toEqual([]);
    expect(notices()).toMatch(/event no longer fits/);
    undo();
    expect(pane().events).toHaveLength(1);
  });

  test('a parameter that restarts the run says so too', () => {
    open([{ tick: 7, set: { 'flows.1.amount': 0 } }]);
    goTo(10);
    setParam('flows.1', null);
    expect(notices()).toBe('');
    setParam('elevation.seed', 99);
    expect(pane().events).toEqual([]);
    expect(notices()).toMatch(/event no longer fits/);
  });

  test('land that an event would not fit is refused', () => {
    open([{ tick: 5, set: { 'flows.-': { ...LIGHTNING, row: 18 } } }]);
    expect(setParam('elevation.rows', 12)).toBe(false);
    expect(notices()).toMatch(/event at step 5 would not fit/);
  });
});

test('robots that are to come at step 10 are waited for', () => {
  openFresh(readJson('tests/fixtures/runs/help-never-arrives.json'));
  goTo(9);
  expect([activeSlot().session.tick, activeSlot().session.ended]).toEqual([9, false]);
  goTo(FAR);
  const [waited] = steps();
  openFresh({ lab: 'robots', seed: 1, params: { robots: 2 } });
  goTo(FAR);
  expect(waited).toBe(steps()[0] + 10);
});

describe('an event at step 0', () => {
  const scene = readJson('tests/fixtures/runs/edit-at-step-0.json');

  test('does not override a varied value', () => {
    openFresh(scene);
    const vary = [{ path: 'termites', values: [10, 100] }];
    const plan = new Plan({ ...experimentOn(activeSlot().document, 0), vary, trials: 1, steps: 3 });
    const alive = (row) => new TrialRunner(plan).run([row]).records[columnOf(plan.lab, 'alive')];
    expect([0, 1].map(alive)).toEqual([10, 100]);
  });

  test.each([0, 5])('does not override a value typed at step %i, after a restart', (tick) => {
    openFresh(scene);
    goTo(tick);
    setParam('termites', 33);
    restart();
    expect(runs()[0].measure().alive).toBe(33);
  });
});

describe('scheduling', () => {
  const predators = () => runs()[0].world.predators.count;

  test('an event can be added, moved and removed, and one in the past takes the clock back', () => {
    openFresh({ lab: 'termites' });
    goTo(50);
    addEvent({ tick: 60, set: { predators: 4 } });
    expect([steps(), predators()]).toEqual([[50], 0]);
    delayEvents(pane().events, -40);
    settle();
    expect([steps(), predators()]).toEqual([[20], 4]);
    removeEvents(pane().events);
    settle();
    expect([steps(), predators()]).toEqual([[20], 0]);
  });

  test("a tool's edit that is kept as an event comes at its step after a restart", () => {
    openFresh({ lab: 'termites' });
    goTo(30);
    edit({ act: { type: 'drop', kind: 'predators', x: 3, y: 3 } });
    goTo(40);
    const hashes = activeSlot().session.hashes();
    keepAsEvents(pane().edits);
    restart();
    expect(predators()).toBe(0);
    goTo(40);
    expect(activeSlot().session.hashes()).toEqual(hashes);
  });

  test.each([
    [{ tick: -1, set: { predators: 1 } }, /whole number from 0/],
    [{ tick: 5, set: { predators: -1 } }, /expected a whole number/],
    [{ tick: 5, set: { width: 9 } }, /cannot change during a run/],
  ])('%j is refused', (event, message) => {
    openFresh({ lab: 'termites' });
    expect([addEvent(event), pane().events]).toEqual([false, []]);
    expect(notices()).toMatch(message);
  });
});

describe('an event keeps to its own spring', () => {
  const spring = (amount) => ({ kind: 'water', row: 9, column: 9, amount });
  const scene = (events) => ({
    lab: 'terrain',
    params: { elevation: { rows: 20, columns: 20 }, flows: [1, 2, 3].map(spring) },
    events,
  });
  const DRY_SECOND = { tick: 5, set: { 'flows.1.amount': 0 } };
  const ADD_AND_DRY = [
    { tick: 5, set: { 'flows.-': spring(4) } },
    { tick: 30, set: { 'flows.3.amount': 0 } },
  ];
  const amountsOf = ({ world }) => world.params.flows.map(({ amount }) => amount);
  function amountsAtEnd() {
    goTo(40);
    return runs().map(amountsOf);
  }

  test('when it is moved past the removal of another', () => {
    openFresh(scene([DRY_SECOND]));
    goTo(10);
    setParam('flows.0', null);
    delayEvents(pane().events, 10);
    expect(amountsAtEnd()).toEqual([[0, 3]]);
  });

  test('when it is added for a step before the removal of another', () => {
    openFresh(scene([]));
    goTo(10);
    setParam('flows.0', null);
    addEvent({ tick: 5, set: { 'flows.0.amount': 0 } });
    expect(amountsAtEnd()).toEqual([[0, 3]]);
  });

  test('when it is added for a step after an event that removes another', () => {
    openFresh(scene([{ tick: 2, set: { 'flows.0': null } }]));
    addEvent(DRY_SECOND);
    expect(addEvent({ tick: 9, set: { 'flows.0.amount': 7 } })).toBe(false);
    expect(notices()).toMatch(/not there at step 9/);
    expect(amountsAtEnd()).toEqual([[0, 3]]);
  });

  test('when it is added to panes with different springs', () => {
    openFresh(scene([]));
    forkPane(0);
    forkPane(0);
    edit({ set: { 'flows.0': null } }, { panes: [1] });
    edit({ set: { 'flows.1': null } }, { panes: [2] });
    putSlot({ ...activeSlot(), target: undefined });
    addEvent(DRY_SECOND);
    expect(amountsAtEnd()).toEqual([
      [1, 0, 3],
      [0, 3],
      [1, 3],
    ]);
  });

  test('when the event that adds the spring is moved past the adding of another', () => {
    openFresh(scene(ADD_AND_DRY));
    goTo(10);
    setParam('flows.-', spring(5));
    delayEvents([pane().events[0]], 10);
    expect(amountsAtEnd()).toEqual([[1, 2, 3, 5, 0]]);
  });

  test.each([
    [0, 50],
    [1, -28],
  ])('and never comes before it: event %i is not moved by %i', (index, delay) => {
    openFresh(scene(ADD_AND_DRY));
    const { events } = pane();
    expect([delayEvents([events[index]], delay), pane().events]).toEqual([false, events]);
  });

  test.each([
    ['flows.0', [0, 3]],
    ['flows.1', [1, 3]],
  ])('when a starting value or a case removes %s', async (path, amounts) => {
    const text = JSON.stringify(scene([DRY_SECOND]));
    const set = { [path]: null };
    const { session } = await openFile({ name: 'a.json', bytes: Buffer.from(text) }, { set });
    const cases = [{ name: 'Without', set }];
    const plan = new Plan({ ...experimentOn(openScenario(text).document, 0), cases });
    const trial = new Session(plan.lab, { document: plan.documentOf(0), tick: 0 });
    for (const each of [session, trial]) {
      each.seek(9);
      expect(amountsOf(each.runs[0])).toEqual(amounts);
    }
  });
});
