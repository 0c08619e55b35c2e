import type { ReactNode, Ref } from 'react';
import { showCode } from '../../store/code.ts';
import { hasChanges, type Sheet } from './sheets.ts';

const GROUPS: readonly (readonly [Sheet['kind'], string])[] = [
  ['program', 'Your programs'],
  ['draft', 'Drafts'],
  ['builtIn', 'Built in'],
  ['version', 'Earlier versions'],
];

const WHEN = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
});

function entryOf(sheet: Sheet): string {
  if (sheet.kind === 'version') return `${sheet.label}, ${WHEN.format(sheet.kept?.savedAt)}`;
  if (sheet.kind === 'draft') return `${sheet.label} (draft)`;
  return hasChanges(sheet) ? `${sheet.label} (changed)` : sheet.label;
}

interface SheetListProps {
  readonly ref: Ref<HTMLSelectElement>;
  readonly sheets: readonly Sheet[];
  readonly shown: Sheet;
  readonly label: string;
}

export function SheetList({ ref, sheets, shown, label }: SheetListProps): ReactNode {
  return (
    <select
      ref={ref}
      aria-label={label}
      value={shown.key}
      onChange={({ target }) => showCode(target.value)}
    >
      {GROUPS.map(([kind, heading]) => {
        const group = sheets.filter((sheet) => sheet.kind === kind);
        return (
          group.length > 0 && (
            <optgroup key={kind} label={heading}>
              {group.map((sheet) => (
                <option key={sheet.key} value={sheet.key}>
                  {entryOf(sheet)}
                </option>
              ))}
            </optgroup>
          )
        );
      })}
    </select>
  );
}
