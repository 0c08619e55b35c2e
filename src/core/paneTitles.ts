import type { Pane } from './document.ts';
import type { Lab, Params } from './lab.ts';
import { withCommas } from './numbers.ts';
import { type Field, fieldTree } from './params.ts';
import { isList } from './paths.ts';
import { capitalised } from './words.ts';

/** Differences named in a title; more would not fit above a pane. */
const MOST_NAMED = 3;

function describe({ info, value, path }: Field, group: string): string {
  const label = `${group} ${info?.label ?? path}`.trim().toLowerCase();
  if (info?.control === 'choice') {
    return info.choices.find((choice) => choice.value === value)?.label ?? label;
  }
  if (typeof value === 'number') return `${label} ${withCommas(value)}`;
  if (typeof value === 'string') return `${label} ${value}`;
  return isList(value) ? `${label}: ${value.length}` : `own ${label}`;
}

/** Adds to each pane's phrases how it differs in this one field, as deep as the panes agree. */
function compare(fields: readonly Field[], group: string, phrases: readonly string[][]): void {
  const [first] = fields;
  if (phrases[0].length > MOST_NAMED || fields.every(({ value }) => value === first.value)) return;
  const text = JSON.stringify(first.value);
  if (fields.every(({ value }) => JSON.stringify(value) === text)) return;

  const children = fields.map((field) => field.children());
  const paths = children.map((list) => list.map(({ path }) => path).join());
  const described = first.info || children[0].some((child) => child.info);
  if (children[0].length > 0 && described && paths.every((each) => each === paths[0])) {
    const inner = first.info?.control === 'group' ? first.info.label : group;
    const before = phrases[0].length;
    children[0].forEach((_, at) =>
      compare(
        children.map((list) => list[at]),
        inner,
        phrases,
      ),
    );
    if (phrases[0].length > before) return;
  }
  if (first.info) fields.forEach((field, pane) => phrases[pane].push(describe(field, group)));
}

/** Each pane's name, or else how it differs from the rest. `params` are the panes' current ones. */
export function paneTitles(lab: Lab, panes: readonly Pane[], params: readonly Params[]): string[] {
  const phrases = panes.map((): string[] => []);
  compare(
    params.map((each) => fieldTree(lab, each)),
    '',
    phrases,
  );

  const pasts = panes.map(({ setup, edits }) => ({
    byHand: setup.placements.length + edits.filter((edit) => 'act' in edit).length,
    edits: edits.length,
  }));
  return panes.map((pane, index) => {
    const named = phrases[index].slice(0, MOST_NAMED);
    if (phrases[index].length > MOST_NAMED) named.push('…');
    const past = pasts[index];
    if (pasts.some(({ byHand }) => byHand < past.byHand)) named.push('changed by hand');
    else if (named.length === 0 && pasts.some(({ edits }) => edits < past.edits))
      named.push('edited');
    const title = named.join(', ') || `pane ${index + 1}`;
    return pane.name ?? capitalised(title);
  });
}
