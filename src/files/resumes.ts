import {
  changesOf,
  type LabDocument,
  originOf,
  type Pane,
  paramsAfter,
  upTo,
} from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import type { HistoryRows } from '../core/history.ts';
import type { Lab } from '../core/lab.ts';
import type { Resume } from '../core/run.ts';
import { type State, StateReader } from '../core/state.ts';

/** Several times what a run keeps. */
const MAX_HISTORY_ROWS = 10_000;

/** What is kept of a pane's `Resume`. The rest follows from the document. */
export interface KeptResume<Form = State> {
  readonly tick: number;
  /** How many of the pane's events and edits it includes. By default, all up to its step. */
  readonly editCount?: number;
  readonly state: Form;
  readonly history: Form;
}

export function keepResume(lab: Lab, { checkpoint, history }: Resume): KeptResume {
  const names = ['tick', ...lab.metrics.map(({ name }) => name)];
  const columns = names.map(
    (name, at) => [name, Float64Array.from(history, (row) => row[at])] as const,
  );
  const { tick, editCount, state } = checkpoint;
  return { tick, editCount, state, history: Object.fromEntries(columns) };
}

export function convertResume<From, To>(
  { state, history, ...place }: KeptResume<From>,
  convert: (form: From) => To,
): KeptResume<To> {
  return { ...place, state: convert(state), history: convert(history) };
}

/** Columns are found by name, so that a file still opens after its lab gains a metric. */
function readHistory(lab: Lab, columns: StateReader, lastTick: number): HistoryRows {
  const ticks = columns.view('tick', Float64Array, { min: 0, max: lastTick });
  if (ticks.length > MAX_HISTORY_ROWS) {
    columns.fail('history', `has more than the limit of ${MAX_HISTORY_ROWS} rows`);
  }
  if (ticks.some((tick, row) => !Number.isInteger(tick) || tick <= ticks[row - 1])) {
    columns.fail('history', 'has steps that are not whole numbers in rising order');
  }
  const expected = { length: ticks.length, min: -Infinity, max: Infinity, missing: true };
  const values = lab.metrics.map(({ name }) =>
    columns.has(name) ? columns.view(name, Float64Array, expected) : undefined,
  );
  return Array.from(ticks, (tick, row) => [tick, ...values.map((column) => column?.[row] ?? NaN)]);
}

/** A pane's saved state, once its lab has accepted it. */
export function readResume(
  lab: Lab,
  document: LabDocument,
  pane: Pane,
  { tick, editCount, state, history }: KeptResume,
): Resume {
  const due = upTo(changesOf(pane), tick);
  const applied = due.slice(0, editCount);
  if (due[applied.length]?.tick < tick) {
    throw new InputError('editCount: it leaves out a change from before its step');
  }
  const params = paramsAfter(lab, pane.setup.params, applied);
  const world = lab.state.restore(originOf(document, params), tick, state);
  const kept = lab.state.snapshot(world);
  const stray = Object.keys(state).find((name) => !Object.hasOwn(kept, name));
  if (stray !== undefined) new StateReader(state).fail(stray, 'is no part of this lab');
  return {
    checkpoint: { tick, editCount: applied.length, params, state },
    history: readHistory(lab, new StateReader(history), tick),
  };
}
