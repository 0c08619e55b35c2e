import './code/layout.css';
import { type ReactNode, Suspense } from 'react';
import { NamedParam } from '../kit/Param.tsx';
import { lazyPart } from '../kit/parts.tsx';
import { useSlot, useStore } from '../store/store.ts';
import { useFaults } from './code/useFaults.ts';
import { useShortcuts } from './commands/shortcuts.ts';
import { Dock } from './dock/Dock.tsx';
import { Transport } from './dock/Transport.tsx';
import { SidePanel } from './panel/SidePanel.tsx';
import { StageArea } from './stage/StageArea.tsx';
import { useView } from './useView.ts';

const CodePanel = lazyPart(() => import('./code/CodePanel.tsx'));

/** One lab. Embedded in another page, it has only the world, the transport and `sliders`. */
export function Workspace({ sliders }: { readonly sliders?: readonly string[] }): ReactNode {
  const title = useSlot(({ document }) => document.title);
  const coding = useStore(({ code }) => code !== undefined);
  const view = useView();
  useShortcuts(view);
  useFaults(view);
  return (
    <div className="workspace">
      <title>{`${title} · Emergence Lab`}</title>
      <StageArea embedded={sliders !== undefined} />
      <Transport charted={!sliders} />
      {coding && (
        <div className="code-area">
          <Suspense fallback={<p className="placeholder">Loading…</p>}>
            <CodePanel />
          </Suspense>
        </div>
      )}
      {sliders ? (
        <div className="embedded-sliders">
          {sliders.map((path) => (
            <NamedParam key={path} path={path} />
          ))}
        </div>
      ) : (
        <>
          <Dock />
          <SidePanel />
        </>
      )}
    </div>
  );
}
