// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { addToRace } from '../../../../src/labs/robots/view/race/racers.ts';
import { setParam } from '../../../../src/store/revisions.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { goTo, openFresh, settle } from '../../../store/support.ts';

test('a quick racer added after the goal was raised runs to the new goal', () => {
  openFresh({ lab: 'robots', seed: 4, params: { width: 10, height: 10, coverage: 0.5 } });
  goTo(1e6);
  setParam('coverage', 1);
  goTo(1e6);
  addToRace('lanes');
  settle();
  const { lab, runs } = activeSlot().session;
  expect(runs.map(({ world }) => lab.measure(world).percentClean)).toEqual([100, 100]);
});
