import type { ReactNode } from 'react';
import { withCommas } from '../../core/text/numbers.ts';
import { Slider } from '../../kit/Slider.tsx';
import { useReadout } from '../../store/frames.ts';
import { tickOf, useSlot } from '../../store/store.ts';
import { seekTo } from '../../store/transport.ts';
import { changeTicks, timelineEnd } from './chartData.ts';
import { GUTTERS } from './chartOptions.ts';
import { momentText } from './clock.ts';

/** Marks closer together than this share of the timeline are drawn as one. */
const MARK_PLACES = 400;

export function Timeline(): ReactNode {
  useReadout();
  const slot = useSlot((whole) => whole);
  const end = Math.max(1, timelineEnd(slot));
  const tick = tickOf(slot);
  function marks(kind: 'events' | 'edits'): string {
    const places = changeTicks(slot, kind).map((at) => Math.round((at / end) * MARK_PLACES));
    return [...new Set(places)].map((place) => `M${place} 0v1`).join('');
  }
  return (
    <div className="timeline" style={{ margin: `0 ${GUTTERS.right}rem 0 ${GUTTERS.left}rem` }}>
      <svg viewBox={`0 0 ${MARK_PLACES} 1`} preserveAspectRatio="none" aria-hidden>
        <path data-testid="event-marks" className="events" d={marks('events')} />
        <path data-testid="edit-marks" d={marks('edits')} />
      </svg>
      <Slider
        aria-label="Timeline"
        // While the run plays, a screen reader would read out every new step.
        aria-valuetext={
          slot.playing ? 'playing' : `${momentText(slot, tick)} of ${withCommas(end)}`
        }
        range={{ min: 0, max: end, step: 1 }}
        value={tick}
        onChange={seekTo}
      />
    </div>
  );
}
