import './help.css';
import type { ReactNode } from 'react';
import type { Command } from '../../kit/command.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import type { DialogProps } from '../../kit/dialogs.tsx';
import { SegmentedRow, Toggle } from '../../kit/inputs.tsx';
import { prefer, usePreferences } from '../../store/preferences.ts';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const TOOL_KEYS = { label: 'Choose a tool', keys: ['1 to 9'] };

const CURSOR_KEYS = [
  { label: 'Move the cursor; at the edge, pan', keys: ['Arrows'] },
  { label: 'Move the cursor in small steps', keys: ['Alt Arrows'] },
  { label: 'Use the tool at the cursor, or inspect', keys: ['Enter'] },
  { label: 'Drag with the tool, or pan', keys: ['Shift Arrows'] },
];

interface KeySheetProps {
  readonly title: string;
  readonly rows: readonly Pick<Command, 'label' | 'help' | 'keys'>[];
}

function KeySheet({ title, rows }: KeySheetProps): ReactNode {
  return (
    <section className="stack">
      <h3>{title}</h3>
      <dl className="key-sheet">
        {rows.map(
          ({ label, help = label, keys }) =>
            keys && (
              <div key={label} className="spread">
                <dt>{help}</dt>
                <dd>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}

interface SettingsDialogProps extends DialogProps {
  readonly commands: readonly Command[];
}

export default function SettingsDialog({ commands, onClose }: SettingsDialogProps): ReactNode {
  const preferences = usePreferences();
  return (
    <Dialog title="Settings and shortcuts" onClose={onClose}>
      <div className="stack">
        <SegmentedRow
          label="Theme"
          value={preferences.theme}
          choices={THEMES}
          onChange={(theme) => prefer({ theme })}
        />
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
      <KeySheet title="Anywhere in a lab" rows={[...commands, TOOL_KEYS]} />
      <KeySheet title="With the focus on the world" rows={CURSOR_KEYS} />
      <p className="hint">On a Mac, use ⌘ for Ctrl.</p>
    </Dialog>
  );
}
