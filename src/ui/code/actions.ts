// What the editor does to the run. Each change of code restarts it with the same seed, as one Undo.
import { create } from 'zustand';
import type { LabDocument } from '../../core/document/document.ts';
import { hashText } from '../../core/maths/hash.ts';
import { RuleFault } from '../../core/ruleFault.ts';
import { droppedByCode } from '../../files/programs/dropped.ts';
import {
  paneUsing,
  withLastVersion,
  withModelCode,
  withRuleJoined,
} from '../../files/programs/joinRun.ts';
import { newModel } from '../../files/programs/putModel.ts';
import { freeProgramName, withoutProgram, withSource } from '../../files/programs/putProgram.ts';
import { titleIn, withTitle } from '../../files/programs/title.ts';
import { unseededWork } from '../../files/work.ts';
import { labOf, MODELS } from '../../labs/models.ts';
import { ProgramError } from '../../programs/errors.ts';
import { showCode } from '../../store/code.ts';
import { clearRefusal, notify, notifyEditError } from '../../store/notices.ts';
import { restartOf } from '../../store/restarts.ts';
import { freshSeed, startAgain, withUndoPoint } from '../../store/revisions.ts';
import { activeSlot, type LabSlot, useStore } from '../../store/store.ts';
import { endStroke } from '../../store/strokes.ts';
import { download } from '../files/download.ts';
import { showTouchedWork } from '../files/showWork.ts';
import { forget, keep, keepVersion, useKeptCode } from './keptCode.ts';
import { openMended } from './mending.ts';
import { faultIn, mistakeIn, type Problem, problemOf } from './problems.ts';
import { lastVersionOf, type Sheet, sheetsOf, shownSheet, withPlainLines } from './sheets.ts';

/** Why the last code that the user asked to run did not start. The editor goes to its place. */
export const useRefusal = create<{ problem?: Problem; inSetup?: boolean }>(() => ({}));

export function currentSheets(): Sheet[] {
  return sheetsOf(activeSlot(), useKeptCode.getState().all);
}

export function currentSheet(): Sheet {
  return shownSheet(currentSheets(), activeSlot(), useStore.getState().code);
}

export function writeDraft(text: string): void {
  const { id: work, document } = activeSlot();
  const { key, name, running, kept } = currentSheet();
  if (text !== running) {
    const base = running === undefined ? undefined : hashText(running);
    keep({ kind: 'draft', lab: document.lab, work, name, base, text }, kept?.id);
  } else if (kept) forget(kept.id);
  if (useStore.getState().code?.sheet !== key) showCode(key);
}

/** It throws, and changes nothing, if the new document is refused or its set-up goes wrong. */
function restartWith(revise: (document: LabDocument) => LabDocument, playing: boolean): void {
  endStroke();
  const slot = activeSlot();
  const setup = restartOf(slot).document;
  const document = revise(setup);
  const { normalSpeed } = labOf(document);
  // A model's own speed counts when its code changes that, and not on every Run.
  const speed = normalSpeed === slot.session.lab.normalSpeed ? slot.speed : normalSpeed;
  startAgain({ ...withUndoPoint(slot), playing, speed }, { document, tick: 0 });
  clearRefusal();
  const dropped = droppedByCode(setup, document);
  if (dropped) notify('info', dropped);
}

/** Keeps the program's present code among the earlier versions. */
function keepPresent({ id: work, document }: LabSlot, name: string): void {
  const source = document.programs?.[name];
  if (source !== undefined)
    keepVersion({ lab: document.lab, work, name, text: withPlainLines(source) });
}

interface RunOptions {
  /** The rule that it is a copy of. */
  readonly original?: string;
  /** Earlier code to run beside it. */
  readonly beside?: string;
}

/** Shows the first mistake in the text, and returns whether there is one. */
function refuses(text: string): boolean {
  const problem = mistakeIn(text, activeSlot().document.lab);
  useRefusal.setState({ problem }, true);
  return problem !== undefined;
}

/** Calls `begin` to start the program `name`. Returns whether it started, and otherwise shows why not. */
function tryToStart(name: string, text: string, begin: () => void): boolean {
  if (refuses(text)) return false;
  try {
    begin();
    return true;
  } catch (error) {
    if (error instanceof RuleFault && error.place.program === name) {
      useRefusal.setState({ problem: faultIn(text, error), inSetup: true });
    } else if (error instanceof ProgramError) {
      useRefusal.setState({ problem: problemOf(text, error), inSetup: true });
    } else notifyEditError(error);
    return false;
  }
}

/** Opens a model as new work, with its own defaults and a fresh seed. Returns whether it started. */
export function startModel(wish: string, text: string): boolean {
  const name = freeProgramName({ lab: MODELS }, wish);
  return tryToStart(name, text, () =>
    showTouchedWork(unseededWork(newModel(wish, text, freshSeed()))),
  );
}

function withCode(
  document: LabDocument,
  name: string,
  text: string,
  { original, beside }: RunOptions,
): LabDocument {
  if (document.lab === MODELS) return withModelCode(document, name, text, beside);
  const next = withSource(document, name, text);
  const inUse = paneUsing(next, name) < 0 ? withRuleJoined(next, name, original) : next;
  return beside === undefined ? inUse : withLastVersion(inUse, name, beside);
}

/** Makes `text` the program `name`, and puts it to use. Returns whether it started. */
function start(name: string, text: string, options: RunOptions = {}): boolean {
  const before = activeSlot();
  const restart = (): void =>
    restartWith((document) => withCode(document, name, text, options), true);
  if (!tryToStart(name, text, restart)) return false;
  keepPresent(before, name);
  keepPresent(activeSlot(), name);
  // The editor is to show this code. Other changes that were typed for it become drafts of their own.
  for (let draft; (draft = currentSheets().find(({ key }) => key === name)?.kept);) {
    if (draft.text === text) forget(draft.id);
    else keep({ ...draft, base: undefined }, draft.id);
  }
  return true;
}

/**
 * Runs the sheet's text. A draft or an earlier version replaces the program that it came from. If
 * that is not in this work, it becomes a new program, or in the Models lab new work.
 */
export function runSheet({ kind, name, label, text, kept }: Sheet, beside?: string): void {
  const { id, document } = activeSlot();
  if (kind === 'draft' && kept && (refuses(text) || openMended(kept))) return;
  const isOwn =
    kind === 'program' || (kept?.work === id && document.programs?.[name] !== undefined);
  const isNewWork = !isOwn && document.lab === MODELS;
  const target = isOwn ? name : freeProgramName(isNewWork ? { lab: MODELS } : document, label);
  if (!(isNewWork ? startModel(label, text) : start(target, text, { beside }))) return;
  if (kind === 'draft' && kept) forget(kept.id);
  showCode(target, kind === 'program' ? undefined : 'text');
}

export function compareWithLast(sheet: Sheet): void {
  runSheet(sheet, lastVersionOf(sheet, activeSlot().id, useKeptCode.getState().all));
}

/** Copies a rule, and puts the copy to use. */
export function makeMyOwn({ kind, name: original, label, text }: Sheet): void {
  const taken = currentSheets().flatMap((sheet) => (sheet.kind === 'program' ? sheet.label : []));
  const stem = kind === 'builtIn' ? `My ${label}` : label.replace(/ \d+$/, '');
  let title = stem;
  for (let number = 2; taken.includes(title); number++) title = `${stem} ${number}`;
  const name = freeProgramName(activeSlot().document, title);
  if (start(name, withTitle(text, title), { original })) showCode(name, 'text');
}

export function removeSheet({ kind, name, label, kept }: Sheet): void {
  if (kind !== 'program' && kept) {
    forget(kept.id);
    notify('info', `Removed “${label}”.`, { label: 'Undo', run: () => keep(kept, kept.id) });
    return;
  }
  const before = activeSlot();
  try {
    restartWith((document) => withoutProgram(document, name), before.playing);
    keepPresent(before, name);
  } catch (error) {
    notifyEditError(error);
  }
}

export function saveSheet({ label, text }: Sheet): void {
  download(text, titleIn(text) ?? label, '.js');
}

/** Puts a program's changes aside, among the earlier versions. */
export function revertSheet({ key, kept }: Sheet): void {
  if (!kept) return;
  const { lab, name, text } = kept;
  // With no work id, Compare does not take this text, which never ran, for the last version.
  keepVersion({ lab, work: '', name, text });
  forget(kept.id);
  showCode(key, 'text');
}
