import { strToU8 } from 'fflate';
import { readGrid } from '../../../src/elevation/readGrid.ts';

export const fileOf = (content, name = 'land') => ({
  name,
  bytes: typeof content === 'string' ? strToU8(content) : content,
});

export async function questionsOf(content, { name, answers } = {}) {
  return (await readGrid(fileOf(content, name), answers)).questions ?? [];
}

/** Reads as the terminal does: a question that is not answered takes its fallback. */
export async function read(content, { name, answers = {} } = {}) {
  const reading = await readGrid(fileOf(content, name), answers);
  if (!reading.questions) return { ...reading.grid, notes: reading.notes };
  const fallbacks = reading.questions.map(({ option, fallback }) => {
    if (fallback === undefined) throw new Error(`--${option} is needed`);
    return [option, fallback];
  });
  return read(content, { name, answers: { ...answers, ...Object.fromEntries(fallbacks) } });
}

export function rowsOf({ rows, columns, heights }) {
  return Array.from({ length: rows }, (_, row) => [
    ...heights.subarray(row * columns, (row + 1) * columns),
  ]);
}

export const readRows = async (content, options) => rowsOf(await read(content, options));

/** Uneven whole numbers from 0 to below `range`, in rows. */
export function land(rows, columns, range = 3000) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from(
      { length: columns },
      (_, column) => (row * row * 37 + column * column * 101 + row * column * 13 + 59) % range,
    ),
  );
}
