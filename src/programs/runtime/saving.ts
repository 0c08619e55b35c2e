// An instance as a `State`. How a column is written depends on its values and not on its inferred
// type, so that a better checker still reads old files.
import type { State, StateArray } from '../../core/state/state.ts';
import { MAX_AGENTS, MEMORY } from '../limits.ts';
import { BOOLEAN, NUMBER, plain, TEXT, UNDEFINED } from '../types.ts';
import type { Compiled } from './blueprint.ts';
import { ANY_NUMBER, Decoder, Encoder } from './encoding.ts';
import { dropDead } from './heap.ts';
import type { Kind } from './kind.ts';
import type { Machine } from './machine.ts';
import type { SavedParts } from './savedParts.ts';
import { CodedColumn, type Column } from './table.ts';

const REASON = plain(TEXT | UNDEFINED);

/** The column as one array, if it holds only numbers or only booleans. */
function packed(column: Column, rows: number): StateArray | undefined {
  if (column instanceof CodedColumn) return undefined;
  const { values } = column;
  if (!Array.isArray(values)) return values.subarray(0, rows);
  const used = values.slice(0, rows);
  if (used.every((value) => typeof value === 'boolean')) return Uint8Array.from(used, Number);
  return used.every((value) => typeof value === 'number') ? Float64Array.from(used) : undefined;
}

export function save(machine: Machine, compiled: Compiled, prefix: string): State {
  dropDead(machine, compiled);
  const state: Record<string, number | StateArray> = {};
  const encoder = new Encoder(machine);
  encoder.write(machine.stopped, REASON);
  compiled
    .getVariables()
    .forEach((value, index) => encoder.write(value, machine.blueprint.variables[index]));
  if (!machine.blueprint.host) state[`${prefix}nextId`] = machine.census.nextId;
  machine.tables.forEach(({ columns, rows }, owner) => {
    const kind = machine.kindOf(owner);
    if (kind) {
      kind.workOutHeadings();
      kind.workOutPlaces();
      for (const name of ['id', 'x', 'y', 'heading'] as const)
        state[`${prefix}${owner}.${name}`] = kind[name].subarray(0, rows);
      state[`${prefix}${owner}.alive`] = new Uint8Array(rows).map((_, row) =>
        Number(kind.isAlive(row)),
      );
    }
    if (rows === 0) return;
    columns.forEach((column, index) => {
      const array = column.type.shape?.kind === 'handle' ? undefined : packed(column, rows);
      if (array)
        state[`${prefix}${owner}.${array instanceof Uint8Array ? 'flags' : 'numbers'}${index}`] =
          array;
      else for (let row = 0; row < rows; row++) encoder.write(column.get(row), column.type);
    });
  });
  return { ...state, ...encoder.finish(prefix) };
}

function loadKind({ census, grid }: Machine, kind: Kind, state: SavedParts, prefix: string): void {
  const alive = state.array(`${prefix}alive`, Uint8Array, { max: 1 });
  const { length } = alive;
  const living = alive.reduce((sum, flag) => sum + flag, 0);
  census.living += living;
  census.slots += living * kind.slotsEach;
  if (
    census.living > MAX_AGENTS ||
    census.slots > MEMORY.fields ||
    (length - living) * kind.slotsEach > MEMORY.world
  ) {
    state.refuse(`${prefix}alive`, 'holds more agents than a model can have');
  }
  kind.reserve(length);
  const ends = { id: census.nextId, x: grid.width, y: grid.height, heading: 360 };
  for (const name of ['id', 'x', 'y', 'heading'] as const) {
    const values = state.array(prefix + name, Float64Array, { length, min: 0, max: ends[name] });
    if (values.includes(ends[name]))
      state.refuse(prefix + name, `holds ${ends[name]}, which is just too high`);
    kind[name].set(values);
  }
  for (let row = 0; row < length; row++) {
    const id = kind.id[row];
    if (!Number.isInteger(id) || id <= kind.id[row - 1])
      state.refuse(`${prefix}id`, 'is not in order of birth');
  }
  kind.settleIn(alive);
}

function loadColumn(
  column: Column,
  rows: number,
  state: SavedParts,
  [numbers, flags]: string[],
  decoder: Decoder,
): void {
  if (column.type.plain & NUMBER && state.has(numbers)) {
    state
      .array(numbers, Float64Array, { ...ANY_NUMBER, length: rows })
      .forEach((value, row) => column.set(row, value));
  } else if (column.type.plain & BOOLEAN && state.has(flags)) {
    state
      .array(flags, Uint8Array, { max: 1, length: rows })
      .forEach((flag, row) => column.set(row, flag === 1));
  } else for (let row = 0; row < rows; row++) column.set(row, decoder.read(column.type));
}

/** The tables of a lab's types and of the grid must have their rows already. */
export function load(machine: Machine, compiled: Compiled, state: SavedParts): void {
  if (!machine.blueprint.host) machine.census.nextId = state.counter('nextId', { max: 1e15 });
  machine.kinds.forEach((kind, index) => loadKind(machine, kind, state, `${index + 1}.`));
  const decoder = new Decoder(machine, state);
  const reason = decoder.read(REASON);
  machine.stopped = typeof reason === 'string' ? reason : undefined;
  compiled.setVariables(machine.blueprint.variables.map((type) => decoder.read(type)));
  machine.tables.forEach(({ columns, rows }, owner) =>
    columns.forEach((column, index) => {
      const names = ['numbers', 'flags'].map((sort) => `${owner}.${sort}${index}`);
      loadColumn(column, rows, state, names, decoder);
    }),
  );
  decoder.finish();
  state.finish();
}
