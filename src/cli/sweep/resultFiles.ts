import { existsSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import type { TrialLines } from '../../experiments/csv.ts';
import type { Experiment } from '../../experiments/design.ts';
import { jsonText } from '../../files/json.ts';
import { experimentJson } from '../../files/write.ts';
import { checkWritable, writeAtomically } from '../writing.ts';
import { loadPlan } from './design.ts';
import { type Line, planOf } from './resultReader.ts';
import { CHECK_COLUMN } from './rowChecks.ts';

/** Where the experiment of a CSV is kept. */
export function experimentPath(csv: string): string {
  return `${csv.replace(/\.csv$/i, '')}.experiment.json`;
}

/**
 * Saves the experiment beside its CSV. An existing file may be hand-written, so only `force`
 * replaces it.
 */
export async function saveExperiment(
  csv: string,
  experiment: Experiment,
  force: boolean,
): Promise<void> {
  const path = experimentPath(csv);
  if (force || !existsSync(path)) await writeAtomically(path, jsonText(experimentJson(experiment)));
}

/**
 * Refuses a file that exists, unless that is `allowed`. `remedies` names the options that would
 * allow it.
 */
export async function checkOutput(csv: string, allowed: boolean, remedies: string): Promise<void> {
  await checkWritable(experimentPath(csv));
  if (!allowed && existsSync(csv)) throw new InputError(`${csv} already exists; ${remedies}`);
}

/** Refuses to save the experiment of plan `hash` over a file that holds anything else. */
export async function checkExperimentKept(csv: string, hash: string): Promise<void> {
  const path = experimentPath(csv);
  if (!existsSync(path)) return;
  const saved = await loadPlan(path, {}).catch(() => undefined);
  if (saved?.hash() === hash) return;
  throw new InputError(
    `this experiment would replace ${path}, which holds another; choose another --out, or give --force`,
  );
}

/** A file's first line. With `checked`, its rows will have checks. */
export function firstLine(lines: TrialLines, checked: boolean): string {
  return lines.byteOrderMark() + lines.header + (checked ? CHECK_COLUMN : '');
}

export function checkHeader(line: Line, { header }: Pick<TrialLines, 'header'>): void {
  if (line.text === header) return;
  throw new InputError(
    `${line.place()}: the file is from another experiment, or was saved again by another program; expected the columns ${header}`,
  );
}

/** Says why a line is not the row that was expected. */
export function wrongRow(line: Line, { hash }: TrialLines, expected: string): InputError {
  const plan = planOf(line) ?? hash;
  return new InputError(
    plan === hash
      ? `${line.place()}: expected ${expected}`
      : `${line.place()}: this row is from another experiment (plan ${plan}, not ${hash})`,
  );
}
