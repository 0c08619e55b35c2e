import { shallow } from 'zustand/shallow';
import type { LabDocument } from '../../../core/document.ts';
import type { Session } from '../../../core/session.ts';
import type { Experiment } from '../../../experiments/design.ts';
import type { AppState } from '../../../store/store.ts';

export const EXPERIMENT_PLACE = 'experiment';

/** A piece of work as it stands in the page. */
export interface Piece {
  readonly id: string;
  /** Its lab's name, or `EXPERIMENT_PLACE`. */
  readonly place: string;
  readonly content: LabDocument | Experiment;
  readonly tick: number;
  readonly furthest?: number;
  readonly playing: boolean;
  /** Absent while its worlds do not stand at `tick`. */
  readonly session?: Session;
}

export function documentOf({ content }: Pick<Piece, 'content'>): LabDocument {
  return 'document' in content ? content.document : content;
}

export type Position = Pick<Piece, 'content' | 'tick' | 'playing'>;

export function standsAt({ content, tick, playing }: Piece, position?: Position): boolean {
  return content === position?.content && tick === position.tick && playing === position.playing;
}

/** Whether nothing was changed since. Restart makes a new document, but of the same parts. */
export function isStill(content: Piece['content'], earlier?: Piece['content']): boolean {
  if (!earlier || 'document' in content || 'document' in earlier) return content === earlier;
  return (
    shallow(content.panes, earlier.panes) && shallow({ ...content, panes: earlier.panes }, earlier)
  );
}

export function piecesOf({ labs, experiment: screen }: AppState): Piece[] {
  const pieces = Object.values(labs).flatMap((slot): Piece[] => {
    if (!slot) return [];
    const { id, document, session, seek, playing } = slot;
    const piece = {
      id,
      place: document.lab,
      content: document,
      playing,
      furthest: session.furthest,
    };
    return [seek ? { ...piece, tick: seek.target } : { ...piece, tick: session.tick, session }];
  });
  if (!screen?.experiment) return pieces;
  const { id, experiment } = screen;
  return [...pieces, { id, place: EXPERIMENT_PLACE, content: experiment, tick: 0, playing: false }];
}

/** The work that a change of the store has put away, as it last stood. */
export function piecesLeft(state: AppState, before: AppState): Piece[] {
  const staying = piecesOf(state).map(({ id }) => id);
  return piecesOf(before)
    .filter(({ id }) => !staying.includes(id))
    .map(({ id, place, content }) => {
      // Its session has moved on to the new work; Undo or Redo knows the step that it had reached.
      const slot = state.labs[place];
      const memento = [slot?.undo.at(-1), slot?.redo.at(-1)].find((each) => each?.id === id);
      const { tick = 0, furthest } = memento ?? {};
      return { id, place, content, tick, furthest, playing: false };
    });
}
