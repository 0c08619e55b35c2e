import { strFromU8 } from 'fflate';
import { checkDocument, newDocument } from '../core/document.ts';
import { InputError } from '../core/errors.ts';
import type { Answers, FileReader, InputFile, Question } from '../core/formats.ts';
import type { Lab, Params } from '../core/lab.ts';
import { defaultParams } from '../core/params.ts';
import { LABS } from '../labs/models.ts';
import { parseJson } from './json.ts';
import { checkSize } from './packing.ts';
import { respelt } from './respell.ts';
import { scenarioSchema } from './schema.ts';
import { readWork, type Work } from './work.ts';

export interface OpenOptions {
  /** The lab in use, which settles a tie between two labs' readers. */
  readonly lab?: string;
  /** What each lab shows now, by its name, for a file that replaces only part of that. */
  readonly currentParams?: Readonly<Record<string, Params | undefined>>;
  readonly answers: Answers;
  /** For a file that has no seed. */
  readonly freshSeed: number;
}

export type Opened = Work | { readonly kind: 'questions'; readonly questions: readonly Question[] };

/** Enough to get past blank lines and a title line. */
const HEAD_BYTES = 4096;

/** Call it before reading a file into memory. */
export function checkFileSize(bytes: number): void {
  checkSize(bytes, 'the file');
}

function looksLikeJson({ bytes }: InputFile): boolean {
  // A brace may also open a title line of another format, but then no name follows it.
  return /^\s*(?:\S.*[\r\n]\s*)?\{\s*(?:["'}/]|\w+\s*:|$)/.test(
    strFromU8(bytes.subarray(0, HEAD_BYTES)),
  );
}

function openJson({ bytes }: InputFile, freshSeed: number): Work {
  const json = parseJson(strFromU8(bytes));
  try {
    return readWork(json, freshSeed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Only a faulty file pays for building the schema.
    return readWork(respelt(json, scenarioSchema()), freshSeed);
  }
}

/** Content decides; between equals, the name's ending does, and then the lab in use. */
function bestReader(file: InputFile, inUse?: string): { lab: Lab; reader: FileReader } | undefined {
  const name = file.name.toLowerCase();
  const candidates = LABS.flatMap((lab) =>
    lab.readers.flatMap((reader) => {
      const verdict = reader.recognises(file);
      const named = reader.extensions.some((extension) => name.endsWith(extension));
      const rank =
        4 * Number(verdict === 'certain') + 2 * Number(named) + Number(lab.name === inUse);
      return verdict === 'no' ? [] : [{ lab, reader, rank }];
    }),
  );
  return candidates.toSorted((a, b) => b.rank - a.rank).at(0);
}

/** The one entry point for every file. Its messages leave the file's name to the caller. */
export async function openFile(file: InputFile, options: OpenOptions): Promise<Opened> {
  checkFileSize(file.bytes.length);
  if (file.bytes.length === 0) throw new InputError('the file is empty');
  if (looksLikeJson(file)) return openJson(file, options.freshSeed);

  const best = bestReader(file, options.lab);
  if (!best) {
    const isText = !file.bytes.subarray(0, HEAD_BYTES).includes(0);
    if (isText && /\.json$/i.test(file.name)) return openJson(file, options.freshSeed);
    const advice = isText ? '' : '. If it is text saved as UTF-16 ("Unicode"), save it as UTF-8';
    const kinds = new Set(LABS.flatMap((lab) => lab.readers.map((reader) => reader.description)));
    throw new InputError(
      `expected a scenario or an experiment in JSON, or ${[...kinds].join(', or ')}${advice}`,
    );
  }
  const { lab, reader } = best;
  const current = options.currentParams?.[lab.name] ?? defaultParams(lab);
  const result = await reader.read(file, current, options.answers);
  if ('questions' in result) return { kind: 'questions', questions: result.questions };

  const document = checkDocument(lab, {
    ...newDocument(lab, options.freshSeed, result.params),
    title: file.name.replace(/(?<=.)\.[^.]*$/, '') || lab.title,
    assets: result.assets ?? {},
  });
  return {
    kind: 'scenario',
    saved: { document, tick: 0 },
    seeded: false,
    notes: result.notes ?? [],
  };
}
