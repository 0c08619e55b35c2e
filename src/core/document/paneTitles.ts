import type { Pane } from './document.ts';
import type { Lab, Params } from '../lab.ts';
import { withCommas } from '../text/numbers.ts';
import { type Field, fieldAt, fieldTree } from '../params/params.ts';
import { allSame, childOf, isList, valueAt } from '../params/paths.ts';
import { capitalised } from '../text/words.ts';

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

/** What tells an entry of a list from the others, such as the fire among a terrain's flows. */
function entryKind(list: unknown, entry: unknown): string | undefined {
  const kind = isList(list) && list.length > 1 ? childOf(entry, 'kind') : undefined;
  return typeof kind === 'string' ? kind : undefined;
}

/**
 * Adds a phrase to each pane's title for this field, or for the fields inside it, where the panes
 * differ.
 */
function compare(fields: readonly Field[], group: string, phrases: readonly string[][]): void {
  const [first] = fields;
  if (phrases[0].length > MOST_NAMED || allSame(fields.map(({ value }) => value))) return;

  const children = fields.map((field) => field.children());
  const paths = children.map((list) => list.map(({ path }) => path).join());
  const described = first.info || children[0].some((child) => child.info);
  if (children[0].length > 0 && described && allSame(paths)) {
    const inner = first.info?.control === 'group' ? first.info.label : group;
    const before = phrases[0].length;
    children[0].forEach(({ value }, at) =>
      compare(
        children.map((list) => list[at]),
        entryKind(first.value, value) ?? inner,
        phrases,
      ),
    );
    if (phrases[0].length > before) return;
  }
  if (first.info) fields.forEach((field, pane) => phrases[pane].push(describe(field, group)));
}

/** The step of the last edit that made a pane's parameters differ from another pane's. */
function partingStep({ setup, edits }: Pane, own: Params, all: readonly Params[]): number {
  const setsApart = ([path, value]: [string, unknown]): boolean =>
    value === valueAt(own, path) &&
    value !== valueAt(setup.params, path) &&
    all.some((other) => value !== valueAt(other, path));
  const parting = edits.findLast(
    (edit) => 'set' in edit && Object.entries(edit.set).some(setsApart),
  );
  return parting?.tick ?? 0;
}

/** The titles of the users' programs that a pane runs and some other pane does not. */
function ownPrograms(lab: Lab, own: Params, all: readonly Params[]): string[] {
  return [...new Set(lab.programs?.inUse(own))]
    .filter((name) => all.some((other) => !lab.programs?.inUse(other).includes(name)))
    .map((name) => fieldAt(lab, own, `programs.${name}`)?.info?.label ?? name);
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
    // After its first phrase, a title leaves out what most panes have in common.
    const named = phrases[index]
      .slice(0, MOST_NAMED)
      .filter(
        (phrase, at) =>
          at === 0 || 2 * phrases.filter((other) => other[at] === phrase).length <= panes.length,
      );
    if (phrases[index].length > MOST_NAMED) named.push('…');
    // A program inside a list, such as a flow, would otherwise go by the list's length.
    const programs = ownPrograms(lab, params[index], params);
    if (programs.some((title) => !named.includes(title))) named.splice(0, Infinity, ...programs);
    // The title names that step, since the pane ran with another value before it.
    const step = panes.length > 1 ? partingStep(pane, params[index], params) : 0;
    const since = step > 0 ? `step ${withCommas(step)}` : undefined;
    if (pane.name !== undefined) return since ? `${pane.name}, edited at ${since}` : pane.name;
    if (since && named.length > 0) named.push(`${named.pop()} from ${since}`);
    const past = pasts[index];
    if (pasts.some(({ byHand }) => byHand < past.byHand)) named.push('changed by hand');
    else if (named.length === 0 && pasts.some(({ edits }) => edits < past.edits))
      named.push('edited');
    const title = named.join(', ') || `pane ${index + 1}`;
    return capitalised(title);
  });
}
