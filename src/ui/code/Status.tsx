import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKeptCode } from './keptCode.ts';
import { hasChanges, type Sheet } from './sheets.ts';
import type { Report } from './useReport.ts';

function standingOf(sheet: Sheet, isInUse: boolean): string {
  if (sheet.kind === 'builtIn') return 'A built-in rule. Make your own copy to change it.';
  if (sheet.kind === 'version') return 'An earlier version. Run it to bring it back.';
  if (hasChanges(sheet))
    return 'Not run yet: press Ctrl Enter. Files and links carry only code that has run.';
  return isInUse ? 'This code is in use.' : 'Not in use. Run it to put it to use.';
}

interface StatusProps {
  readonly sheet: Sheet;
  readonly isInUse: boolean;
  readonly report: Report | undefined;
  readonly onGoToLine: () => void;
}

/** Under the code: what is wrong with it, or else how it stands to the run. */
export function Status({ sheet, isInUse, report, onGoToLine }: StatusProps): ReactNode {
  const isUnstored = useKeptCode(({ unstored }) => unstored.some((id) => id === sheet.kept?.id));
  return (
    <div className="code-status" role="status">
      {isUnstored && (
        <p className="code-unstored">
          This code is not being autosaved: the browser’s store is full or blocked. Save it as a
          file.
        </p>
      )}
      {report ? (
        <div className="code-problem">
          <CircleAlert aria-hidden />
          <p>
            <button type="button" title="Go to this line" onClick={onGoToLine}>
              Line {report.problem.line}
            </button>
            : {report.problem.text} {report.circumstances}
          </p>
        </div>
      ) : (
        <p className="hint">{standingOf(sheet, isInUse)}</p>
      )}
    </div>
  );
}
