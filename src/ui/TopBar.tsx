import { FlaskConical, Settings2 } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { Button, IconButton } from '../kit/Button.tsx';
import { lazyDialog } from '../kit/parts.tsx';
import { LABS } from '../labs/models.ts';
import { closeExperiment, openExperiment } from '../store/documents.ts';
import { useStore } from '../store/store.ts';
import { FileActions } from './files/FileActions.tsx';
import { showSettings, useSettingsShown } from './help/settings.ts';

const SettingsDialog = lazyDialog(() => import('./help/SettingsDialog.tsx'));

export function TopBar(): ReactNode {
  const active = useStore((state) => state.active);
  const experimenting = useStore((state) => state.experiment !== undefined);
  const settingsShown = useSettingsShown();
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
            <Button
              variant="quiet"
              icon={FlaskConical}
              aria-pressed={experimenting}
              title="Run many trials, and plot them with confidence intervals"
              onClick={() => (experimenting ? closeExperiment() : openExperiment())}
            >
              Experiments
            </Button>
            <FileActions />
          </>
        )}
        <IconButton
          icon={Settings2}
          label="Settings and shortcuts"
          onClick={() => showSettings(true)}
        />
      </div>
      <Suspense>{settingsShown && <SettingsDialog onClose={() => showSettings(false)} />}</Suspense>
    </header>
  );
}
