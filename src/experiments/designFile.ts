import { InputError, quoted, within } from '../core/errors.ts';
import type { Lab, Params } from '../core/lab.ts';
import { SEED } from '../core/params/fields.ts';
import { type Field, fieldAt, fieldTree } from '../core/params/params.ts';
import { childPath } from '../core/params/paths.ts';
import { validate } from '../core/params/validate.ts';
import { isNumeric } from '../core/text/numbers.ts';
import { checkExperiment } from './check.ts';
import { checkTrialCount, type Experiment } from './design.ts';
import { Plan } from './plan.ts';
import { readTable, type Table } from './table.ts';
import { parseValue } from './values.ts';

const SEED_COLUMN = 'seed';

/**
 * Columns that only label the rows, such as pandas' row numbers. Any other unknown heading may be a
 * misspelt parameter, and is refused.
 */
const LABELS =
  /^(Unnamed: \d+|(remark|note|comment)s?|description|label|name|id|run|case|designRow)$/i;

/** The path that a heading names. Capitals do not count, where that leaves one reading. */
function pathOf(lab: Lab, params: Params, heading: string): string | undefined {
  // A sweep's own CSV puts `params.` before a parameter that has the name of another column.
  const path = heading.replace(/^params\./, '');
  if (fieldAt(lab, params, path)) return path;
  let field = fieldTree(lab, params);
  for (const key of path.split('.')) {
    const wanted = childPath(field.path, key).toLowerCase();
    const alike = field.children().filter((child) => child.path.toLowerCase() === wanted);
    if (alike.length !== 1) return undefined;
    [field] = alike;
  }
  return field.path;
}

function valueOf(table: Table, field: Field | undefined, cell: string): unknown {
  if (cell === '') throw new InputError('expected a value, found an empty cell');
  const { info } = field ?? {};
  const word = cell.toLowerCase();
  if (info?.control === 'choice') {
    // A model's choice among numbers holds them as text.
    const asNumber = isNumeric(cell) && String(table.number(cell));
    const choice =
      info.choices.find(({ value }) => value === cell || value === asNumber) ??
      info.choices.find(({ value, label }) =>
        [value, label].some((name) => name.toLowerCase() === word),
      );
    if (choice) return choice.value;
  }
  // Spreadsheets and R write TRUE, Python True, and a sampler 0 or 1.
  if (info?.control === 'toggle' && /^(true|false|1|0)$/.test(word)) return /^[t1]/.test(word);
  if (!isNumeric(cell)) return parseValue(cell);
  return table.number(cell, { integer: info?.control === 'number' && info.integer });
}

function expectedNames(lab: Lab, params: Params): string {
  const names = fieldTree(lab, params)
    .children()
    .map(({ path }) => path);
  return names.length > 0 ? `this lab's are ${names.join(', ')}` : 'this lab has none';
}

/**
 * The experiment with the cases of a CSV: a column for each path, and a row for each case. A `seed`
 * column gives each row its first seed. Throws an `InputError` that names the line of any case that
 * cannot run.
 */
export function withDesign(given: Experiment, text: string): Experiment {
  const { lab } = new Plan(given);
  const { params } = given.document.panes[0].setup;
  const isPath = (name: string): boolean => pathOf(lab, params, name) !== undefined;
  const isSeed = (name: string): boolean => name.toLowerCase() === SEED_COLUMN && !isPath(name);
  const isKnown = (name: string): boolean => isPath(name) || isSeed(name) || LABELS.test(name);
  // A title may well name a parameter, so a line that names nothing else is looked for first.
  const table =
    readTable(text, (names) => names.some(isPath) && names.every(isKnown)) ??
    readTable(text, (names) => names.some(isPath));
  if (!table) {
    throw new InputError(
      `expected a first line that names parameters; ${expectedNames(lab, params)}`,
    );
  }
  const unknown = table.columns.find((name) => !isKnown(name));
  if (unknown !== undefined) {
    throw new InputError(
      `the column ${quoted(unknown)} is not a parameter; ${expectedNames(lab, params)}`,
    );
  }
  if (table.rows.length === 0) throw new InputError('expected a row for each case, found none');
  checkTrialCount(table.rows.length * given.trials);

  const columns = table.columns.flatMap((name, at) => {
    const path = pathOf(lab, params, name);
    return path ? { path, at, field: fieldAt(lab, params, path) } : [];
  });
  const paths = columns.map(({ path }) => path);
  const rows = table.rows.map(({ line, cells }) =>
    columns.map(({ path, at, field }) =>
      within(`line ${line}, ${path}`, () => valueOf(table, field, cells[at])),
    ),
  );
  const seedAt = table.columns.findIndex(isSeed);
  const seeds =
    seedAt >= 0 &&
    table.rows.map(({ line, cells }) =>
      within(`line ${line}, seed`, () =>
        validate(SEED, table.number(cells[seedAt], { integer: true })),
      ),
    );
  const vary = given.vary.filter(({ path }) => !paths.includes(path));
  const experiment = { ...given, vary, design: { paths, rows, ...(seeds && { seeds }) } };

  const plan = new Plan(experiment);
  checkTrialCount(plan.rowCount);
  const casesARow = vary.reduce((product, { values }) => product * values.length, 1);
  table.rows.forEach(({ line }, row) => within(`line ${line}`, () => plan.paneOf(row * casesARow)));
  checkExperiment(experiment);
  return experiment;
}
