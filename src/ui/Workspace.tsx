import './code/layout.css';
import { type ReactNode, Suspense } from 'react';
import type { Shown } from '../files/embed.ts';
import { isPlaytesting } from '../kit/panes.ts';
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
const ShownParts = lazyPart(() => import('./present/ShownParts.tsx'));
const Presentation = lazyPart(() => import('./present/Presentation.tsx'));

interface WorkspaceProps {
  readonly embedded?: Shown;
  readonly presenting?: boolean;
}

/** One lab. Embedded or presented, it has only the world, the transport and the chosen parts. */
export function Workspace({ embedded, presenting = false }: WorkspaceProps): ReactNode {
  const whole = !embedded && !presenting;
  const title = useSlot(({ document }) => document.title);
  const coding = useStore(({ code }) => code !== undefined);
  const playtesting = useSlot(isPlaytesting);
  const view = useView();
  useShortcuts(view);
  useFaults(view);
  return (
    <div className="workspace">
      <title>{`${title} · Emergence Lab`}</title>
      <StageArea embedded={embedded !== undefined} />
      <Transport charted={!embedded} />
      {coding && (
        <div className="code-area">
          <Suspense fallback={<p className="placeholder">Loading…</p>}>
            <CodePanel />
          </Suspense>
        </div>
      )}
      <Suspense>
        {embedded && <ShownParts shown={embedded} />}
        {presenting && <Presentation />}
      </Suspense>
      {whole && (
        <>
          {!playtesting && <Dock />}
          <SidePanel />
        </>
      )}
    </div>
  );
}
