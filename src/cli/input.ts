import { existsSync } from 'node:fs';
import { checkDocument, type LabDocument, newDocument } from '../core/document.ts';
import { InputError, within } from '../core/errors.ts';
import type { Question } from '../core/formats.ts';
import { applySettings } from '../core/params.ts';
import { readFragment } from '../files/link.ts';
import { openFile } from '../files/open.ts';
import type { Work } from '../files/work.ts';
import { labNamed, LABS } from '../labs/models.ts';
import { readInputFile } from './disk.ts';
import { galleryPaths } from './gallery.ts';
import type { InputOptions } from './options.ts';
import { tell } from './terminal.ts';

function answerByDefault({ option, prompt, choices, suggestion, fallback }: Question): string {
  if (fallback !== undefined) {
    tell(`Took the default, --${option} ${fallback}, for: ${prompt}`);
    return fallback;
  }
  const values = choices?.map(({ value }) => value).join('|') ?? suggestion;
  throw new InputError(
    `${prompt} Say so with ${choices ? '' : 'an option such as '}--${option} ${values}`,
  );
}

async function readFile(name: string, options: InputOptions, freshSeed: number): Promise<Work> {
  const path = existsSync(name) ? name : galleryPaths().get(name);
  if (!path) {
    const hint = LABS.some((lab) => lab.name === name) ? `; did you mean --lab ${name}?` : '';
    throw new InputError(`there is no such file, nor such a name in "emlab list"${hint}`);
  }
  const file = await readInputFile(path);
  const answers = { ...options.answers };
  for (;;) {
    const opened = await openFile(file, { lab: options.lab, answers, freshSeed });
    if (opened.kind !== 'questions') return opened;
    // One answer can raise the next question.
    const question = opened.questions.find(({ option }) => !Object.hasOwn(answers, option));
    if (!question) throw new InputError(opened.questions[0].prompt);
    answers[question.option] = answerByDefault(question);
  }
}

async function readNamed(name: string, options: InputOptions, freshSeed: number): Promise<Work> {
  try {
    return await readFile(name, options, freshSeed);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/**
 * What FILE or `--lab` names. `--set` and `--seed` are left to the caller: `freshSeed` serves only
 * an input that has no seed of its own.
 */
export async function loadInput(
  file: string | undefined,
  options: InputOptions,
  freshSeed: number,
): Promise<Work> {
  if (file === undefined) {
    if (!options.lab) throw new InputError('give a FILE, a name from "emlab list", or --lab NAME');
    const document = newDocument(labNamed(options.lab), freshSeed);
    return { kind: 'scenario', saved: { document, tick: 0 }, seeded: false, notes: [] };
  }
  const input = readFragment(file) ?? (await readNamed(file, options, freshSeed));
  const { lab } = (input.kind === 'scenario' ? input.saved : input.experiment).document;
  if (options.lab && options.lab !== lab) {
    throw new InputError(`--lab says ${options.lab}, but the file is for ${lab}`);
  }
  if (input.kind === 'scenario') input.notes.forEach(tell);
  return input;
}

/** A setup with `--set` and `--seed`. Unlike an edit, this keeps the edits of later steps. */
export function startingDocument(
  document: LabDocument,
  { set, seed = document.seed }: InputOptions,
): LabDocument {
  if (!set) return { ...document, seed };
  const lab = labNamed(document.lab);
  return within('--set', () => {
    const panes = document.panes.map((pane) => ({
      ...pane,
      setup: { ...pane.setup, params: applySettings(lab, pane.setup.params, set) },
    }));
    return checkDocument(lab, { ...document, seed, panes });
  });
}
