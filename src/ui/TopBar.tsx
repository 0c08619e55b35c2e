import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../kit/Button.tsx';
import { CommandButton } from '../kit/CommandButton.tsx';
import { TABS } from '../labs/views.ts';
import { useStore } from '../store/store.ts';
import { COMMANDS } from './commands/index.ts';
import { useUnsaved, warnOfUnsaved } from './files/autosave/failure.ts';
import { FileOpener } from './files/FileOpener.tsx';
import { pictureUrl } from './standalone.ts';

const LABELLED = ['experiments', 'gallery', 'open', 'save', 'share', 'export'] as const;

/** Stays for as long as the work on show is not autosaved, and brings back the warning. */
function UnsavedButton(): ReactNode {
  const id = useStore(({ experiment, labs, active }) => (experiment ?? labs[active])?.id ?? '');
  const unsaved = useUnsaved((failures) => failures[id] !== undefined);
  if (!unsaved) return null;
  return (
    <Button
      variant="quiet"
      className="unsaved"
      icon={TriangleAlert}
      title="This work is not being autosaved"
      onClick={() => warnOfUnsaved(id)}
    >
      Not saved
    </Button>
  );
}

export function TopBar(): ReactNode {
  const active = useStore((state) => state.active);
  const experimenting = useStore((state) => state.experiment !== undefined);
  return (
    <header className="top-bar row">
      <span className="brand row">
        <img src={pictureUrl('icon.svg')} alt="" />
        <span>Emergence Lab</span>
      </span>
      <nav aria-label="Labs">
        {TABS.map(({ name, title }) => (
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
