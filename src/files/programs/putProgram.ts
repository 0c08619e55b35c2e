// Puts a user's code into a document, or takes it out. This loads the compiler.
import { changesThatFit } from '../../core/document/addresses.ts';
import {
  checkDocument,
  type Edit,
  keepingSettings,
  type LabDocument,
  originOf,
  type Pane,
  type Programs,
} from '../../core/document/document.ts';
import { InputError, quoted } from '../../core/errors.ts';
import type { Lab, Params } from '../../core/lab.ts';
import { fieldAt } from '../../core/params/params.ts';
import { childOf, isRecord } from '../../core/params/paths.ts';
import { withStartingSettings } from '../../core/document/restart.ts';
import { validate } from '../../core/params/validate.ts';
import '../../labs/all.ts';
import { labOf, MODELS, provideCompiler } from '../../labs/models.ts';
import * as compiler from '../../labs/programs.ts';
import { MAX_PROGRAMS } from '../format.ts';

// Whoever has loaded this file has the compiler, so `labOf` need not wait for it.
provideCompiler(compiler);

/** A name for a program that neither the document nor the lab has yet, made from a title or a file's name. */
export function freeProgramName(
  { lab, programs = {} }: Pick<LabDocument, 'lab' | 'programs'>,
  wish: string,
): string {
  const taken = [...Object.keys(programs), ...compiler.takenNames(lab)];
  const words =
    wish
      .toLowerCase()
      .normalize('NFKD')
      .match(/[a-z\d]+/g) ?? [];
  const slug = words.join('-').slice(0, 40);
  const stem = /^[a-z]/.test(slug)
    ? slug
    : `${lab === MODELS ? 'model' : 'rule'}-${slug}`.replace(/-$/, '');
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

/** The sliders' values that the user chose and that the new code still offers. The rest start afresh. */
function keptSliders(before: Lab, after: Lab, params: Params): Params {
  const fresh = validate(before.params, { ...params, programs: undefined });
  const offered = after.params.safeParse({}).data ?? {};
  const groups = Object.entries(isRecord(params.programs) ? params.programs : {});
  const fits = (name: string, slider: string, value: unknown): boolean =>
    value !== childOf(childOf(fresh.programs, name), slider) &&
    fieldAt(after, offered, `programs.${name}.${slider}`) !== undefined &&
    after.params.safeParse({ programs: { [name]: { [slider]: value } } }).success;
  return Object.fromEntries(
    groups.flatMap(([name, values]) => {
      const kept = Object.entries(isRecord(values) ? values : {}).filter((each) =>
        fits(name, ...each),
      );
      return kept.length > 0 ? [[name, Object.fromEntries(kept)]] : [];
    }),
  );
}

const isSomething = (change: Edit): boolean =>
  'act' in change || Object.keys(change.set).length > 0;

/**
 * A document with other programs. Sliders keep their values by name. Events and edits lose the sliders
 * of a program that is gone, and events that no longer fit are dropped.
 */
export function withProgramSet(document: LabDocument, programs: Programs): LabDocument {
  if (Object.keys(programs).length > MAX_PROGRAMS) {
    throw new InputError(`the limit is ${MAX_PROGRAMS} programs: remove one first`);
  }
  const hasAny = Object.keys(programs).length > 0;
  const next = { ...document, programs: hasAny ? programs : undefined };
  const [before, after] = [labOf(document), labOf(next)];
  const isLeft = ([path]: [string, unknown]): boolean => {
    const [group, name] = path.split('.');
    return group !== 'programs' || (name === undefined ? hasAny : Object.hasOwn(programs, name));
  };
  const trimmed = (change: Edit): Edit => keepingSettings(change, isLeft);
  const panes = document.panes.map((pane): Pane => {
    const { programs: sliders, ...own } = pane.setup.params;
    const kept =
      sliders && hasAny ? { programs: keptSliders(before, after, pane.setup.params) } : {};
    const params = validate(after.params, { ...own, ...kept });
    const events = changesThatFit(after, next, params, pane.events.map(trimmed));
    const edits = pane.edits.map(trimmed).filter(isSomething);
    return { ...pane, setup: { ...pane.setup, params }, events, edits };
  });
  return checkDocument(after, { ...next, panes });
}

/** Adds a program, or gives the one of that name new code. No pane starts to use it. */
export function withSource(document: LabDocument, name: string, source: string): LabDocument {
  return withProgramSet(document, { ...document.programs, [name]: source });
}

export function withoutProgram(document: LabDocument, name: string): LabDocument {
  const support = compiler.supportOf(document.lab);
  if (document.panes.some(({ setup }) => support.rulesIn(setup.params).includes(name))) {
    throw new InputError(`${quoted(name)} is in use as a ${support.noun}; choose another first`);
  }
  const others = Object.entries(document.programs ?? {}).filter(([each]) => each !== name);
  return withProgramSet(document, Object.fromEntries(others));
}

export interface UseOptions {
  /** By default, all. */
  readonly panes?: readonly number[];
  /** The rule that it takes over from. Without one, an element or a flow is added. */
  readonly replaced?: string;
}

/** A document that has no edits, with one of its programs in use. */
export function withRuleInUse(
  document: LabDocument,
  name: string,
  options: UseOptions = {},
): LabDocument {
  const lab = labOf(document);
  const support = compiler.supportOf(document.lab);
  const source = document.programs?.[name];
  const program = source === undefined ? undefined : compiler.compileProgram(source);
  const panes = document.panes.map((pane, index) => {
    if (options.panes && !options.panes.includes(index)) return pane;
    const origin = originOf(document, pane.setup.params);
    return withStartingSettings(lab, pane, support.use(name, origin, options.replaced, program));
  });
  return checkDocument(lab, { ...document, panes });
}
