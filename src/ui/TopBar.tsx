import type { ReactNode } from 'react';
import { CommandButton } from '../kit/CommandButton.tsx';
import { LABS } from '../labs/models.ts';
import { useStore } from '../store/store.ts';
import { COMMANDS } from './commands/index.ts';
import { UnsavedButton } from './files/autosave/UnsavedButton.tsx';
import { FileOpener } from './files/FileOpener.tsx';

const LABELLED = ['experiments', 'gallery', 'open', 'save', 'share', 'export'] as const;

export function TopBar(): ReactNode {
  const active = useStore((state) => state.active);
  const experimenting = useStore((state) => state.experiment !== undefined);
  return (
    <header className="top-bar">
      <span className="brand">
        <img src="./icon.svg" alt="" />
        <span>Emergence Lab</span>
      </span>
      <nav aria-label="Labs">
        {LABS.map(({ name, title }) => (
          <a
            key={name}
            href={`#/${name}`}
            aria-current={name === active && !experimenting ? 'page' : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <div className="top-actions">
        {active && (
          <>
            <UnsavedButton />
            {LABELLED.map((name) => (
              <CommandButton key={name} command={COMMANDS[name]} labelled variant="quiet" />
            ))}
            <CommandButton command={COMMANDS.recent} />
            <FileOpener />
          </>
        )}
        <CommandButton command={COMMANDS.settings} />
      </div>
    </header>
  );
}
