import type { LabDocument } from '../../core/document/document.ts';
import { hashText } from '../../core/maths/hash.ts';
import { titleIn } from '../../files/programs/title.ts';
import { MODELS } from '../../labs/models.ts';
import { modelInUse } from '../../programs/versions.ts';
import { builtInsOf, readyMadeOf, supportOf } from '../../labs/programs.ts';
import type { CodeSlot, LabSlot } from '../../store/store.ts';
import type { Kept } from './keptCode.ts';

/** One piece of code that the editor can show. */
export interface Sheet {
  /** A rule's name, or what `keyOf` gives. */
  readonly key: string;
  /** A `draft` belongs to none of this document's programs. */
  readonly kind: 'program' | 'builtIn' | Kept['kind'];
  readonly name: string;
  readonly label: string;
  readonly text: string;
  /** For a program: its code as the document has it. */
  readonly running?: string;
  /** Where `text` is from, if not from the document or the lab. */
  readonly kept?: Kept;
}

type Work = Pick<LabSlot, 'id' | 'document'>;

export function keyOf(keptId: string): string {
  return `#${keptId}`;
}

/** The editor has one kind of line end, and a place in its text must be the same for the compiler. */
export function withPlainLines(source: string): string {
  return source.replace(/\r\n?/g, '\n');
}

function programSheets({ id, document }: Work, kept: readonly Kept[]): Sheet[] {
  return Object.entries(document.programs ?? {}).map(([name, source]) => {
    const running = withPlainLines(source);
    // Matching the work's id keeps a draft through Undo. Matching the hash of the code that it
    // began as finds it in a copy of the work.
    const draft = kept.find(
      (each) =>
        each.base !== undefined &&
        each.name === name &&
        (each.work === id || each.base === hashText(running)),
    );
    const label = titleIn(running) ?? name;
    return {
      key: name,
      kind: 'program',
      name,
      label,
      text: draft?.text ?? running,
      running,
      kept: draft,
    };
  });
}

/** The document's programs, the lab's own rules, and the code that the browser has kept for the lab. */
export function sheetsOf(work: Work, allKept: readonly Kept[]): Sheet[] {
  const { lab } = work.document;
  const kept = allKept.filter((each) => each.lab === lab);
  const programs = programSheets(work, kept);
  const readyMade = readyMadeOf(lab).filter(
    ({ name }) => !programs.some(({ key }) => key === name),
  );
  const builtIns = [...builtInsOf(lab), ...readyMade].map(({ name, label, source }): Sheet => ({
    key: name,
    kind: 'builtIn',
    name,
    label,
    text: withPlainLines(source),
  }));
  const isShown = (each: Kept): boolean =>
    programs.some(
      (sheet) => sheet.kept === each || (each.kind === 'version' && sheet.running === each.text),
    );
  const others = kept
    .filter((each) => !isShown(each))
    .map((each): Sheet => {
      const { id, kind, name, text } = each;
      return { key: keyOf(id), kind, name, label: titleIn(text) ?? name, text, kept: each };
    });
  return [...programs, ...builtIns, ...others];
}

export function rulesInUse(
  { lab, programs = {} }: LabDocument,
  params: LabSlot['params'],
): string[] {
  if (lab === MODELS) return params.map((each) => modelInUse(programs, each));
  return params.flatMap((each) => supportOf(lab).rulesIn(each));
}

/** The sheet that the user chose, or else what they last typed in this work, or else a rule in use. */
export function shownSheet(
  sheets: readonly Sheet[],
  slot: LabSlot,
  code: CodeSlot | undefined,
): Sheet {
  const inUse = rulesInUse(slot.document, slot.params);
  return (
    sheets.find(({ key }) => key === code?.sheet && code.work === slot.id) ??
    sheets.find(({ kept }) => kept?.kind === 'draft' && kept.work === slot.id) ??
    sheets.find(({ key }) => inUse.includes(key)) ??
    sheets[0]
  );
}

/** What the code says that it steers. It is read from the text, which may not compile yet. */
export function steersIn({ text }: Sheet): string | undefined {
  return /^export\s+const\s+steers\s*=\s*['"](\w+)['"]/m.exec(text)?.[1];
}

export function hasChanges({ kind, text, running }: Sheet): boolean {
  return kind === 'draft' || (kind === 'program' && text !== running);
}

/** What to compare a program with: the code that is running if it has been changed, or what ran before. */
export function lastVersionOf(
  sheet: Sheet,
  work: string,
  kept: readonly Kept[],
): string | undefined {
  if (sheet.kind !== 'program') return undefined;
  if (hasChanges(sheet)) return sheet.running;
  return kept.find(
    (each) =>
      each.kind === 'version' &&
      each.work === work &&
      each.name === sheet.name &&
      each.text !== sheet.text,
  )?.text;
}
