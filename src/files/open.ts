import { textOf } from '../core/text/decode.ts';
import { checkDocument, newDocument } from '../core/document/document.ts';
import { InputError, quoted } from '../core/errors.ts';
import type {
  Answers,
  Asking,
  FileKind,
  FileReader,
  InputFile,
  Question,
} from '../core/formats.ts';
import type { Lab, Params } from '../core/lab.ts';
import { defaultParams } from '../core/params/params.ts';
import { kindOf } from '../kinds/kindOf.ts';
import { LABS } from '../labs/all.ts';
import { withCompiler } from '../labs/models.ts';
import { parseJson } from '../core/text/parseJson.ts';
import { stemOf } from './names.ts';
import { checkSize } from './packing.ts';
import { readWork } from './readWork.ts';
import { readInAnyCase } from './respell.ts';
import { workInPage } from './standalone.ts';
import { unseededWork, type Work } from './work.ts';

export interface OpenOptions {
  /** The lab in use, which takes a file that could be for either of two labs. */
  readonly lab?: string;
  /** What each lab shows now, by its name, for a file that replaces only part of that. */
  readonly currentParams?: Readonly<Record<string, Params | undefined>>;
  /** Each lab's seed now, which new land keeps, as it keeps the flows. */
  readonly currentSeeds?: Readonly<Record<string, number | undefined>>;
  readonly answers: Answers;
  /** For a file that has no seed. */
  readonly freshSeed: number;
}

export type Opened = Work | ({ readonly kind: 'questions' } & Asking);

/** Call it before reading a file into memory. */
export function checkFileSize(bytes: number): void {
  checkSize(bytes, 'the file');
}

interface Opener {
  readonly lab: Lab;
  readonly reader: FileReader;
}

/** The lab that reads this kind of file. Where two do, the user says which. */
function openerOf(kind: FileKind, { lab: inUse, answers }: OpenOptions): Opener | Asking {
  const openers = LABS.flatMap((lab) =>
    (lab.files.readers ?? [])
      .filter(({ kinds }) => kinds.includes(kind))
      .map((reader) => ({ lab, reader })),
  );
  if (openers.length === 1) return openers[0];
  const chosen = openers.find(({ lab }) => lab.name === (answers.lab ?? inUse));
  if (chosen) return chosen;
  const choices = openers.map(({ lab, reader }) => ({
    value: lab.name,
    label: `As ${reader.description}`,
  }));
  if (answers.lab) throw new InputError(`this file is not for the lab ${quoted(answers.lab)}`);
  const kinds = openers.map(({ reader }) => reader.description).join(' or ');
  const prompt = `These numbers could be ${kinds}. How should they be read?`;
  return { questions: [{ option: 'lab', prompt, choices, suggestion: choices[0].value }] };
}

/** The one entry point for every file. Its messages leave the file's name to the caller. */
export async function openFile(file: InputFile, options: OpenOptions): Promise<Opened> {
  checkFileSize(file.bytes.length);
  if (file.bytes.length === 0) throw new InputError('the file is empty');
  const kind = kindOf(file);
  if (kind === 'json' || kind === 'lab-page') {
    const text = textOf(file.bytes);
    const json = parseJson(kind === 'json' ? text : workInPage(text));
    return withCompiler(() => readInAnyCase(json, (each) => readWork(each, options.freshSeed)));
  }
  if (kind === 'program') {
    const { scenarioOfProgram } = await import('./programs/programFile.ts');
    return unseededWork(scenarioOfProgram(file.name, textOf(file.bytes), options.freshSeed));
  }

  const opener = openerOf(kind, options);
  if ('questions' in opener) return { kind: 'questions', ...opener };
  const { lab, reader } = opener;
  const current = options.currentParams?.[lab.name] ?? defaultParams(lab);
  const result = await reader.read(file, current, options.answers).catch((error: unknown) => {
    // A line of text means little without the kind of file that it was read as.
    const namesLine = error instanceof InputError && /^line \d/.test(error.message);
    throw namesLine ? new InputError(`${error.message} (read as ${reader.description})`) : error;
  });
  if ('questions' in result) return { kind: 'questions', ...result };

  const seed = (result.assets && options.currentSeeds?.[lab.name]) ?? options.freshSeed;
  const document = checkDocument(lab, {
    ...newDocument(lab, seed, result.params),
    title: stemOf(file.name) || lab.title,
    assets: result.assets ?? {},
  });
  return unseededWork(document, result.notes);
}

/** What may be answered, for a message: `metre|foot`, or an example. */
export function answersTo({ choices, suggestion }: Question): string {
  return choices?.map(({ value }) => value).join('|') ?? suggestion;
}

/** The help for every option that a reader's questions can name. */
export function readerOptions(): Map<string, string> {
  const readers = LABS.flatMap(({ files }) => files.readers ?? []);
  return new Map(
    readers.flatMap(({ options = [] }) => options.map(({ option, help }) => [option, help])),
  );
}

/**
 * As `openFile`, where nobody can be asked. A question that has a safe default is answered with it in
 * `answers`, and passed to `onDefault`. Questions that have none are given back.
 */
export async function openWithDefaults(
  file: InputFile,
  options: OpenOptions & { readonly answers: Record<string, string> },
  onDefault: (question: Question) => void,
): Promise<Opened> {
  const { answers } = options;
  for (;;) {
    const opened = await openFile(file, options);
    if (opened.kind !== 'questions') return opened;
    const open = opened.questions.filter(({ option }) => !Object.hasOwn(answers, option));
    if (open.length === 0) return opened;
    // One answer can raise the next question, or settle it, so they are taken one at a time.
    const [first] = open;
    if (first.fallback === undefined) {
      return { ...opened, questions: open.filter(({ fallback }) => fallback === undefined) };
    }
    answers[first.option] = first.fallback;
    onDefault(first);
  }
}
