import { readdirSync, readFileSync } from 'node:fs';
import { lookOf } from '../../../../src/labs/models/view/looks.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { openFresh } from '../../../store/support.ts';
import '../../../support/compiler.ts';

export const firstRun = () => activeSlot().session.runs[0];

/** Opens a model, paused at step 0. It gets an empty `setup` and `step` unless it has its own. */
export function openModel(code: string, more = {}) {
  const missing = ['setup', 'step'].filter((name) => !code.includes(`function ${name}(`));
  const source = [code, ...missing.map((name) => `export function ${name}() {}`)].join('\n');
  openFresh({ format: 2, lab: 'models', seed: 1, programs: { model: source }, ...more });
  return firstRun();
}

const FOLDER = new URL('../../../../scenarios/models/', import.meta.url);

export const LIBRARY = readdirSync(FOLDER).map((file) => ({
  file,
  source: readFileSync(new URL(file, FOLDER), 'utf8'),
}));

export function look(style = {}) {
  return lookOf(firstRun(), { theme: 'light', colorBy: '', ...style });
}
