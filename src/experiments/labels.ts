import type { Lab, Metric, Params } from '../core/lab.ts';
import { type Field, fieldAt } from '../core/params.ts';
import { childOf, isList, valueAt } from '../core/paths.ts';
import { capitalised } from '../core/words.ts';
import { type Axis, metricChoices, TICKS } from './design.ts';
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

export function metricNamed(lab: Lab, name: string): Metric {
  return metricChoices(lab).find((metric) => metric.name === name) ?? TICKS;
}

/** A list's entry by its kind and number, or by as little as tells it from the others. */
function entryLabel(list: unknown, index: number, listName: string): string[] {
  const kinds = isList(list) ? list.map((entry) => childOf(entry, 'kind') ?? listName) : [];
  if (kinds.length === 1) return [];
  const kind = typeof kinds[index] === 'string' ? kinds[index] : listName;
  return [kinds.indexOf(kind) === kinds.lastIndexOf(kind) ? kind : `${kind} ${index + 1}`];
}

/** `elements.1.drone.speed` as "Swarm 2 drone speed". */
export function pathLabel(lab: Lab, params: Params, path: string): string {
  const keys = path.split('.');
  const words = keys.flatMap((key, depth) => {
    if (/^\d+$/.test(key)) {
      return entryLabel(
        valueAt(params, keys.slice(0, depth).join('.')),
        Number(key),
        keys[depth - 1],
      );
    }
    const field = fieldAt(lab, params, keys.slice(0, depth + 1).join('.'));
    return /^\d+$/.test(keys[depth + 1] ?? '') ? [] : (field?.info?.label ?? key);
  });
  const text = words.map((word, at) => (at > 0 ? word.toLowerCase() : word)).join(' ') || path;
  return capitalised(text);
}

export function unitOf(field: Field | undefined): string | undefined {
  return field?.info?.control === 'number' ? field.info.unit : undefined;
}

/** The most characters of a list or an object that a label shows. */
const LONGEST_VALUE = 32;

function axisFactor(lab: Lab, params: Params, { path, values }: Axis): Factor {
  const field = fieldAt(lab, params, path);
  const label = pathLabel(lab, params, path);
  const choices = field?.info?.control === 'choice' ? field.info.choices : [];
  function level(index: number): string {
    const text = formatValue(values[index]);
    const shown = text.length > LONGEST_VALUE ? `no. ${index + 1}` : text;
    return choices.find(({ value }) => value === values[index])?.label ?? `${label} ${shown}`;
  }
  const positions = values.every((value) => typeof value === 'number') ? values : undefined;
  return { label, unit: unitOf(field), size: values.length, level, positions };
}

export function factorsOf(plan: Plan): Factor[] {
  const { cases, caseLabel = 'Case', vary } = plan.experiment;
  const { params } = plan.paneOf(0).setup;
  const axes = vary.map((axis) => axisFactor(plan.lab, params, axis));
  if (cases.length === 0) return axes;
  const positions = cases[0].x === undefined ? undefined : cases.map(({ x = 0 }) => x);
  const level = (index: number): string => cases[index].name;
  return [{ label: caseLabel, size: cases.length, level, positions }, ...axes];
}

/** Gives each case a title, such as "Robots 2, Faulty". */
export function caseTitler(plan: Plan): (caseIndex: number) => string {
  const factors = factorsOf(plan);
  return (caseIndex) =>
    plan
      .levelsOf(caseIndex)
      .map((level, at) => factors[at].level(level))
      .join(', ') || 'All trials';
}
