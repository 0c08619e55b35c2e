import type { Change, Edit } from './change.ts';
import { InputError, within } from '../errors.ts';
import type { Assets, Lab, Origin, Params } from '../lab.ts';
import { BYTE_LIMIT, MAX_BYTES, MAX_PANES, MEGABYTE } from '../limits.ts';
import { applySettings, defaultParams, restartPath } from '../params/params.ts';
import type { Settings } from '../params/paths.ts';
import { validate } from '../params/validate.ts';

export type { Change, Edit };

export interface Setup {
  readonly params: Params;
  /** Actions taken straight after `create`. */
  readonly placements: readonly unknown[];
}

export interface Pane {
  /** A pane with no name is titled by how it differs from the others. */
  readonly name?: string;
  /** Its place in the palette, where that is not its place among the panes. */
  readonly color?: number;
  readonly setup: Setup;
  /** What the scenario schedules, in order of step. Every run of the pane has them. */
  readonly events: readonly Edit[];
  /** What the user did in this run, in order of step. */
  readonly edits: readonly Edit[];
}

/** The source of each user's program, by the name that parameters use for it. */
export type Programs = Readonly<Record<string, string>>;

/** Everything that decides a run. It is immutable, and can be sent to a worker. */
export interface LabDocument {
  readonly lab: string;
  readonly title: string;
  /** What to watch and try. */
  readonly description: string;
  readonly seed: number;
  /** Steps a second in the page, if not the lab's normal speed. */
  readonly speed?: number;
  readonly programs?: Programs;
  readonly panes: readonly Pane[];
  readonly assets: Assets;
}

export function newPane(params: Params): Pane {
  return { setup: { params, placements: [] }, events: [], edits: [] };
}

export function newDocument(lab: Lab, seed: number, params = defaultParams(lab)): LabDocument {
  const panes = [newPane(params)];
  const programs = lab.programs && { programs: lab.programs.sources };
  return { lab: lab.name, title: lab.title, description: '', seed, ...programs, panes, assets: {} };
}

export function originOf({ seed, assets }: LabDocument, params: Params): Origin {
  return { params, seed, assets };
}

export function upTo(changes: readonly Edit[], tick: number): readonly Edit[] {
  return changes.filter((change) => change.tick <= tick);
}

const merged = new WeakMap<Pane, readonly Edit[]>();

/** The pane's events and edits in the order that they happen. At one step, events come first. */
export function changesOf(pane: Pane): readonly Edit[] {
  if (pane.events.length === 0) return pane.edits;
  const changes =
    merged.get(pane) ?? [...pane.events, ...pane.edits].toSorted((a, b) => a.tick - b.tick);
  merged.set(pane, changes);
  return changes;
}

/** How many changes two panes have in common at the start, and the step at which they then part. */
export function partingOf(first: Pane, second: Pane): { shared: number; tick: number } {
  const [a, b] = [changesOf(first), changesOf(second)];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return { shared, tick: Math.min(a[shared]?.tick ?? Infinity, b[shared]?.tick ?? Infinity) };
}

/** Only the step and the change itself, which is what stored hashes of a run's past cover. */
export function withoutMarks(edit: Edit): Edit {
  return 'set' in edit ? { tick: edit.tick, set: edit.set } : { tick: edit.tick, act: edit.act };
}

/** The change with only the settings that pass `test`. An action stays as it is. */
export function keepingSettings(edit: Edit, test: (setting: [string, unknown]) => boolean): Edit {
  if ('act' in edit) return edit;
  return { ...edit, set: Object.fromEntries(Object.entries(edit.set).filter(test)) };
}

export function paramsAfter(lab: Lab, start: Params, changes: readonly Change[]): Params {
  return changes.reduce(
    (params, change) => ('set' in change ? applySettings(lab, params, change.set) : params),
    start,
  );
}

/** Every set of parameters that a pane has in its life, in order. */
export function paramsOver(lab: Lab, pane: Pane): Params[] {
  const all = [pane.setup.params];
  for (const change of changesOf(pane)) {
    if ('set' in change) all.push(applySettings(lab, all[all.length - 1], change.set));
  }
  return all;
}

/** Refuses panes with these parameters, one set each, before any world is made for them. */
export function checkPanes(lab: Lab, document: LabDocument, params: readonly Params[]): void {
  if (params.length > MAX_PANES) throw new InputError(`the limit is ${MAX_PANES} panes`);
  let bytes = 0;
  for (const each of params) {
    const origin = originOf(document, each);
    const absent = lab.files.assetsUsed?.(each).find((key) => !Object.hasOwn(document.assets, key));
    if (absent !== undefined) throw new InputError(`the data "${absent}" is not in this file`);
    lab.check?.(origin);
    bytes += lab.state.bytes(origin);
  }
  checkStateBytes(bytes);
}

export function checkStateBytes(bytes: number): void {
  if (bytes > MAX_BYTES) {
    throw new InputError(
      `the state of all panes would take ${Math.ceil(bytes / MEGABYTE)} MB, over the ${BYTE_LIMIT}`,
    );
  }
}

/** The parameters after settings made during a run, or an `InputError`. */
export function checkSettings(
  lab: Lab,
  document: LabDocument,
  before: Params,
  settings: Settings,
): Params {
  const fixed = restartPath(lab, before, settings);
  if (fixed) throw new InputError(`${fixed} cannot change during a run`);
  const params = applySettings(lab, before, settings);
  checkPanes(lab, document, [params]);
  return params;
}

/** Checks a document from outside, with its events and edits, and fills in its defaults. */
export function checkDocument(lab: Lab, document: LabDocument): LabDocument {
  const largest: Params[] = [];
  const bytesOf = (params: Params): number => lab.state.bytes(originOf(document, params));

  function checkPane(pane: Pane, index: number): Pane {
    const start = validate(lab.params, pane.setup.params, 'params');
    checkPanes(lab, document, [start]);
    const placements = pane.setup.placements.map((action, at) =>
      validate(lab.actions.schema, action, `placements.${at}`),
    );
    const places = new Map<Edit, string>();
    const checkList = (name: 'events' | 'edits'): Edit[] =>
      pane[name].map((change, at, list) =>
        within(`${name}.${at}`, () => {
          if (at > 0 && change.tick < list[at - 1].tick) {
            throw new InputError('its step comes before that of the one above it');
          }
          const checked =
            'act' in change
              ? { ...change, act: validate(lab.actions.schema, change.act, 'act') }
              : change;
          places.set(checked, `${name}.${at}`);
          return checked;
        }),
      );
    const setup = { params: start, placements };
    const checked = { ...pane, setup, events: checkList('events'), edits: checkList('edits') };

    let [params, mostBytes] = [start, bytesOf(start)];
    largest[index] = start;
    for (const change of changesOf(checked)) {
      if ('act' in change) continue;
      const place = places.get(change) ?? '';
      params = within(place, () => checkSettings(lab, document, params, change.set));
      const bytes = bytesOf(params);
      if (bytes > mostBytes) [largest[index], mostBytes] = [params, bytes];
    }
    return checked;
  }

  const panes = document.panes.map((pane, index, all) =>
    all.length > 1
      ? within(`panes.${index}`, () => checkPane(pane, index))
      : checkPane(pane, index),
  );
  checkPanes(lab, document, largest);
  return { ...document, panes };
}
