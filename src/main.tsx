import '@fontsource-variable/inter/wght.css';
import './kit/tokens.css';
import './kit/controls.css';
import './kit/panels.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { notify } from './store/notices.ts';
import { followStoredChoices, followSystem } from './store/preferences.ts';
import { App } from './ui/App.tsx';
import { followAddress } from './ui/address.ts';
import { embedding } from './ui/embed.ts';
import { FailureBoundary } from './ui/FailureBoundary.tsx';
import { keepOffline } from './ui/offline.ts';

followSystem();
// An embedded lab is a guest in someone else's page, and stores nothing.
if (!embedding()) {
  followStoredChoices();
  void keepOffline(() =>
    notify('info', 'A newer version is ready. It opens once all tabs of the lab are closed.'),
  );
}
followAddress();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <FailureBoundary>
        <App />
      </FailureBoundary>
    </StrictMode>,
  );
}
