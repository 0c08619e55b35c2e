import { readScenario } from '../../../../src/files/scenario.ts';
import type { LiveRun } from '../../../../src/kit/labView.ts';
import type { RobotsWorld } from '../../../../src/labs/robots/model/world.ts';
import { openSaved } from '../../../../src/store/documents.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { seekTo } from '../../../../src/store/transport.ts';

export function openRobots(scenario: object) {
  openSaved(readScenario({ lab: 'robots', seed: 1, ...scenario }), { playing: false });
}

/** A seek works in slices of time, so on a busy machine it can take several. */
export function goTo(tick: number) {
  do seekTo(tick);
  while (activeSlot().seek);
}

function isRobots(run: LiveRun): run is LiveRun<RobotsWorld> {
  return 'dirt' in run.world;
}

export function shownRuns() {
  const runs: readonly LiveRun[] = activeSlot().session.runs;
  return runs.filter(isRobots);
}
