import './help.css';
import type { ReactNode } from 'react';
import { Dialog } from '../../kit/Dialog.tsx';
import { Segmented, Toggle } from '../../kit/inputs.tsx';
import { prefer, usePreferences } from '../../store/preferences.ts';
import { CURSOR_KEYS } from '../stage/keyboardCursor.ts';
import { showSettings } from './settings.ts';
import { SHORTCUTS } from './shortcuts.ts';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

interface KeySheetProps {
  readonly title: string;
  readonly rows: readonly { readonly shown: readonly string[]; readonly does: string }[];
}

function KeySheet({ title, rows }: KeySheetProps): ReactNode {
  return (
    <section className="stack">
      <h3>{title}</h3>
      <dl className="key-sheet">
        {rows.map(({ shown, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              {shown.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export default function SettingsDialog(): ReactNode {
  const preferences = usePreferences();
  return (
    <Dialog title="Settings and shortcuts" onClose={() => showSettings(false)}>
      <div className="stack">
        <div className="field-row">
          <span className="field-label">Theme</span>
          <Segmented
            label="Theme"
            value={preferences.theme}
            choices={THEMES}
            onChange={(theme) => prefer({ theme })}
          />
        </div>
        <Toggle
          label="Large type, for a projector"
          checked={preferences.largeType}
          onChange={(largeType) => prefer({ largeType })}
        />
        <Toggle
          label="Single-key shortcuts"
          checked={preferences.shortcuts}
          onChange={(shortcuts) => prefer({ shortcuts })}
        />
      </div>
      <KeySheet title="Anywhere in a lab" rows={SHORTCUTS} />
      <KeySheet title="With the focus on the world" rows={CURSOR_KEYS} />
    </Dialog>
  );
}
