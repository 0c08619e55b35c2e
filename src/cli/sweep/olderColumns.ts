import type { TrialLines } from '../../experiments/csv.ts';
import { checkHeader } from './resultFiles.ts';
import type { Line } from './resultReader.ts';

/** A comma that has an even number of quotes after it, and so lies between cells. */
const SEPARATOR = /,(?=(?:[^"]*"[^"]*")*[^"]*$)/;

/**
 * Checks a file's header, and gives what brings its rows to the plan's columns. A file that was
 * written before its lab gained a metric gets an empty cell for that metric.
 */
export function rowUpgrader(header: Line, lines: TrialLines): (row: Line) => Line {
  const [given, wanted] = [header.text.split(SEPARATOR), lines.header.split(SEPARATOR)];
  const { metrics } = lines.plan.lab;
  const isNew = (column: string): boolean =>
    !given.includes(column) && metrics.some(({ name }) => name === column);
  const isOlder =
    given.length < wanted.length &&
    header.text === wanted.filter((column) => !isNew(column)).join();
  if (!isOlder) {
    checkHeader(header, lines);
    return (row) => row;
  }
  return (row) => {
    const cells = row.text.split(SEPARATOR);
    if (cells.length !== given.length) return row;
    return { ...row, text: wanted.map((column) => (isNew(column) ? '' : cells.shift())).join() };
  };
}
