import { InputError, within } from './errors.ts';
import type { Assets, Lab, Origin, Params } from './lab.ts';
import { MAX_BYTES, MAX_PANES, MEGABYTE } from './limits.ts';
import { applySettings, defaultParams, restartPath } from './params.ts';
import type { Settings } from './paths.ts';
import { validate } from './validate.ts';

/** New parameter values, or one of the lab's actions. */
export type Change<Action = unknown> = { readonly set: Settings } | { readonly act: Action };

/** A change made once the world had taken `tick` steps. The state at that step includes it. */
export type Edit = Change & { readonly tick: number };

export interface Setup {
  readonly params: Params;
  /** Actions taken straight after `create`. */
  readonly placements: readonly unknown[];
}

export interface Pane {
  /** Without one, a pane is titled by how it differs from the others. */
  readonly name?: string;
  readonly setup: Setup;
  /** In the order made, so their ticks never fall. */
  readonly edits: readonly Edit[];
}

/** Everything that a run follows from. It is immutable, and can be sent to a worker. */
export interface LabDocument {
  readonly lab: string;
  readonly title: string;
  /** What to watch and try. */
  readonly description: string;
  readonly seed: number;
  /** Steps a second that suit it in the page, if not its lab's normal speed. */
  readonly speed?: number;
  readonly panes: readonly Pane[];
  readonly assets: Assets;
}

export function newPane(params: Params): Pane {
  return { setup: { params, placements: [] }, edits: [] };
}

export function newDocument(lab: Lab, seed: number, params = defaultParams(lab)): LabDocument {
  const panes = [newPane(params)];
  return { lab: lab.name, title: lab.title, description: '', seed, panes, assets: {} };
}

export function originOf({ seed, assets }: LabDocument, params: Params): Origin {
  return { params, seed, assets };
}

export function editsUpTo(pane: Pane, tick: number): readonly Edit[] {
  return pane.edits.filter((edit) => edit.tick <= tick);
}

/** The pane's parameters once its edits up to `tick` are made. */
export function paramsAt(lab: Lab, pane: Pane, tick: number): Params {
  return editsUpTo(pane, tick).reduce(
    (params, edit) => ('set' in edit ? applySettings(lab, params, edit.set) : params),
    pane.setup.params,
  );
}

/** A pane with no edits that starts from the parameters and placements it had at `tick`. */
export function foldPane(
  lab: Lab,
  pane: Pane,
  tick: number,
  params = paramsAt(lab, pane, tick),
): Pane {
  if (pane.edits.length === 0 && params === pane.setup.params) return pane;
  const placed = editsUpTo(pane, tick).flatMap((edit) =>
    'act' in edit && lab.isPlacement(edit.act) ? [edit.act] : [],
  );
  return {
    ...pane,
    setup: { params, placements: [...pane.setup.placements, ...placed] },
    edits: [],
  };
}

/** As `restarted`, for a document that has no session. */
export function foldDocument(lab: Lab, document: LabDocument, tick: number): LabDocument {
  return { ...document, panes: document.panes.map((pane) => foldPane(lab, pane, tick)) };
}

/** Refuses panes with these parameters, one set each, before any world is made for them. */
export function checkPanes(lab: Lab, document: LabDocument, params: readonly Params[]): void {
  if (params.length > MAX_PANES) throw new InputError(`the limit is ${MAX_PANES} panes`);
  let bytes = 0;
  for (const each of params) {
    const origin = originOf(document, each);
    const absent = lab.assetsUsed?.(each).find((key) => !Object.hasOwn(document.assets, key));
    if (absent !== undefined) throw new InputError(`the data "${absent}" is not in this file`);
    lab.check?.(origin);
    bytes += lab.stateBytes(origin);
  }
  if (bytes > MAX_BYTES) {
    throw new InputError(
      `the state of all panes would take ${Math.ceil(bytes / MEGABYTE)} MB, over the limit of ${MAX_BYTES / MEGABYTE} MB`,
    );
  }
}

/** Checks a document from outside, edits included, and fills in its defaults. */
export function checkDocument(lab: Lab, document: LabDocument): LabDocument {
  const largest: Params[] = [];
  const bytesOf = (params: Params): number => lab.stateBytes(originOf(document, params));

  function checkPane(pane: Pane, index: number): Pane {
    const start = validate(lab.params, pane.setup.params, 'params');
    checkPanes(lab, document, [start]);
    largest[index] = start;
    const placements = pane.setup.placements.map((action, at) =>
      validate(lab.actions, action, `placements.${at}`),
    );
    let params = start;
    const edits = pane.edits.map((edit, at) =>
      within(`edits.${at}`, (): Edit => {
        if (at > 0 && edit.tick < pane.edits[at - 1].tick) {
          throw new InputError('its step comes before that of the edit above it');
        }
        if ('act' in edit) return { tick: edit.tick, act: validate(lab.actions, edit.act, 'act') };
        const fixed = restartPath(lab, params, edit.set);
        if (fixed) throw new InputError(`${fixed} cannot change during a run`);
        params = applySettings(lab, params, edit.set);
        checkPanes(lab, document, [params]);
        if (bytesOf(params) > bytesOf(largest[index])) largest[index] = params;
        return edit;
      }),
    );
    return { ...pane, setup: { params: start, placements }, edits };
  }

  const panes = document.panes.map((pane, index, all) =>
    all.length > 1
      ? within(`panes.${index}`, () => checkPane(pane, index))
      : checkPane(pane, index),
  );
  checkPanes(lab, document, largest);
  return { ...document, panes };
}
