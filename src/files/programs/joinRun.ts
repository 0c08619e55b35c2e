// How a program joins a document that already has rules in use. The documents have no edits.
import {
  checkDocument,
  type Edit,
  type LabDocument,
  type Pane,
} from '../../core/document/document.ts';
import { InputError } from '../../core/errors.ts';
import { MAX_PANES } from '../../core/limits.ts';
import { withPaneAdded, withTrueNames } from '../../core/document/paneLabels.ts';
import { childOf, isRecord, isWithin } from '../../core/params/paths.ts';
import { labOf } from '../../labs/models.ts';
import {
  isLastVersion,
  lastName,
  presentName,
  runsLast,
  VERSION,
} from '../../programs/versions.ts';
import { supportOf } from '../../labs/programs.ts';
import { withModel } from './putModel.ts';
import { withRuleInUse, withSource } from './putProgram.ts';
import { titleIn, withTitle } from './title.ts';

function rulesByPane({ lab, panes }: LabDocument): (readonly string[])[] {
  return panes.map(({ setup }) => supportOf(lab).rulesIn(setup.params));
}

/** The first pane that uses a rule, or −1. */
export function paneUsing(document: LabDocument, name: string | undefined): number {
  return rulesByPane(document).findIndex((rules) => rules.some((rule) => rule === name));
}

function inNewPane(
  document: LabDocument,
  like: Pane,
  name: string,
  replaced?: string,
): LabDocument {
  const panes = withPaneAdded(document.panes, like);
  return withRuleInUse({ ...document, panes }, name, { panes: [panes.length - 1], replaced });
}

/**
 * Puts a program to use, in place of the rule `original` if that is in use. Where the panes have
 * different rules, as in a race, it gets a pane of its own, or takes one over if there is no room.
 */
export function withRuleJoined(
  document: LabDocument,
  name: string,
  original?: string,
): LabDocument {
  const { panes } = document;
  const using = paneUsing(document, original);
  const replaced = using < 0 ? undefined : original;
  const isRace = new Set(rulesByPane(document).map(String)).size > 1;
  if (isRace && panes.length < MAX_PANES) {
    return inNewPane(document, panes[Math.max(0, using)], name, replaced);
  }
  const taken = isRace ? [using < 0 ? panes.length - 1 : using] : undefined;
  const next = withRuleInUse(document, name, { panes: taken, replaced });
  return { ...next, panes: withTrueNames(panes, next.panes) };
}

/** The pane with the sliders of the program `copy` set, and scheduled, as those of `name` are. */
function withSlidersCopied(pane: Pane, name: string, copy: string): Pane {
  const { params } = pane.setup;
  const sliders = isRecord(params.programs) ? params.programs : {};
  const [from, to] = [`programs.${name}`, `programs.${copy}`];
  const moved = (path: string): string => (isWithin(path, from) ? path.replace(from, to) : path);
  const events = pane.events.map((event): Edit => {
    if ('act' in event) return event;
    const settings = Object.entries(event.set).map(([path, value]): [string, unknown] => [
      moved(path),
      value,
    ]);
    return { ...event, set: Object.fromEntries(settings) };
  });
  const programs = { ...sliders, [copy]: childOf(sliders, name) };
  return { ...pane, events, setup: { ...pane.setup, params: { ...params, programs } } };
}

const LAST = ' (last version)';

function asLastVersion(name: string, earlier: string): string {
  const title = titleIn(earlier) ?? name;
  return title.endsWith(LAST) ? earlier : withTitle(earlier, title + LAST);
}

function checkRoom({ panes }: LabDocument): void {
  if (panes.length < MAX_PANES) return;
  throw new InputError(
    `The limit is ${MAX_PANES} panes. Close one to make room for the last version.`,
  );
}

/** Gives a model the code `source`, and adds a pane like the first of `originals` that runs `earlier`. */
function withModelCompared(
  document: LabDocument,
  name: string,
  source: string,
  earlier: string,
  originals = document.panes,
): LabDocument {
  const present = withModel(document, name, source);
  checkRoom(present);
  const [like] = withModel({ ...document, panes: originals }, name, earlier).panes;
  const params = { ...present.panes[0].setup.params, ...like.setup.params, [VERSION]: 'last' };
  const next = {
    ...present,
    programs: { [name]: source, [lastName(name)]: asLastVersion(name, earlier) },
    panes: withPaneAdded(present.panes, { ...like, setup: { ...like.setup, params } }),
  };
  return checkDocument(labOf(next), next);
}

/** Gives a model, or its last version, the code `source`. `earlier` is code to run beside the model. */
export function withModelCode(
  document: LabDocument,
  name: string,
  source: string,
  earlier?: string,
): LabDocument {
  const { programs = {} } = document;
  if (isLastVersion(programs, name)) {
    const model = presentName(programs);
    const own = document.panes.find(({ setup }) => runsLast(setup.params));
    return withModelCompared(document, model, programs[model], source, own && [own]);
  }
  return earlier === undefined
    ? withModel(document, name, source)
    : withModelCompared(document, name, source, earlier);
}

/**
 * Adds a pane like the one that uses the program `name`, but with its code as `earlier` has it. If
 * there is such a pane from the last comparison, that one gets the code.
 */
export function withLastVersion(document: LabDocument, name: string, earlier: string): LabDocument {
  const last = lastName(name);
  const source = asLastVersion(name, earlier);
  if (paneUsing(document, last) >= 0) return withSource(document, last, source);
  checkRoom(document);
  // It begins as a copy of the present code, so that it takes over the sliders that both have.
  const copied = withSource(document, last, document.programs?.[name] ?? earlier);
  const like = withSlidersCopied(copied.panes[paneUsing(copied, name)], name, last);
  return withSource(inNewPane(copied, like, last, name), last, source);
}
