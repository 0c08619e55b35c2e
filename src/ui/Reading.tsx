import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '../kit/parts.tsx';
import { useStore } from '../store/store.ts';

const Explanation = lazyPart(() => import('./help/Explanation.tsx'));

/** Text to follow while playing: a column beside the workspace, or on a phone a sheet under it. */
export function Reading(): ReactNode {
  const explaining = useStore((state) => state.explaining);
  return (
    <div className="reading">
      <Suspense>{explaining && <Explanation />}</Suspense>
    </div>
  );
}
