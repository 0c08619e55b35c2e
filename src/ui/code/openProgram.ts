// Code that comes from outside the editor: a `.js` file, a scenario that does not compile, a new model.
import { stemOf } from '../../files/names.ts';
import { freeProgramName } from '../../files/programs/putProgram.ts';
import { labIn, titleIn } from '../../files/programs/title.ts';
import { MODELS } from '../../labs/models.ts';
import { TEMPLATE } from '../../labs/programs.ts';
import { retryView, TABS } from '../../labs/views.ts';
import { showCode } from '../../store/code.ts';
import { closeExperiment, showLab } from '../../store/documents.ts';
import { notifyRefusal } from '../../store/notices.ts';
import { activeSlot, useStore } from '../../store/store.ts';
import { startWork } from '../files/startWork.ts';
import type { Broken } from '../files/worker.ts';
import { currentSheet, currentSheets, runSheet, startModel, useRefusal } from './actions.ts';
import { keep } from './keptCode.ts';
import { awaitMending } from './mending.ts';
import { mistakeIn } from './problems.ts';
import { keyOf, withPlainLines } from './sheets.ts';

async function turnTo(lab: string): Promise<void> {
  if (!useStore.getState().labs[lab]) await startWork(lab, (await retryView(lab)).opening);
  closeExperiment();
  showLab(lab);
}

/** Shows the text as a draft in the lab on show. Returns the draft's id. */
function showDraft(name: string, text: string, work: string): string {
  const repeated = currentSheets().find((sheet) => sheet.kind === 'draft' && sheet.text === text);
  const { lab } = activeSlot().document;
  const id = keep({ kind: 'draft', lab, work, name, text }, repeated?.kept?.id);
  showCode(keyOf(id));
  return id;
}

/** Found by its text, because it need not compile. Code that gives no sign is for the lab on show. */
function labFor(text: string): string {
  const named = TABS.find(({ name }) => name === labIn(text))?.name;
  return named ?? (/=\s*(grid|agents)\s*\(/.test(text) ? MODELS : useStore.getState().active);
}

/**
 * Adds a `.js` file to the run in its lab, in place of any program with its title. Any other model
 * starts new work. If it cannot run, it stays in the editor as a draft.
 */
export async function openProgram(fileName: string, source: string): Promise<void> {
  const text = withPlainLines(source);
  const lab = labFor(text);
  await turnTo(lab);

  const { id: work, document } = activeSlot();
  const label = titleIn(text) ?? freeProgramName({ lab }, stemOf(fileName));
  const earlier = currentSheets().find(
    (sheet) => sheet.kind === 'program' && sheet.label === label,
  );
  showDraft(earlier?.name ?? freeProgramName(document, label), text, work);
  runSheet(currentSheet());
}

/** Shows the program and its mistake. Once it is mended, Run opens the scenario with it. */
export async function openBroken(broken: Broken): Promise<void> {
  const text = withPlainLines(broken.source);
  await turnTo(broken.lab);
  awaitMending(showDraft(broken.name, text, ''), broken);
  useRefusal.setState({ problem: mistakeIn(text, broken.lab) }, true);
  notifyRefusal(`Its program has a mistake. Mend it in the editor, and Run opens the rest.`);
}

/** The address names the link's lab, so that lab is already being started. */
export async function openBrokenLink(broken: Broken): Promise<void> {
  const hasStarted = (): boolean => useStore.getState().active === broken.lab;
  if (!hasStarted()) {
    await new Promise<void>((resolve) => {
      const stop = useStore.subscribe(() => {
        if (!hasStarted()) return;
        stop();
        resolve();
      });
    });
  }
  await openBroken(broken);
}

/** Starts new work from the template, with its code on show. */
export async function newModel(): Promise<void> {
  await turnTo(MODELS);
  if (startModel('model', TEMPLATE)) showCode(undefined, 'text');
}
