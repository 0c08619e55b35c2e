import { rounded, withCommas } from '../../../../core/text/numbers.ts';
import { labelOf } from '../../../../core/text/words.ts';
import type { OwnerInfo } from '../../../../programs/program.ts';
import { gridOf, kindsOf, type ModelWorld } from '../../model/world.ts';
import { type Field, fieldsOf } from '../fields.ts';
import { inWords } from '../legend/entries.ts';

/** The most fields of one owner, and the most texts of one field, that are read out. */
const MOST_SAID = 4;

function fieldInWords({ name, type, read }: Field, handles: Iterable<number>): string | undefined {
  const tallies = new Map<unknown, number>();
  let [count, sum, low, high] = [0, 0, Infinity, -Infinity];
  for (const handle of handles) {
    const value = read(handle);
    if (typeof value === 'string') tallies.set(value, (tallies.get(value) ?? 0) + 1);
    if (typeof value !== 'number' && typeof value !== 'boolean') continue;
    const number = Number(value);
    [count, sum, low, high] = [
      count + 1,
      sum + number,
      Math.min(low, number),
      Math.max(high, number),
    ];
  }
  if (type === 'string') {
    const commonest = [...tallies]
      .toSorted(([, one], [, other]) => other - one)
      .slice(0, MOST_SAID);
    return commonest.map(([text, tally]) => `${withCommas(tally)} ${String(text)}`).join(', ');
  }
  if (count === 0) return undefined;
  if (type === 'boolean') return `${withCommas(sum)} ${inWords(name)}`;
  if (low === high) return `${inWords(name)} ${rounded(low)} in all`;
  return `${inWords(name)} from ${rounded(low)} to ${rounded(high)}, ${rounded(sum / count)} on average`;
}

function fieldsInWords(
  world: ModelWorld,
  owner: OwnerInfo,
  handles: () => Iterable<number>,
): string {
  const fields = fieldsOf(world, owner).slice(0, MOST_SAID);
  const phrases = fields.flatMap((field) => fieldInWords(field, handles()) || []);
  return phrases.length > 0 ? `: ${phrases.join('; ')}.` : '.';
}

export function summarise(world: ModelWorld): string {
  const { program, instance } = world;
  const { width, height, wrap } = instance.grid;
  const cells = fieldsInWords(world, gridOf(program), () => Array(width * height).keys());
  const kinds = kindsOf(program).map((kind) => {
    const { handles } = instance.crowd(kind.name);
    return `${labelOf(kind.name)}, ${withCommas(handles.length)}${fieldsInWords(world, kind, () => handles)}`;
  });
  const metrics = Object.entries(instance.measure(() => undefined)).map(
    ([name, value]) => `${labelOf(name)}: ${Number.isNaN(value) ? 'no value' : rounded(value)}.`,
  );
  const grid = `A grid of ${width} by ${height} cells${wrap ? ' that wraps round' : ''}${cells}`;
  return [grid, ...kinds, ...metrics].join(' ');
}

/** The first metric on the chart, or else the size of the first kind. */
export function badge({ program, instance }: ModelWorld): string {
  const metric = program.charted?.[0] ?? program.metrics.at(0);
  if (metric) return `${inWords(metric)} ${rounded(instance.measure(() => undefined)[metric])}`;
  const kind = kindsOf(program).at(0);
  return kind
    ? `${inWords(kind.name)} ${withCommas(instance.crowd(kind.name).handles.length)}`
    : '';
}
