import type { ReactNode } from 'react';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { Select } from '../../kit/inputs.tsx';
import { usePaneTitles } from '../../kit/panes.ts';
import { setTarget } from '../../store/looking.ts';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';

const ALL = 'all';

/** Which panes the controls below it edit, and the Fork button. */
export function PaneChooser(): ReactNode {
  const target = useSlot((slot) => slot.target);
  const titles = usePaneTitles();
  const choices = [
    { value: ALL, label: `All ${titles.length} panes` },
    ...titles.map((title, index) => ({ value: String(index), label: `${index + 1}. ${title}` })),
  ];
  return (
    <div className="pane-chooser">
      {titles.length > 1 ? (
        <>
          <span className="muted">Edit</span>
          <Select
            label="Panes to edit"
            value={String(target ?? ALL)}
            choices={choices}
            onChange={(value) => setTarget(value === ALL ? undefined : Number(value))}
          />
        </>
      ) : (
        <span className="hint">Compare: fork this run, then change one thing.</span>
      )}
      <CommandButton command={COMMANDS.fork} labelled />
    </div>
  );
}
