import { expect, it } from 'vitest';
import { runText } from '../../../../src/files/scenario.ts';
import view from '../../../../src/labs/terrain/view/index.ts';
import { setOption } from '../../../../src/store/looking.ts';
import { restart, undo } from '../../../../src/store/revisions.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { openSaved, sessionAt } from '../../../files/support.ts';
import { goTo, openFresh, settle } from '../../../store/support.ts';
import { dragTool, firstWorld } from '../../tools.ts';

const [ROWS, COLUMNS] = [12, 30];

/** Cuts a firebreak from north to south at step 3, across the path of a fire. */
function cut() {
  const elevation = Array.from({ length: ROWS }, () => Array(COLUMNS).fill(0));
  const flows = [{ kind: 'wildfire', row: 5, column: 2, spreadRate: 30, patchiness: 0 }];
  openFresh({ lab: 'terrain', params: { elevation, flows } });
  goTo(3);
  paint([15.5, 0.5], [15.5, 11.5]);
}

const paint = (...points) => dragTool(view, 'fuel', points, { radius: 1 });
const burntAt = (tick) => (settle(), goTo(tick), firstWorld().land.scarredCells);

it('a firebreak that is drawn holds, also after Restart, until it is undone', () => {
  cut();
  undo();
  expect(burntAt(80)).toBe(ROWS * COLUMNS);
  cut();
  expect(burntAt(80)).toBe(ROWS * 15);
  expect(view.badge(firstWorld())).toBe('0.162 km² burnt');
  expect(view.pointerText(firstWorld(), { x: 15.5, y: 4 })).toContain('Fuel none, on a firebreak');
  restart();
  expect(burntAt(80)).toBe(ROWS * 15);
});

it('a run that is saved while it burns over painted fuel goes on alike', async () => {
  cut();
  setOption('fuel', '2.5');
  paint([15.5, 5.5], [25.5, 5.5]);
  goTo(9);
  const saved = await openSaved(runText(activeSlot().session.capture()));
  expect(burntAt(80)).toBe(ROWS * COLUMNS - ROWS + 1);
  goTo(14);
  expect(sessionAt(saved, 14).hashes()).toEqual(activeSlot().session.hashes());
});
