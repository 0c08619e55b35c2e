import './shell.css';
import { type ReactNode, Suspense, useLayoutEffect } from 'react';
import { OpenDialog } from '../kit/dialogs.tsx';
import { lazyPart, MissingPart } from '../kit/parts.tsx';
import { usePreferences, useTheme } from '../store/preferences.ts';
import { useStore } from '../store/store.ts';
import { useTick } from '../store/useTick.ts';
import { useArrival } from './address.ts';
import { embedding } from './embed.ts';
import { FailureBoundary } from './FailureBoundary.tsx';
import { Notices } from './Notices.tsx';
import { Reading } from './Reading.tsx';
import { TopBar } from './TopBar.tsx';
import { Workspace } from './Workspace.tsx';

const ExperimentScreen = lazyPart(() => import('./experiments/ExperimentScreen.tsx'));

function useAppearance(presenting: boolean): void {
  const theme = useTheme();
  const largeType = usePreferences((preferences) => preferences.largeType) || presenting;
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, largeType });
  }, [theme, largeType]);
}

export function App(): ReactNode {
  useTick();
  const active = useStore((state) => state.active);
  const experimentId = useStore((state) => state.experiment?.id);
  const experimenting = experimentId !== undefined;
  const embedded = embedding();
  const presenting = useStore((state) => state.presenting === true) && !experimenting;
  const look = (embedded && 'reduced embedded') ?? (presenting ? 'reduced presenting' : '');
  useAppearance(presenting);
  const failed = useArrival((arrival) => arrival.failed);
  const loading = <p className="placeholder">Loading…</p>;
  return (
    <div className={`app ${look}`}>
      {!embedded && <TopBar />}
      <main>
        <h1 className="visually-hidden">Emergence Lab</h1>
        <FailureBoundary key={experimentId ?? active}>
          {!experimenting && active && <Reading />}
          <div className="desk">
            <Suspense fallback={loading}>
              {experimenting && <ExperimentScreen />}
              {!experimenting && active && <Workspace {...{ embedded, presenting }} />}
              {!experimenting && !active && (failed ? <MissingPart /> : loading)}
            </Suspense>
          </div>
        </FailureBoundary>
        <Notices />
      </main>
      <OpenDialog />
    </div>
  );
}
