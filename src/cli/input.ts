import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { type LabDocument, newDocument } from '../core/document/document.ts';
import { InputError, messageOf, quoted, within } from '../core/errors.ts';
import type { Answers, InputFile, Question } from '../core/formats.ts';
import type { Params } from '../core/lab.ts';
import { defaultParams } from '../core/params/params.ts';
import { isList, type Settings } from '../core/params/paths.ts';
import { restartedDocument, startedWith } from '../core/document/restart.ts';
import { isCompanionOf } from '../elevation/companions.ts';
import { readFragment } from '../files/link.ts';
import { answersTo, openWithDefaults } from '../files/open.ts';
import { documentOf, unseededWork, type Work } from '../files/work.ts';
import { kindOf } from '../kinds/kindOf.ts';
import { LABS } from '../labs/all.ts';
import { labOf, withCompiler } from '../labs/models.ts';
import { ProgramError } from '../programs/errors.ts';
import { inFile, readInputFile } from './disk.ts';
import { galleryPaths } from './gallery.ts';
import type { InputOptions } from './options.ts';
import { tell } from './terminal.ts';

function askForOption(question: Question): never {
  const { option, prompt, choices, alternative } = question;
  const instead = alternative ? `, or use --${alternative}` : '';
  throw new InputError(
    `${prompt} Say so with ${choices ? '' : 'an option such as '}--${option} ${answersTo(question)}${instead}`,
  );
}

/**
 * Each lab's defaults, with the lists that `--set` replaces left empty, so that a file keeps none
 * of their entries.
 */
function paramsToKeep(set: Settings): Record<string, Params> {
  const kept = (params: Params): Params =>
    Object.fromEntries(
      Object.entries(params).map(([name, value]) => [
        name,
        isList(value) && isList(set[name]) ? [] : value,
      ]),
    );
  return Object.fromEntries(LABS.map((lab) => [lab.name, kept(defaultParams(lab))]));
}

/** The answers, in an object that deletes each from `unused` when a file's reader looks it up. */
function watched(answers: Answers, unused: Set<string>): Record<string, string> {
  return new Proxy(
    { ...answers },
    {
      get(target, option: string) {
        unused.delete(option);
        return target[option];
      },
    },
  );
}

/**
 * The files that describe this one, such as a map's `.prj`. If the folder cannot be listed, there
 * are none.
 */
async function companionsBeside(path: string): Promise<InputFile[]> {
  const folder = dirname(path);
  const names = await readdir(folder).catch(() => []);
  const reads = names
    .filter((name) => isCompanionOf(basename(path), name))
    .toSorted()
    .map((name) =>
      readInputFile(join(folder, name)).catch((error: unknown) => {
        throw new InputError(`${name}: ${messageOf(error)}`);
      }),
    );
  return Promise.all(reads);
}

async function readFile(
  name: string,
  { lab, set = {} }: InputOptions,
  freshSeed: number,
  answers: Record<string, string>,
): Promise<Work> {
  const path = existsSync(name) ? name : galleryPaths().get(name);
  if (!path) {
    const hint = LABS.some((lab) => lab.name === name) ? `; did you mean --lab ${name}?` : '';
    throw new InputError(`there is no such file, nor such a name in "emlab list"${hint}`);
  }
  const file = { ...(await readInputFile(path)), companions: await companionsBeside(path) };
  const currentParams = Object.values(set).some(isList) ? paramsToKeep(set) : undefined;
  const opened = await openWithDefaults(
    file,
    { lab, currentParams, answers, freshSeed },
    (question) =>
      tell(`Took the default, --${question.option} ${question.fallback}, for: ${question.prompt}`),
  ).catch((error: unknown) => {
    // The line is one of the model that a scenario carries, and not one of the file.
    const isInside = error instanceof ProgramError && kindOf(file) !== 'program';
    throw isInside ? new InputError(`its model: ${error.message}`) : error;
  });
  return opened.kind === 'questions' ? askForOption(opened.questions[0]) : opened;
}

function defaultsOf({ lab }: InputOptions, seed: number): Promise<Work> {
  if (!lab) throw new InputError('give a FILE, a name from "emlab list", or --lab NAME');
  return withCompiler(() => unseededWork(newDocument(labOf({ lab }), seed)));
}

/** The input with `--program`. New code starts a run again. */
async function withPrograms(input: Work, paths: readonly string[]): Promise<Work> {
  const { withProgramFiles } = await import('./programs.ts');
  if (input.kind === 'experiment') {
    const document = await withProgramFiles(input.experiment.document, paths);
    return { ...input, experiment: { ...input.experiment, document } };
  }
  const { document, tick } = input.saved;
  if (tick > 0) tell('With another program, the run starts again from step 0.');
  const setup = restartedDocument(labOf(document), document, tick);
  return { ...input, saved: { document: await withProgramFiles(setup, paths), tick: 0 } };
}

/** Refuses options for fetched land when nothing is fetched, rather than ignoring them. */
function refuseIdle(options: InputOptions, names: readonly (keyof InputOptions)[]): void {
  const idle = names.find((name) => options[name] !== undefined);
  if (!idle) return;
  const flag = idle.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  throw new InputError(`--${flag} would have no effect without --place`);
}

/** Undefined if FILE is no link. */
async function readLink(link: string, options: InputOptions): Promise<Work | undefined> {
  let work = await withCompiler(() => readFragment(link));
  if (work?.kind !== 'unfetched') refuseIdle(options, ['tiles']);
  while (work?.kind === 'unfetched') {
    const fetched = await (await import('./places.ts')).fetchLinkedLand(work.places, options);
    work = await withCompiler(() => readFragment(link, fetched));
  }
  return work;
}

async function readSource(
  file: string | undefined,
  options: InputOptions,
  freshSeed: number,
  answers: Record<string, string>,
): Promise<Work> {
  if (options.place !== undefined) {
    if (file !== undefined) {
      throw new InputError(
        `--place gives the land, so it cannot go with ${quoted(file)}. Put a place with spaces in quotes`,
      );
    }
    return (await import('./places.ts')).loadPlace(options.place, options, freshSeed);
  }
  refuseIdle(options, ['extent', 'cells', 'belowZero']);
  if (file === undefined) {
    refuseIdle(options, ['tiles']);
    return defaultsOf(options, freshSeed);
  }
  return (
    (await readLink(file, options)) ??
    inFile(file, () => readFile(file, options, freshSeed, answers))
  );
}

/**
 * What FILE, `--place` or `--lab` names, with `--program`. `--set` and `--seed` are left to the caller: `freshSeed` serves only
 * an input that has no seed of its own.
 */
export async function loadInput(
  file: string | undefined,
  options: InputOptions,
  freshSeed: number,
): Promise<Work> {
  const unused = new Set(Object.keys(options.answers ?? {}));
  const answers = watched(options.answers ?? {}, unused);
  const input = await readSource(file, options, freshSeed, answers);
  if (unused.size > 0) {
    const flags = [...unused].map((option) => `--${option}`).join(' and ');
    throw new InputError(`${flags} would have no effect on this input`);
  }
  const { lab } = documentOf(input);
  if (options.lab && options.lab !== lab) {
    throw new InputError(`--lab says ${options.lab}, but the file is for ${lab}`);
  }
  if (input.kind === 'scenario') input.notes.forEach(tell);
  return options.program ? withPrograms(input, options.program) : input;
}

/** A setup with `--set` and `--seed`. Unlike an edit, this keeps the edits of later steps. */
export function startingDocument(
  document: LabDocument,
  { set, seed = document.seed }: InputOptions,
): LabDocument {
  if (!set) return { ...document, seed };
  const lab = labOf(document);
  return within('--set', () => startedWith(lab, { ...document, seed }, set));
}
