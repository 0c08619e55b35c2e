import './stage.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type { LabView } from '../../kit/labView.ts';
import { Beside } from './Beside.tsx';
import { keepCameraAfterFollowing } from './camera.ts';
import { Inspector } from './Inspector.tsx';
import { PaneGrid } from './PaneGrid.tsx';
import { StageFooter } from './StageFooter.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useEmbeddedGestures } from './useEmbeddedGestures.ts';

interface StageAreaProps {
  readonly view: LabView;
  /** False where the lab is embedded in another page. */
  readonly withTools: boolean;
}

/** The worlds, with the tools that act on them and the legend that explains them. */
export function StageArea({ view, withTools }: StageAreaProps): ReactNode {
  const worlds = useRef<HTMLDivElement>(null);
  const hint = useEmbeddedGestures(worlds, !withTools);
  useEffect(keepCameraAfterFollowing, []);
  return (
    <div className="stage-area">
      {withTools && <Toolbar view={view} />}
      <div ref={worlds} className="worlds">
        <PaneGrid view={view} editable={withTools} />
        <Beside view={view} />
        <Inspector />
        {hint && <p className="gesture-hint">{hint}</p>}
      </div>
      <StageFooter view={view} />
    </div>
  );
}
