import { freeProgramName } from '../../files/programs/putProgram.ts';
import { labIn, titleIn } from '../../files/programs/title.ts';
import { TABS } from '../../labs/views.ts';
import { retryView } from '../../labs/views.ts';
import { showCode } from '../../store/code.ts';
import { closeExperiment, showLab } from '../../store/documents.ts';
import { activeSlot, useStore } from '../../store/store.ts';
import { startWork } from '../files/startWork.ts';
import { currentSheet, currentSheets, runSheet } from './actions.ts';
import { keep } from './keptCode.ts';
import { keyOf, withPlainLines } from './sheets.ts';

/**
 * Adds a `.js` file to the run in its lab, in place of any program with its title. If it cannot run,
 * it stays in the editor as a draft.
 */
export async function openProgram(fileName: string, source: string): Promise<void> {
  const text = withPlainLines(source);
  const lab = TABS.find(({ name }) => name === labIn(text))?.name ?? useStore.getState().active;
  if (!useStore.getState().labs[lab]) await startWork(lab, (await retryView(lab)).opening);
  closeExperiment();
  showLab(lab);

  const { id: work, document } = activeSlot();
  const stem = fileName.replace(/\.[^.]*$/, '');
  const label = titleIn(text) ?? freeProgramName({ ...document, programs: {} }, stem);
  const sheets = currentSheets();
  const earlier = sheets.find((sheet) => sheet.kind === 'program' && sheet.label === label);
  const name = earlier?.name ?? freeProgramName(document, label);
  const repeated = sheets.find((sheet) => sheet.kind === 'draft' && sheet.text === text);
  showCode(keyOf(keep({ kind: 'draft', lab, work, name, text }, repeated?.kept?.id)));
  runSheet(currentSheet());
}
