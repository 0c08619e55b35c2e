import type { Checkpoint } from '../core/run/checkpoints.ts';
import {
  changesOf,
  type LabDocument,
  originOf,
  type Pane,
  paramsAfter,
  upTo,
} from '../core/document/document.ts';
import { InputError } from '../core/errors.ts';
import type { HistoryRows } from '../core/run/history.ts';
import type { Lab } from '../core/lab.ts';
import type { State } from '../core/state/state.ts';
import { array, refuseState } from '../core/state/stateParts.ts';

/** Several times what a run keeps. */
const MAX_HISTORY_ROWS = 10_000;

/** A checkpoint as files and autosave hold it. Its parameters follow from the document. */
export interface StoredCheckpoint<Form = State> {
  readonly tick: number;
  /** How many of the pane's events and edits it includes. By default, all up to its step. */
  readonly editCount?: number;
  readonly state: Form;
  readonly history: Form;
}

export function storeCheckpoint(lab: Lab, checkpoint: Checkpoint): StoredCheckpoint {
  const { tick, editCount, state, history = [] } = checkpoint;
  const names = ['tick', ...lab.metrics.map(({ name }) => name)];
  const columns = names.map(
    (name, at) => [name, Float64Array.from(history, (row) => row[at])] as const,
  );
  return { tick, editCount, state, history: Object.fromEntries(columns) };
}

export function convertCheckpoint<From, To>(
  { state, history, ...place }: StoredCheckpoint<From>,
  convert: (form: From) => To,
): StoredCheckpoint<To> {
  return { ...place, state: convert(state), history: convert(history) };
}

/** Columns are found by name, so that a file still opens after its lab gains a metric. */
function readHistory(lab: Lab, columns: State, lastTick: number): HistoryRows {
  const rows = { start: 0, max: MAX_HISTORY_ROWS };
  const ticks = array(Float64Array, rows, { min: 0, max: lastTick }).read(columns, 'tick');
  if (ticks.some((tick, row) => !Number.isInteger(tick) || tick <= ticks[row - 1])) {
    refuseState('history', 'has steps that are not whole numbers in rising order');
  }
  const column = array(Float64Array, ticks.length, {
    min: -Infinity,
    max: Infinity,
    missing: true,
  });
  const values = lab.metrics.map(({ name }) =>
    Object.hasOwn(columns, name) ? column.read(columns, name) : undefined,
  );
  return Array.from(ticks, (tick, row) => [tick, ...values.map((each) => each?.[row] ?? NaN)]);
}

/** A pane's saved checkpoint, once its lab has accepted the state. */
export function readCheckpoint(
  lab: Lab,
  document: LabDocument,
  pane: Pane,
  { tick, editCount, state, history }: StoredCheckpoint,
): Checkpoint {
  const due = upTo(changesOf(pane), tick);
  const applied = due.slice(0, editCount);
  if (due[applied.length]?.tick < tick) {
    throw new InputError('editCount: it leaves out a change from before its step');
  }
  const params = paramsAfter(lab, pane.setup.params, applied);
  const world = lab.state.restore(originOf(document, params), tick, state);
  const known = lab.state.snapshot(world);
  const stray = Object.keys(state).find((name) => !Object.hasOwn(known, name));
  if (stray !== undefined) refuseState(stray, 'is no part of this lab');
  return {
    tick,
    editCount: applied.length,
    params,
    state,
    // A sample from before a change at this very step must be taken again.
    history: readHistory(lab, history, tick).filter(
      ([at]) => at < tick || applied.length === due.length,
    ),
  };
}
