import { shallow } from 'zustand/shallow';
import type { LabDocument } from '../../../core/document/document.ts';
import type { Session } from '../../../core/run/session.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { type AppState, type LabSlot, tickOf } from '../../../store/store.ts';

export type Content = LabDocument | Experiment;
export type View = Pick<LabSlot, 'speed' | 'camera' | 'options'>;

/** Where a piece of work stands. */
export interface Position {
  readonly content: Content;
  readonly tick: number;
  readonly playing: boolean;
  readonly view?: View;
}

/** A piece of work as it stands in the page: in a lab, or on the experiment screen. */
export interface OpenWork extends Position {
  readonly id: string;
  readonly furthest?: number;
  /** What a link's replay has yet to be checked against. */
  readonly hashes?: readonly string[];
  /** Absent while its worlds do not stand at `tick`. */
  readonly session?: Session;
}

export function documentOf(content: Content): LabDocument {
  return 'document' in content ? content.document : content;
}

/** Ignores the view: the speed, the camera and the options. */
export function samePosition({ content, tick, playing }: Position, other?: Position): boolean {
  return content === other?.content && tick === other.tick && playing === other.playing;
}

/** Whether nothing was changed since. Restart makes a new document, but of the same parts. */
export function isUnchanged(content: Content, earlier?: Content): boolean {
  if (!earlier || 'document' in content || 'document' in earlier) return content === earlier;
  return (
    shallow(content.panes, earlier.panes) && shallow({ ...content, panes: earlier.panes }, earlier)
  );
}

function workInLab(slot: LabSlot): OpenWork {
  const { id, document, session, seek, playing, speed, camera, options } = slot;
  return {
    id,
    content: document,
    tick: tickOf(slot),
    playing,
    furthest: session.furthest,
    hashes: seek?.hashes,
    view: { speed, camera, options },
    session: seek ? undefined : session,
  };
}

export function openWorkOf({ labs, experiment: screen }: AppState): OpenWork[] {
  const inLabs = Object.values(labs).flatMap((slot) => (slot ? workInLab(slot) : []));
  if (!screen?.experiment) return inLabs;
  return [...inLabs, { id: screen.id, content: screen.experiment, tick: 0, playing: false }];
}

/** The work that a change of the store has put away, as it last stood. */
export function closedWork(state: AppState, before: AppState): OpenWork[] {
  const staying = openWorkOf(state).map(({ id }) => id);
  return openWorkOf(before)
    .filter(({ id }) => !staying.includes(id))
    .map(({ id, content, view }) => {
      // Its session has moved on to the new work; Undo or Redo knows the step that it had reached.
      const slot = state.labs[documentOf(content).lab];
      const undoPoint = [slot?.undo.at(-1), slot?.redo.at(-1)].find((each) => each?.id === id);
      const { tick = 0, furthest, hashes } = undoPoint ?? {};
      return { id, content, tick, furthest, hashes, playing: false, view };
    });
}
