// A student's work on a lesson is kept apart from the document, so that no link gives it away, and
// so that it is still there when the same lesson is opened again.
import * as z from 'zod';
import { hashText } from '../../core/maths/hash.ts';
import {
  type Lesson,
  type Response,
  SETUP,
  SHEET,
  type Sheet,
  type Step,
} from '../../lessons/lesson.ts';
import { KEPT_ANSWERS } from '../files/autosave/webStorage.ts';
import { Kept } from './kept.ts';

const PLACE = z.object({
  step: z.string().optional(),
  /** Each set-up's world as the student left it, by the id of the step that has the set-up. */
  runs: z.array(z.tuple([z.string(), SETUP])),
});

export const BLANK_SHEET: Sheet = { name: '', responses: [] };

export class Notebook {
  readonly sheet: Kept<Sheet>;
  /** Apart from the answers, so that a large world cannot take their room. */
  readonly place: Kept<z.infer<typeof PLACE>>;
  /** A teacher's trial, which is stored nowhere. */
  readonly isPreview: boolean;
  /** The sheet as it was last handed in. */
  handedIn?: Sheet;

  constructor(key?: string) {
    this.sheet = new Kept(key && `${key}:answers`, SHEET, BLANK_SHEET);
    this.place = new Kept(key && `${key}:place`, PLACE, { runs: [] });
    this.isPreview = key === undefined;
  }

  respond({ id }: Step, changes: Partial<Response>): void {
    this.sheet.update(({ name, responses }) => {
      const earlier = responses.find(({ step }) => step === id);
      // Another tab may have fixed the prediction that this one still shows as open.
      if (earlier?.fixed && 'answer' in changes) return { name, responses };
      const response = { ...earlier, ...changes, step: id, savedAt: Date.now() };
      return { name, responses: [...responses.filter((each) => each !== earlier), response] };
    });
  }
}

const notebooks = new Map<string, Notebook>();

/** A lesson keeps its answers when its text is corrected. With a new title it is another lesson. */
export function notebookFor(lab: string, { id, title }: Lesson): Notebook {
  const key = KEPT_ANSWERS + hashText(JSON.stringify([lab, id, title]));
  const notebook = notebooks.get(key) ?? new Notebook(key);
  notebooks.set(key, notebook);
  return notebook;
}

addEventListener('beforeunload', (event) => {
  const wouldBeLost = ({ sheet, handedIn }: Notebook): boolean =>
    !sheet.use.getState().isStored && sheet.value !== handedIn;
  if ([...notebooks.values()].some(wouldBeLost)) event.preventDefault();
});
