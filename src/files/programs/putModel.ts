// Gives a document of the Models lab its code. This loads the compiler.
import { changesThatFit } from '../../core/document/addresses.ts';
import {
  checkDocument,
  type Edit,
  keepingSettings,
  type LabDocument,
  newDocument,
  type Pane,
} from '../../core/document/document.ts';
import { withTrueNames } from '../../core/document/paneLabels.ts';
import type { Params } from '../../core/lab.ts';
import { defaultParams } from '../../core/params/params.ts';
import { validate } from '../../core/params/validate.ts';
import { labOf, MODELS } from '../../labs/models.ts';
import { modelInUse, presentName, runsLast } from '../../programs/versions.ts';
import { compileProgram } from '../../labs/programs.ts';
import { MAX_DESCRIPTION, MAX_TITLE } from '../format.ts';
import { freeProgramName } from './putProgram.ts';

/** A program's own title and description, or else this title and none. */
export function wordsOf(
  source: string,
  otherTitle: string,
): Pick<LabDocument, 'title' | 'description'> {
  const { title = otherTitle, description = '' } = compileProgram(source);
  return { title: title.slice(0, MAX_TITLE), description: description.slice(0, MAX_DESCRIPTION) };
}

/** A model with its own defaults. `name` serves as its title if it has none. */
export function newModel(name: string, source: string, seed: number): LabDocument {
  const words = wordsOf(source, name);
  const lab = labOf({
    lab: MODELS,
    programs: { [freeProgramName({ lab: MODELS }, name)]: source },
  });
  return checkDocument(lab, { ...newDocument(lab, seed), ...words });
}

/** The panes that take new code: not those of the last version, unless there are no others. */
export function modelPanes({ panes }: LabDocument): readonly Pane[] {
  const present = panes.filter(({ setup }) => !runsLast(setup.params));
  return present.length > 0 ? present : panes;
}

/** Where both versions have a parameter, its default is that of the one which the first pane runs. */
function defaultsInUse(document: LabDocument): Params {
  const { lab, programs = {}, panes } = document;
  const name = modelInUse(programs, panes[0].setup.params);
  const inUse = Object.fromEntries(Object.entries(programs).filter(([each]) => each === name));
  return { ...defaultParams(labOf(document)), ...defaultParams(labOf({ lab, programs: inUse })) };
}

/**
 * A document with other code for its model. Parameters that the user set keep their values by name,
 * and the rest follow the code. What no longer fits the model is dropped, and so are the panes of
 * its last version.
 */
export function withModel(given: LabDocument, name: string, source: string): LabDocument {
  const document = { ...given, panes: modelPanes(given) };
  const words = wordsOf(source, document.title);
  const old = wordsOf(
    document.programs?.[presentName(document.programs)] ?? source,
    document.title,
  );
  // Words that came from the code follow it. A scenario's own stay.
  const next = {
    ...document,
    title: document.title === old.title ? words.title : document.title,
    description:
      document.description === old.description ? words.description : document.description,
    programs: { [name]: source },
  };
  const after = labOf(next);
  const defaults = defaultsInUse(document);
  const fits = (action: unknown): boolean => after.actions.schema.safeParse(action).success;
  const isOffered = ([path, value]: [string, unknown]): boolean =>
    after.params.safeParse({ [path]: value }).success;
  const fitting = (event: Edit): Edit | [] =>
    'act' in event && !fits(event.act) ? [] : keepingSettings(event, isOffered);
  // A value that differs between panes is chosen, even in the pane where it is the default.
  const isChosen = ([path]: [string, unknown]): boolean =>
    document.panes.some(({ setup }) => setup.params[path] !== defaults[path]);

  const panes = document.panes.map((pane): Pane => {
    const kept = Object.entries(pane.setup.params).filter(isChosen).filter(isOffered);
    const params = validate(after.params, Object.fromEntries(kept));
    const [events, edits] = [pane.events, pane.edits].map((changes) =>
      changesThatFit(after, next, params, changes.flatMap(fitting)),
    );
    const setup = { params, placements: pane.setup.placements.filter(fits) };
    return { ...pane, setup, events, edits };
  });
  return checkDocument(after, { ...next, panes: withTrueNames(document.panes, panes) });
}
