import type { ReactNode } from 'react';
import { NamedParam } from '../kit/Param.tsx';
import { useSlot } from '../store/store.ts';
import { useShortcuts } from './commands/shortcuts.ts';
import { Dock } from './dock/Dock.tsx';
import { Transport } from './dock/Transport.tsx';
import { SidePanel } from './panel/SidePanel.tsx';
import { StageArea } from './stage/StageArea.tsx';
import { useView } from './useView.ts';

/** One lab. Embedded in another page, it has only the world, the transport and `sliders`. */
export function Workspace({ sliders }: { readonly sliders?: readonly string[] }): ReactNode {
  const title = useSlot(({ document }) => document.title);
  useShortcuts(useView());
  return (
    <div className="workspace">
      <title>{`${title} · Emergence Lab`}</title>
      <StageArea embedded={sliders !== undefined} />
      <Transport />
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
