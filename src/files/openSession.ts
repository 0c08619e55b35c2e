// Opening a file or a place from a script, where nobody can be asked.
import { InputError, quoted } from '../core/errors.ts';
import { SEED } from '../core/params/fields.ts';
import type { InputFile, Question } from '../core/formats.ts';
import type { Settings } from '../core/params/paths.ts';
import { startedWith } from '../core/document/restart.ts';
import { type SavedRun, Session } from '../core/run/session.ts';
import { validate } from '../core/params/validate.ts';
import type { Experiment } from '../experiments/design.ts';
import { labOf } from '../labs/models.ts';
import { answersTo, openWithDefaults, readerOptions } from './open.ts';
import { fetchPlace, type PlaceOptions } from './openPlace.ts';

export interface OpenFileOptions {
  /** What the file may not say, by the names of the command's options, such as `cell-size`. */
  readonly answers?: Readonly<Record<string, string | number>>;
  /** Other starting values, by path, as `--set` gives them. Not for a saved run. */
  readonly set?: Settings;
  /** For a file that has no seed. It is 1 unless given. */
  readonly seed?: number;
}

export interface OpenedFile {
  /** At the step where the file stands. For an experiment, the scenario that it varies. */
  readonly session: Session;
  /** What was assumed or changed on the way. */
  readonly notes: readonly string[];
  readonly experiment?: Experiment;
}

/** The file can be read in more than one way. Open it again with answers to these questions. */
export class QuestionError extends InputError {
  constructor(readonly questions: readonly Question[]) {
    const asked = questions.map(
      (each) => `${each.prompt} Say so in answers, as ${quoted(each.option)}: ${answersTo(each)}`,
    );
    super(asked.join('\n'));
  }
}

function checkedAnswers(given: OpenFileOptions['answers'] = {}): Record<string, string> {
  const known = ['lab', ...readerOptions().keys()];
  const odd = Object.keys(given).find((option) => !known.includes(option));
  if (odd) throw new InputError(`unknown answer ${quoted(odd)}; expected ${known.join(', ')}`);
  return Object.fromEntries(Object.entries(given).map(([option, value]) => [option, `${value}`]));
}

function withSettings(saved: SavedRun, set: Settings): SavedRun {
  if (saved.tick > 0 || saved.checkpoints) {
    throw new InputError('set gives starting values, but this file is a saved run');
  }
  const lab = labOf(saved.document);
  return { document: startedWith(lab, saved.document, set), tick: 0 };
}

/** Any file that the page opens, told apart by its content. */
export async function openFile(
  file: InputFile,
  options: OpenFileOptions = {},
): Promise<OpenedFile> {
  const notes: string[] = [];
  const given = {
    answers: checkedAnswers(options.answers),
    freshSeed: validate(SEED, options.seed ?? 1, 'seed'),
  };
  const work = await openWithDefaults(file, given, ({ option, fallback, prompt }) =>
    notes.push(`Took the default, ${option} ${fallback}, for: ${prompt}`),
  );
  if (work.kind === 'questions') throw new QuestionError(work.questions);
  const found =
    work.kind === 'scenario' ? work.saved : { document: work.experiment.document, tick: 0 };
  const saved = options.set ? withSettings(found, options.set) : found;
  const session = new Session(labOf(saved.document), saved);
  session.seek(saved.tick);
  return work.kind === 'scenario'
    ? { session, notes: [...notes, ...work.notes] }
    : { session, notes, experiment: work.experiment };
}

export type OpenPlaceOptions = PlaceOptions & Pick<OpenFileOptions, 'set' | 'seed'>;

/** Fetches the land round a town, or a latitude and a longitude, and puts Disaster on it. */
export async function openPlace(
  place: string,
  options: OpenPlaceOptions = {},
): Promise<OpenedFile> {
  const notes: string[] = [];
  const seed = validate(SEED, options.seed ?? 1, 'seed');
  const document = await fetchPlace(place, options, seed, (note) => notes.push(note));
  const saved = withSettings({ document, tick: 0 }, options.set ?? {});
  return { session: new Session(labOf(document), saved), notes };
}
