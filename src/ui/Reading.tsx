import { type ReactNode, Suspense } from 'react';
import { teachingOf } from '../files/teaching.ts';
import { lazyPart } from '../kit/parts.tsx';
import { useSlot, useStore } from '../store/store.ts';

const Explanation = lazyPart(() => import('./help/Explanation.tsx'));
const LessonPanel = lazyPart<object>(() => import('./lessons/LessonPanel.tsx'));

/** Text to follow while playing: a column beside the workspace, or on a phone a sheet under it. */
export function Reading(): ReactNode {
  const explaining = useStore((state) => state.explaining);
  const hasLesson = useSlot(({ document }) => teachingOf(document).lesson !== undefined);
  return (
    <div className="reading">
      <Suspense>{hasLesson && <LessonPanel />}</Suspense>
      <Suspense>{explaining && <Explanation />}</Suspense>
    </div>
  );
}
