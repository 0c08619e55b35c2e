import { type ReactNode, use } from 'react';
import { NamedParam } from '../kit/Param.tsx';
import { loadView } from '../labs/views.ts';
import { useSlot } from '../store/store.ts';
import { useShortcuts } from './commands/shortcuts.ts';
import { Dock } from './dock/Dock.tsx';
import { Transport } from './dock/Transport.tsx';
import { SidePanel } from './panel/SidePanel.tsx';
import { StageArea } from './stage/StageArea.tsx';

interface WorkspaceProps {
  readonly lab: string;
  /** Embedded in another page, there is only the world, the transport and these sliders. */
  readonly sliders?: readonly string[];
}

export function Workspace({ lab, sliders }: WorkspaceProps): ReactNode {
  const view = use(loadView(lab));
  const title = useSlot(({ document }) => document.title);
  useShortcuts(view);
  return (
    <div className="workspace">
      <title>{`${title} · Emergence Lab`}</title>
      <StageArea view={view} withTools={!sliders} />
      <Transport />
      {sliders ? (
        <div className="embedded-sliders">
          {sliders.map((path) => (
            <NamedParam key={path} path={path} />
          ))}
        </div>
      ) : (
        <>
          <Dock view={view} />
          <SidePanel view={view} />
        </>
      )}
    </div>
  );
}
