import { withCommas } from '../../core/numbers.ts';
import type { LabView } from '../../kit/labView.ts';
import { titlesOf } from '../../kit/panes.ts';
import { notify } from '../../store/notices.ts';
import { activeSlot } from '../../store/store.ts';

/** Describes the world in a notice, which a screen reader reads out. */
export function announceSummary(view: LabView): void {
  const slot = activeSlot();
  const { runs, tick } = slot.session;
  const titles = titlesOf(slot);
  const panes = runs.map(({ world, outcome }, index) => {
    const name = runs.length > 1 ? `${titles[index]}: ` : '';
    return `${name}${view.summarise(world)}${outcome ? ` Stopped: ${outcome.message}.` : ''}`;
  });
  const clock = `Step ${withCommas(tick)}, ${slot.playing ? 'playing' : 'paused'}.`;
  notify('info', [clock, ...panes].join(' '));
}
