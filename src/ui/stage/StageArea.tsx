import './stage.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { Beside } from './Beside.tsx';
import { keepCameraAfterFollowing } from './camera.ts';
import { Inspector } from './Inspector.tsx';
import { PaneGrid } from './PaneGrid.tsx';
import { StageFooter } from './StageFooter.tsx';
import { Toolbar } from './Toolbar.tsx';
import { useEmbeddedGestures } from './useEmbeddedGestures.ts';

/** The worlds, with the tools that act on them and the legend that explains them. */
export function StageArea({ embedded }: { readonly embedded: boolean }): ReactNode {
  const worlds = useRef<HTMLDivElement>(null);
  const hint = useEmbeddedGestures(worlds, embedded);
  useEffect(keepCameraAfterFollowing, []);
  return (
    <div className="stage-area">
      {!embedded && <Toolbar />}
      <div ref={worlds} className="worlds">
        <PaneGrid editable={!embedded} />
        <Beside />
        <Inspector />
        {hint && <p className="gesture-hint">{hint}</p>}
      </div>
      <StageFooter />
    </div>
  );
}
