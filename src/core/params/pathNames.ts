import type { Lab, Params } from '../lab.ts';
import { type Field, fieldAt, fieldTree } from './params.ts';
import { isList } from './paths.ts';
import { capitalised } from '../text/words.ts';

/**
 * A parameter in the panel's words: `elements.1.drone.speed` is "Swarm 2, drone speed". An entry
 * that `params` does not hold, such as the `-` that appends one, goes by the name of its list.
 */
export function pathName(lab: Lab, params: Params, path: string): string {
  const [, program] = /^(programs\.[^.]+)\.[^.]+$/.exec(path) ?? [];
  const [title, slider] = program
    ? [program, path].map((each) => fieldAt(lab, params, each)?.info?.label)
    : [];
  if (title && slider) return `${title}, ${slider.toLowerCase()}`;
  const phrases: string[] = [];
  let labels: string[] = [];
  let field: Field | undefined = fieldTree(lab, params);
  for (const key of path.split('.')) {
    const parent: Field | undefined = field;
    field = parent?.child(key);
    if (!/^(\d+|-)$/.test(key)) {
      const label = (field?.info?.label ?? key).toLowerCase();
      // "Land seed" and "Landform" already name their group.
      labels = label.startsWith(labels.join(' ')) ? [label] : [...labels, label];
      continue;
    }
    const entry = key === '-' ? undefined : parent?.entryName(Number(key));
    // "Swarm 2" makes the label "Elements" needless, but "x" does not replace "Start".
    const isCoordinate = isList(parent?.value) && typeof parent.value[0] === 'number';
    if (entry === undefined) phrases.push(labels.join(' '));
    else if (isCoordinate) phrases.push([...labels, entry].join(' '));
    else phrases.push(entry);
    labels = [];
  }
  return capitalised([...phrases, labels.join(' ')].filter(Boolean).join(', '));
}

/** A message of the form "pane 2: flows.0.row: expected…", with its path in the panel's words. */
export function withPathNames(lab: Lab, params: Params, message: string): string {
  const table = fieldTree(lab, params);
  const parts = message.split(': ');
  const at = parts
    .slice(0, -1)
    .findIndex((part) => /^[\w.-]+$/.test(part) && table.child(part.split('.')[0]));
  return capitalised(
    at < 0 ? message : parts.with(at, pathName(lab, params, parts[at])).join(': '),
  );
}
