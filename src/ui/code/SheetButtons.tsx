import { Columns2, Copy, Download, PencilLine, Play, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../kit/Button.tsx';
import { CommandButton } from '../../kit/CommandButton.tsx';
import { MODELS } from '../../labs/models.ts';
import { isLastVersion } from '../../programs/versions.ts';
import { useSlot } from '../../store/store.ts';
import { COMMANDS } from '../commands/index.ts';
import {
  compareWithLast,
  makeMyOwn,
  removeSheet,
  revertSheet,
  runSheet,
  saveSheet,
} from './actions.ts';
import { useKeptCode } from './keptCode.ts';
import { hasChanges, lastVersionOf, type Sheet } from './sheets.ts';

interface SheetButtonsProps {
  readonly sheet: Sheet;
  readonly onRename: () => void;
}

export function SheetButtons({ sheet, onRename }: SheetButtonsProps): ReactNode {
  const work = useSlot(({ id }) => id);
  const hasLast = useKeptCode(({ all }) => lastVersionOf(sheet, work, all) !== undefined);
  const isModel = useSlot(({ document }) => document.lab === MODELS);
  const isLast = useSlot(({ document }) => isLastVersion(document.programs, sheet.name));
  const { kind } = sheet;
  return (
    <div className="code-buttons">
      {kind === 'builtIn' ? (
        <Button
          variant="primary"
          icon={Copy}
          title="Copy this rule, and put the copy to use"
          onClick={() => makeMyOwn(sheet)}
        >
          Make my own
        </Button>
      ) : (
        <Button
          variant="primary"
          icon={Play}
          title="Restart with this code and the same seed (Ctrl Enter)"
          onClick={() => runSheet(sheet)}
        >
          Run
        </Button>
      )}
      {isModel && <CommandButton command={COMMANDS.newModel} labelled variant="quiet" />}
      {kind === 'program' && !isLast && (
        <Button
          variant="quiet"
          icon={Columns2}
          disabled={!hasLast}
          title="Run the old and the new code side by side, on one seed"
          onClick={() => compareWithLast(sheet)}
        >
          Compare with the last version
        </Button>
      )}
      <span className="code-extras">
        {kind === 'program' && hasChanges(sheet) && (
          <IconButton
            icon={Undo2}
            label="Go back to the code that is running"
            onClick={() => revertSheet(sheet)}
          />
        )}
        {(kind === 'program' || kind === 'draft') && (
          <IconButton icon={PencilLine} label="Rename" onClick={onRename} />
        )}
        <IconButton icon={Download} label="Save as a .js file" onClick={() => saveSheet(sheet)} />
        {kind !== 'builtIn' && !(isModel && kind === 'program') && (
          <IconButton icon={Trash2} label="Remove this code" onClick={() => removeSheet(sheet)} />
        )}
      </span>
    </div>
  );
}
