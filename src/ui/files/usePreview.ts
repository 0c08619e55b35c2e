import { useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { type Answers, PREVIEW, type Preview, type Question } from '../../core/formats.ts';
import { openOffThread } from './opening.ts';

/** Milliseconds after the last change of an answer, so that typing does not start a read for each key. */
const TYPING_PAUSE = 150;

interface Previewed {
  /** The answers that the preview was made with. */
  readonly answers?: Answers;
  readonly preview?: Preview;
  /** Questions that the answers raise, such as the heights' unit once the cells are in feet. */
  readonly further: readonly Question[];
  readonly problem?: string;
}

/** What the files would open as with these answers, following them as they change. */
export function usePreview(files: readonly File[], answers: Answers): Previewed {
  const [previewed, setPreviewed] = useState<Previewed>({ further: [] });
  useEffect(() => {
    const outdated = new AbortController();
    async function make(): Promise<void> {
      try {
        const made = await openOffThread(files, { ...answers, [PREVIEW]: 'yes' }, outdated.signal);
        const { preview, questions = [] } = made.kind === 'questions' ? made : {};
        setPreviewed({ answers, preview, further: questions });
      } catch (error) {
        if (outdated.signal.aborted) return;
        const problem = messageOf(error);
        // A crop that is refused must still be there to correct.
        setPreviewed(({ preview }) => ({
          answers,
          further: [],
          problem,
          ...(preview?.croppable && { preview: { ...preview, facts: [] } }),
        }));
      }
    }
    const pause = setTimeout(() => void make(), TYPING_PAUSE);
    return () => {
      clearTimeout(pause);
      outdated.abort();
    };
  }, [files, answers]);
  return previewed;
}
