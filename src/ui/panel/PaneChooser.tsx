import { GitFork } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_PANES } from '../../core/limits.ts';
import { Button } from '../../kit/Button.tsx';
import { Select } from '../../kit/inputs.tsx';
import { usePaneTitles } from '../../kit/panes.ts';
import { setTarget } from '../../store/looking.ts';
import { forkPane } from '../../store/revisions.ts';
import { useSlot } from '../../store/store.ts';

const ALL = 'all';

/** Which panes the controls below it edit, and the button that makes another. */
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
      <Button
        icon={GitFork}
        title={`Copy ${titles.length > 1 ? `pane ${(target ?? 0) + 1}` : 'the run'} at this step into a new pane, up to ${MAX_PANES}`}
        disabled={titles.length >= MAX_PANES}
        onClick={() => forkPane(target ?? 0)}
      >
        Fork
      </Button>
    </div>
  );
}
