import { readdressed } from '../core/document/addresses.ts';
import type { Params, Population } from '../core/lab.ts';
import { valueAt } from '../core/params/paths.ts';
import { useFrames } from '../store/frames.ts';
import { type LabSlot, tickOf, useSlot } from '../store/store.ts';
import { shownPane } from './panes.ts';

function populationAt({ session }: LabSlot, path: string): Population | undefined {
  return session.lab.populations?.find((population) => population.path === path);
}

/** A parameter of one pane: the value that it was given, and the one that its control shows. */
interface PaneValue {
  readonly given: unknown;
  readonly shown: unknown;
}

function paneValue(slot: LabSlot, pane: number, path: string): PaneValue {
  const given = valueAt(slot.params[pane], path);
  const population = populationAt(slot, path);
  const run = slot.session.runs[pane];
  if (!population) return { given, shown: given };
  // A finished pane keeps its result, so its world lacks any edits made after it finished.
  const isLeftBehind =
    run.outcome && (run.tick < tickOf(slot) || valueAt(run.world.params, path) !== given);
  return { given, shown: isLeftBehind ? given : population.living(run.world) };
}

/**
 * Translates a path of the first pane for another pane. There, the list entry may have another
 * index, or be absent.
 */
function pathsIn(params: Params, first: Params, path: string): string[] {
  const entryPath = /^.*\.\d+/.exec(path)?.[0] ?? '';
  const entry = valueAt(first, entryPath);
  if (entry === undefined || entry === valueAt(params, entryPath)) return [path];
  const moved = Object.keys(readdressed({ [entryPath]: entry }, first, params));
  return moved.map((own) => own + path.slice(entryPath.length));
}

/** The parameter in each pane that the side panel is set to, and that has it. */
function chosenValues(slot: LabSlot, path: string): PaneValue[] {
  if (slot.target !== undefined) return [paneValue(slot, slot.target, path)];
  return slot.params.flatMap((params, pane) =>
    pathsIn(params, slot.params[0], path).map((own) => paneValue(slot, pane, own)),
  );
}

/** Whether setting the parameter to this value would change nothing in any chosen pane. */
export function isAlready(slot: LabSlot, path: string, value: unknown): boolean {
  return chosenValues(slot, path).every(({ given, shown }) => given === value && shown === value);
}

/** Whether the parameter counts living agents. If so, the component renders with the readouts. */
export function useLiving(path: string): boolean {
  const living = useSlot((slot) => populationAt(slot, path) !== undefined);
  useFrames(({ readout }) => (living ? readout : 0));
  return living;
}

/** What a parameter's control shows: for a population, the living number. */
export function useShownValue(path: string): unknown {
  useLiving(path);
  return useSlot((slot) => paneValue(slot, shownPane(slot), path).shown);
}

/** Whether the side panel is set to all panes, and they disagree on this parameter. */
export function useMixed(path: string): boolean {
  useLiving(path);
  return useSlot((slot) => {
    const [first, ...others] = chosenValues(slot, path);
    return others.some(({ shown }) => shown !== first.shown);
  });
}
