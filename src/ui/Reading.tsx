import { type ReactNode, Suspense } from 'react';
import { hasLesson } from '../kit/panes.ts';
import { lazyPart } from '../kit/parts.tsx';
import { useSlot, useStore } from '../store/store.ts';

const Explanation = lazyPart(() => import('./help/Explanation.tsx'));
const LessonPanel = lazyPart<object>(() => import('./lessons/LessonPanel.tsx'));

/** Text to follow while playing: a column beside the workspace, or on a phone a sheet under it. */
export function Reading(): ReactNode {
  const explaining = useStore((state) => state.explaining);
  const inLesson = useSlot(hasLesson);
  return (
    <div className="reading">
      <Suspense>{inLesson && <LessonPanel />}</Suspense>
      <Suspense>{explaining && <Explanation />}</Suspense>
    </div>
  );
}
