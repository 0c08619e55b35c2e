import { hashText } from '../core/maths/hash.ts';
import { isRecord } from '../core/params/paths.ts';
import type { ScenarioJson } from './format.ts';

/**
 * Sorts an object's names, so that a formatter may reorder them. Settings keep their order, which
 * matters.
 */
function inFixedOrder(name: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  const given = Object.entries(value).filter(([, member]) => member !== undefined);
  return name === 'set'
    ? given
    : Object.fromEntries(given.toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A hash of what decides a run, which catches a change by hand or by accident. It is not a signature.
 * Titles, names and colours are left out so that they may be changed, and assets are keyed by their hash.
 */
export function sealOf(file: ScenarioJson): string {
  const { lab, seed, programs, params, placements, events, edits, run } = file;
  const panes = file.panes?.map((pane) => ({ ...pane, name: undefined, color: undefined }));
  const unsealed = { ...run, seal: undefined };
  const sealed = { lab, seed, programs, params, placements, events, edits, panes, run: unsealed };
  return hashText(JSON.stringify(sealed, inFixedOrder));
}
