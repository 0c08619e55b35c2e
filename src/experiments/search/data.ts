import { InputError, quoted, within } from '../../core/errors.ts';
import type { Lab } from '../../core/lab.ts';
import { isNumeric, withCommas } from '../../core/text/numbers.ts';
import { withUnit } from '../../core/text/words.ts';
import type { FitData } from '../study/study.ts';
import { readTable, type Table } from '../table.ts';

/** The data travel in files and links, and every trial is measured at each row. */
export const MOST_DATA_ROWS = 100_000;

const TICK_NAMES = ['tick', 'ticks', 'step', 'steps'];

/** What `emlab` writes beside the metrics. */
const OWN_COLUMNS = ['trial', 'seed', 'plan', 'pane', 'case'];

/** How spreadsheets, R and pandas write a value that is missing. */
const MISSING = /^(?:|na|n\/a|#n\/a|nan|null|none|[-–—])$/i;

/** A name without its capitals, spaces and punctuation. */
function bare(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

function isTick(name: string): boolean {
  return TICK_NAMES.includes(bare(name));
}

/** The metric that a column holds, by its name or by the label that the page shows. */
function metricOf({ metrics }: Lab, column: string): string | undefined {
  const alike = metrics.filter((each) =>
    [each.name, `metrics.${each.name}`, each.label, withUnit(each)]
      .map(bare)
      .includes(bare(column)),
  );
  return (alike.length === 1 ? alike[0] : alike.find(({ name }) => name === column))?.name;
}

function metricNames({ metrics }: Lab): string {
  return metrics.map(({ name }) => name).join(', ');
}

function readTick(table: Table, cell: string): number {
  const tick = table.number(cell, { integer: true });
  if (Number.isSafeInteger(tick) && tick >= 0) return tick;
  throw new InputError(`expected a whole number of steps from 0, found ${quoted(cell)}`);
}

/** Throws an `InputError` unless the data are whole and of this lab's metrics. */
export function checkData({ ticks, values }: FitData, lab: Lab): void {
  if (ticks.length === 0 || Object.keys(values).length === 0) {
    throw new InputError('there are no data to fit');
  }
  if (ticks.length > MOST_DATA_ROWS) {
    throw new InputError(`the data are over the limit of ${withCommas(MOST_DATA_ROWS)} rows`);
  }
  if (ticks.some((tick, at) => tick < ticks[at - 1])) {
    throw new InputError("the data's ticks must be in order");
  }
  for (const [name, column] of Object.entries(values)) {
    if (!lab.metrics.some((metric) => metric.name === name)) {
      throw new InputError(`the data's ${quoted(name)} is not one of ${metricNames(lab)}`);
    }
    if (column.length !== ticks.length) {
      throw new InputError(`the data's ${quoted(name)} needs a value or null for each tick`);
    }
    if (column.every((value) => value === null)) {
      throw new InputError(`the data's ${quoted(name)} has no values`);
    }
  }
}

/** The metric of each column that is to be fitted, by the column's place. */
function metricColumns({ columns, rows }: Table, tickAt: number, lab: Lab): Map<number, string> {
  const found = new Map<number, string>();
  for (const [at, column] of columns.entries()) {
    const metric = metricOf(lab, column);
    const isEmpty = rows.every(({ cells }) => MISSING.test(cells[at]));
    // Remarks and dates are passed over, but numbers under an unknown name may be a misspelt metric.
    const isAside = OWN_COLUMNS.includes(column) || !rows.some(({ cells }) => isNumeric(cells[at]));
    if (at === tickAt || isEmpty || (!metric && isAside)) continue;
    if (!metric) {
      throw new InputError(
        `the column ${quoted(column)} is not a metric; remove it, or name it one of ${metricNames(lab)}`,
      );
    }
    if ([...found.values()].includes(metric)) throw new InputError(`two columns hold ${metric}`);
    found.set(at, metric);
  }
  return found;
}

/** A CSV with `tick` and a column for each metric to fit. Its rows may be in any order. */
export function readFitData(text: string, lab: Lab): FitData {
  const table = readTable(text, (names) => names.length > 1 && names.some(isTick));
  if (!table) {
    throw new InputError(`expected a CSV whose header has tick and any of ${metricNames(lab)}`);
  }
  const { columns } = table;
  const tickAt = columns.includes('tick') ? columns.indexOf('tick') : columns.findIndex(isTick);
  const metrics = [...metricColumns(table, tickAt, lab)];
  const rows = table.rows.map(({ line, cells }) => {
    const read = <Value>(at: number, as: (cell: string) => Value): Value =>
      within(`line ${line}, ${columns[at]}`, () => as(cells[at]));
    return {
      tick: read(tickAt, (cell) => readTick(table, cell)),
      numbers: metrics.map(([at]) =>
        read(at, (cell) => (MISSING.test(cell) ? null : table.number(cell))),
      ),
    };
  });
  rows.sort((a, b) => a.tick - b.tick);
  // In the lab's order, so that the order of the columns changes nothing.
  const values = lab.metrics.flatMap(({ name }) => {
    const at = metrics.findIndex(([, metric]) => metric === name);
    return at < 0 ? [] : [[name, rows.map(({ numbers }) => numbers[at])] as const];
  });
  const data = { ticks: rows.map(({ tick }) => tick), values: Object.fromEntries(values) };
  checkData(data, lab);
  return data;
}
