import type { Lab, Metric, Params } from '../core/lab.ts';
import { type Field, fieldAt } from '../core/params/params.ts';
import { pathName } from '../core/params/pathNames.ts';
import { rounded } from '../core/text/numbers.ts';
import { type Axis, type Design, TICKS } from './design.ts';
import type { Plan } from './plan.ts';
import { formatValue } from './values.ts';

/** One way in which cases differ, in the order of `Plan.sizes`. */
export interface Factor {
  readonly label: string;
  readonly unit?: string;
  readonly size: number;
  /** A phrase that stands on its own, such as "Faulty" or "Robots 2". */
  level(index: number): string;
  /** Where its levels lie on an axis, if they are numbers. */
  readonly positions?: readonly number[];
}

/** One of a plan's or a lab's metrics, or else the time to finish. */
export function metricNamed({ metrics }: Pick<Plan, 'metrics'>, name: string): Metric {
  return metrics.find((metric) => metric.name === name) ?? TICKS;
}

export function unitOf(field: Field | undefined): string | undefined {
  return field?.info?.control === 'number' ? field.info.unit : undefined;
}

/** The most characters of a list or an object that a label shows. */
const LONGEST_VALUE = 32;

function axisFactor(lab: Lab, params: Params, { path, values }: Axis): Factor {
  const field = fieldAt(lab, params, path);
  const label = pathName(lab, params, path);
  const choices = field?.info?.control === 'choice' ? field.info.choices : [];
  function level(index: number): string {
    const text = formatValue(values[index]);
    const shown = text.length > LONGEST_VALUE ? `no. ${index + 1}` : text;
    return choices.find(({ value }) => value === values[index])?.label ?? `${label} ${shown}`;
  }
  const positions = values.every((value) => typeof value === 'number') ? values : undefined;
  return { label, unit: unitOf(field), size: values.length, level, positions };
}

/** A design of one column is an axis like any other, unless it repeats a value. */
function designFactor(lab: Lab, params: Params, { paths, rows }: Design): Factor {
  const columns = paths.map((path, at) =>
    axisFactor(lab, params, { path, values: rows.map((row) => row[at]) }),
  );
  const isAxis =
    columns.length === 1 && new Set(rows.map(([value]) => formatValue(value))).size === rows.length;
  if (isAxis) return columns[0];
  const level = (index: number): string =>
    `Row ${index + 1}: ${columns.map((column) => column.level(index)).join(', ')}`;
  return { label: 'Row of the design', size: rows.length, level };
}

export function factorsOf(plan: Plan): Factor[] {
  const { cases, caseLabel = 'Case', design, vary } = plan.experiment;
  const { params } = plan.paneOf(0).setup;
  const axes = vary.map((axis) => axisFactor(plan.lab, params, axis));
  if (design) axes.unshift(designFactor(plan.lab, params, design));
  if (cases.length === 0) return axes;
  const positions = cases[0].x === undefined ? undefined : cases.map(({ x = 0 }) => x);
  const level = (index: number): string => cases[index].name;
  return [{ label: caseLabel, size: cases.length, level, positions }, ...axes];
}

/** Gives each case a title, such as "Robots 2, Faulty". */
export function caseTitler(plan: Plan): (caseIndex: number) => string {
  const { points, lab, paths, experiment } = plan;
  if (points) {
    const names = paths.map((path) =>
      pathName(lab, experiment.document.panes[0].setup.params, path),
    );
    return (row) =>
      points
        .at(row)
        .values.map((value, at) => `${names[at]} ${rounded(value)}`)
        .join(', ');
  }
  const factors = factorsOf(plan);
  return (caseIndex) =>
    plan
      .levelsOf(caseIndex)
      .map((level, at) => factors[at].level(level))
      .join(', ') || 'All trials';
}
