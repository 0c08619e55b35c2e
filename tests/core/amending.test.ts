import { expect, test } from 'vitest';
import { forkPane, setParam } from '../../src/store/revisions.ts';
import { activeSlot } from '../../src/store/store.ts';
import { goTo, openFresh, settle } from '../store/support.ts';

const FIRE = { kind: 'fire', row: 10, column: 10 };
const editsOf = (pane = 0) => activeSlot().document.panes[pane].edits;

function openLand(scenario = {}) {
  const params = { elevation: { rows: 50, columns: 50 }, flows: [{ kind: 'rain' }] };
  openFresh({ lab: 'terrain', params, ...scenario });
  goTo(5);
}

test('furniture that is added and moved while paused leaves the dirt of its first place', () => {
  const hashAfter = (...settings) => {
    openFresh({ lab: 'robots', seed: 1, params: { furniture: [] } });
    goTo(5);
    for (const [path, value] of settings) expect(setParam(path, value)).toBe(true);
    settle();
    return activeSlot().session.hashes();
  };
  const piece = { x: 1, y: 1, width: 3, height: 3 };
  expect(hashAfter(['furniture.-', piece], ['furniture.0.x', 6])).toEqual(
    hashAfter(['furniture.-', { ...piece, x: 6 }]),
  );
});

test('a change to an older entry is an edit of its own, and stands in the way of none', () => {
  openLand();
  setParam('flows.-', FIRE);
  setParam('flows.0.amount', 0.002);
  setParam('flows.1.row', 20);
  expect(editsOf()).toMatchObject([
    { set: { 'flows.-': { row: 20 } } },
    { set: { 'flows.0.amount': 0.002 } },
  ]);
});

test('the right entry is changed after an older one has been removed', () => {
  openLand();
  setParam('flows.-', FIRE);
  setParam('flows.-', { ...FIRE, row: 30 });
  setParam('flows.0', null);
  setParam('flows.0.column', 40);
  settle();
  const { world } = activeSlot().session.runs[0];
  expect(world.params.flows).toMatchObject([
    { row: 10, column: 40 },
    { row: 30, column: 10 },
  ]);
  expect(world.flows.map(({ alight }) => alight)).toEqual([1, 1]);
  expect(world.flows[0].layer.values[10 * 50 + 40]).toBe(1);
});

test("a fork's change leaves the entry of the pane that it came from", () => {
  openLand();
  setParam('flows.-', FIRE);
  forkPane(0);
  setParam('flows.1.row', 20);
  expect([0, 1].map((pane) => editsOf(pane)[0].set['flows.-'].row)).toEqual([10, 20]);
});

test("a scenario's event is never rewritten", () => {
  const events = [{ tick: 5, set: { 'flows.-': FIRE } }];
  openLand({ format: 2, events });
  setParam('flows.1.row', 20);
  expect(activeSlot().document.panes[0].events).toEqual(events);
  expect(editsOf()).toEqual([{ tick: 5, set: { 'flows.1.row': 20 } }]);
});
