import type { ReactNode } from 'react';
import { useReadout } from '../../store/frames.ts';
import { useSlot } from '../../store/store.ts';
import { useView } from '../useView.ts';
import { useHover } from './hand.ts';

export function PointerText(): ReactNode {
  const view = useView();
  useReadout();
  const { run, point } = useHover();
  const shown = useSlot(({ session }) => session.runs.some((each) => each === run));
  const text = shown && run && point && view.pointerText?.(run.world, point);
  return text && <span className="pointer-text">{text}</span>;
}
