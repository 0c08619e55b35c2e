// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { restart, setParam } from '../../../../src/store/revisions.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { keepAsEvents } from '../../../../src/ui/panel/changes/eventEdits.ts';
import { goTo, openFresh } from '../../../store/support.ts';

const [SOFA, TABLE] = [1, 9].map((x) => ({ x, y: 1, width: 2, height: 2 }));
const furniture = () => activeSlot().session.runs[0].world.furniture;

test.each([20, 60])('a table drawn at step %i and a sofa scheduled for 50 keep apart', (tick) => {
  openFresh({ lab: 'robots' });
  goTo(50);
  setParam('furniture', [SOFA]);
  keepAsEvents(activeSlot().document.panes[0].edits);
  goTo(tick);
  setParam('furniture', [...furniture(), TABLE]);
  restart();
  expect(furniture()).toEqual([TABLE]);
  goTo(50);
  expect(furniture()).toEqual([TABLE, SOFA]);
});
