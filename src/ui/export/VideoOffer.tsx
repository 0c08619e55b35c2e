import { Film } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import { clamp } from '../../core/text/numbers.ts';
import { Button } from '../../kit/Button.tsx';
import { NumberBox } from '../../kit/NumberBox.tsx';
import { activeSlot, useSlot } from '../../store/store.ts';
import { timelineEnd } from '../dock/chartData.ts';
import { download } from '../files/download.ts';
import { Offer } from '../files/Offer.tsx';
import type { Job } from '../files/useJob.tsx';
import type { Picture } from './picture.ts';
import type { Clip } from './video.ts';

const USUAL_SECONDS = 10;
/** The video is held in memory until it is whole. */
const MAX_SECONDS = 300;

const BOXES = [
  { part: 'from', label: 'From step' },
  { part: 'to', label: 'To step' },
  { part: 'seconds', label: 'Seconds' },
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
  const [clip, setClip] = useState(usualClip);
  const [progress, setProgress] = useState<number>();
  const recording = useRef<AbortController>(undefined);
  // Scenes read their options from the lab on show, so recording stops if its document changes.
  const document = useSlot((slot) => slot.document);
  useEffect(() => () => recording.current?.abort(), [document]);

  async function record(): Promise<void> {
    checkClip(clip);
    recording.current = new AbortController();
    const { signal } = recording.current;
    const slot = activeSlot();
    setProgress(0);
    try {
      const { recordVideo } = await import('./video.ts');
      const video = await recordVideo(slot, picture, clip, setProgress, signal);
      download(video, slot.document.title, '.mp4');
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setProgress(undefined);
    }
  }

  const busy = progress !== undefined;
  return (
    <Offer
      icon={Film}
      title="A video"
      detail="Replays these steps with their edits, using the camera as it is now. The run itself does not change."
    >
      <div className="button-row">
        {BOXES.map(({ part, label }) => (
          <label key={part} className="labelled hint">
            {label}
            <NumberBox
              value={clip[part]}
              integer={part !== 'seconds'}
              disabled={busy}
              onCommit={(value) => setClip({ ...clip, [part]: value })}
            />
          </label>
        ))}
      </div>
      <div className="field-row">
        <Button onClick={() => (busy ? recording.current?.abort() : job.start(record))}>
          {busy ? 'Cancel' : 'Save MP4'}
        </Button>
        {busy && (
          <progress className="job-progress" aria-label="Making the video" value={progress} />
        )}
      </div>
    </Offer>
  );
}
