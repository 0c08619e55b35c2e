import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../core/errors.ts';
import { clamp } from '../../core/text/numbers.ts';
import type { Job } from '../../kit/useJob.tsx';
import { activeSlot } from '../../store/store.ts';
import { timelineEnd } from '../dock/chartData.ts';
import type { Picture } from './picture.ts';
import { ReplayOffer } from './ReplayOffer.tsx';
import type { Clip } from './video.ts';

const USUAL_SECONDS = 10;
/** The video is held in memory until it is whole. */
const MAX_SECONDS = 300;

const BOXES = [
  { part: 'from', label: 'From step', integer: true },
  { part: 'to', label: 'To step', integer: true },
  { part: 'seconds', label: 'Seconds', integer: false },
] as const;

/** The run so far, at about its own pace; or, if it has not begun, its first few seconds. */
function usualClip(): Clip {
  const slot = activeSlot();
  const speed = Number.isFinite(slot.speed) ? slot.speed : slot.session.lab.normalSpeed;
  const to = timelineEnd(slot) || Math.round(speed * USUAL_SECONDS);
  return { from: 0, to, seconds: clamp(Math.round(to / speed), 2, 2 * USUAL_SECONDS) };
}

function checkClip({ from, to, seconds }: Clip): void {
  if (![from, to].every(Number.isSafeInteger) || from < 0 || to <= from) {
    throw new InputError(
      'Steps must be whole numbers from 0 up, and the last must come after the first.',
    );
  }
  if (seconds < 1 || seconds > MAX_SECONDS) {
    throw new InputError(`Expected from 1 to the limit of ${MAX_SECONDS} seconds.`);
  }
}

export function VideoOffer({ picture, job }: { picture: Picture; job: Job }): ReactNode {
  return (
    <ReplayOffer
      icon={Film}
      title="A video"
      detail="Replays these steps with their edits, using the camera as it is now. The run itself does not change."
      job={job}
      boxes={BOXES}
      initial={usualClip}
      words={{ button: 'Save MP4', progress: 'Making the video', suffix: '.mp4' }}
      make={async (clip, onProgress, signal) => {
        checkClip(clip);
        const slot = activeSlot();
        onProgress(0);
        const { recordVideo } = await import('./video.ts');
        return recordVideo(slot, picture, clip, onProgress, signal);
      }}
    />
  );
}
