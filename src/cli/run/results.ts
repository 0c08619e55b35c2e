import { rounded, withCommas } from '../../core/text/numbers.ts';
import { clockText } from '../../core/text/time.ts';
import { withMetricsFor } from '../../core/document/optionalMetrics.ts';
import { paneTitles } from '../../core/document/paneTitles.ts';
import { isList, isRecord } from '../../core/params/paths.ts';
import type { Run } from '../../core/run/run.ts';
import type { Session } from '../../core/run/session.ts';
import { columns, oneLine } from '../terminal.ts';

/** A title for each pane: the document's own, if it has only one. */
export function titlesOf({ lab, document, runs }: Session): string[] {
  const params = runs.map(({ world }) => world.params);
  const titles = runs.length > 1 ? paneTitles(lab, document.panes, params) : [document.title];
  return titles.map(oneLine);
}

function summaryOf(run: Run): string {
  const { lab, outcome } = run;
  const { metrics } = withMetricsFor(lab, [run.pane]);
  const values = run.measure();
  const seconds = lab.secondsPerStep?.(run.world.params);
  return columns([
    ['', 'lab', lab.name],
    ['', 'seed', String(run.seed)],
    ['', 'tick', withCommas(run.tick)],
    ...(seconds ? [['', 'time', clockText(run.tick * seconds)]] : []),
    ['', 'hash', run.hash()],
    ...(outcome ? [['', 'outcome', outcome.message]] : []),
    ...metrics.map(({ name, unit = '' }) => ['', name, `${rounded(values[name])} ${unit}`]),
  ]);
}

function summary(session: Session): string[] {
  const titles = titlesOf(session);
  return [session.runs.map((run, pane) => `${titles[pane]}\n${summaryOf(run)}`).join('\n')];
}

function* text(session: Session): Generator<string> {
  const titles = titlesOf(session);
  for (const [pane, { lab, world }] of session.runs.entries()) {
    if (titles.length > 1) yield `${pane > 0 ? '\n' : ''}${titles[pane]}\n`;
    const picture = lab.toText(world);
    yield picture.endsWith('\n') ? picture : `${picture}\n`;
  }
}

const RECORDS_A_PIECE = 512;

/** `JSON.stringify` in pieces, because a large world's text is longer than a string can be. */
function* jsonPieces(value: unknown): Generator<string> {
  const nests = (inner: unknown): boolean => isList(inner) || isRecord(inner);
  const isFlatRecord = (inner: unknown): boolean =>
    isRecord(inner) && !Object.values(inner).some(nests);
  if (isList(value) && isFlatRecord(value[0])) {
    for (let at = 0; at < value.length; at += RECORDS_A_PIECE) {
      yield (
        (at === 0 ? '[' : ',') + JSON.stringify(value.slice(at, at + RECORDS_A_PIECE)).slice(1, -1)
      );
    }
    yield ']';
  } else if (isList(value) && nests(value[0])) {
    for (const [at, entry] of value.entries()) {
      yield at === 0 ? '[' : ',';
      yield* jsonPieces(entry);
    }
    yield ']';
  } else if (isRecord(value) && !isFlatRecord(value)) {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    for (const [at, [name, member]] of members.entries()) {
      yield `${at === 0 ? '{' : ','}${JSON.stringify(name)}:`;
      yield* jsonPieces(member);
    }
    yield '}';
  } else {
    yield JSON.stringify(value);
  }
}

function* json(session: Session): Generator<string> {
  const results = session.runs.map((run) => {
    const { lab, seed, tick, world } = run;
    const { params } = world;
    const [metrics, state] = [run.measure(), lab.toJson(world)];
    return { lab: lab.name, seed, tick, hash: run.hash(), params, metrics, state };
  });
  yield* jsonPieces(results.length > 1 ? results : results[0]);
  yield '\n';
}

/** The formats that print the end of a run, each in pieces. */
export const RESULTS = { summary, text, json };
