// What a model says of how the page should show it: its speed, and the metrics on its chart.
import { Mistake } from '../errors.ts';
import { named, suggestion } from '../spelling.ts';
import type { Outline } from './outline.ts';

export function stepsPerSecondOf({ items, exports }: Outline): number | undefined {
  const id = exports.get('stepsPerSecond');
  if (!id || exports.has('lab')) return undefined;
  const item = items.find((each) => each.sort === 'constant' && each.id === id);
  const value = item?.sort === 'constant' && item.value;
  if (typeof value === 'number' && value >= 1) return value;
  throw new Mistake(id, 'Give a plain number, 1 or more: `export const stepsPerSecond = 10`.');
}

export function chartedOf({ items }: Outline, metrics: readonly string[]): string[] | undefined {
  const table = items.find((item) => item.sort === 'table' && item.id.name === 'charted');
  if (table?.sort !== 'table') return undefined;
  const { value } = table;
  const example = "List one or more of the metrics: `export const charted = ['sheep', 'wolves']`.";
  if (value.type !== 'ArrayExpression' || value.elements.length === 0)
    throw new Mistake(value, example);
  return value.elements.map((entry) => {
    if (entry?.type !== 'Literal' || typeof entry.value !== 'string')
      throw new Mistake(entry ?? value, example);
    const name = entry.value;
    if (metrics.includes(name)) return name;
    throw new Mistake(entry, `There is no metric ${named(name)}.${suggestion(name, metrics)}`);
  });
}
