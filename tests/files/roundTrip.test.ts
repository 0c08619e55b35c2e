import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { LabDocument } from '../../src/core/document/document.ts';
import { restartedDocument } from '../../src/core/document/restart.ts';
import { withChange, withPane } from '../../src/core/document/editing.ts';
import { InputError } from '../../src/core/errors.ts';
import { defaultParams, type Field, fieldTree } from '../../src/core/params/params.ts';
import type { Session } from '../../src/core/run/session.ts';
import { readFragment, runFragment } from '../../src/files/link.ts';
import { readWork } from '../../src/files/readWork.ts';
import { readStoredWork, recordContent, checkpointsOf } from '../../src/files/record.ts';
import { runText, setupText } from '../../src/files/scenario.ts';
import { GALLERY, HEIGHTS, openSaved, runOf, savedIn, sessionAt, SMALL } from './support.ts';
import { effort } from '../support/effort.ts';

function liveNumbers(field: Field): Field[] {
  if (field.restart) return [];
  const own = field.info?.control === 'number' && typeof field.value === 'number' ? [field] : [];
  return [...own, ...field.children().flatMap(liveNumbers)];
}

function autosaved(document: LabDocument, tick: number, checkpoints: unknown) {
  const { file, ...content } = recordContent(document);
  const record = { ...content, id: 'a', tick, savedAt: 0, untouched: false, playing: false };
  return savedIn(
    readStoredWork(structuredClone({ record, file, assets: {}, checkpoints }), readWork),
  );
}

const MOVE = fc.record({ steps: fc.nat(12), pick: fc.nat(), factor: fc.nat(4), fork: fc.nat(5) });

/** Steps on, then forks a pane or moves one of its sliders. */
function play(session: Session, { steps, pick, factor, fork }: Record<string, number>) {
  session.advance(session.tick + steps);
  const pane = pick % session.runs.length;
  const fields = liveNumbers(fieldTree(session.lab, session.runs[pane].world.params));
  const { path, value } = fields[pick % fields.length];
  try {
    const { document, tick } =
      fork === 0
        ? withPane(session, session.document.panes[pane])
        : withChange(session, { set: { [path]: (Number(value) * factor) / 2 } }, [pane]);
    session.revise(document);
    session.seek(tick);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

describe.each(SMALL)('$lab', (json) => {
  test('a run comes to the same hashes from its file, its link and its autosaved record', async () => {
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(MOVE, { maxLength: 8 }),
      fc.nat(100),
      async (seed, moves, percent) => {
        const live = runOf({ ...json, seed }, 0);
        for (const move of moves) play(live, move);
        live.advance(live.tick + 5);
        const { document, tick } = live;
        const hashes = live.hashes();
        live.seek(Math.floor((tick * percent) / 100));

        const file = await openSaved(runText(live.capture()));
        expect(sessionAt(file).hashes()).toEqual(live.hashes());
        expect(sessionAt(file, tick).hashes()).toEqual(hashes);
        expect(sessionAt(file, 0).hashes()).toEqual(sessionAt({ document, tick: 0 }).hashes());

        const link = savedIn(readFragment(runFragment({ document, tick, hashes })!));
        expect([sessionAt(link).hashes(), link.hashes]).toEqual([hashes, hashes]);

        const kept = autosaved(document, tick, checkpointsOf(live.capture()));
        expect(kept.checkpoints).toHaveLength(hashes.length);
        expect(sessionAt(kept).hashes()).toEqual(hashes);
      },
    );
    await fc.assert(property, effort(25, 3));
  });

  test('a saved setup spells out every parameter, and starts from the values that the run had', async () => {
    const live = runOf(json, 3);
    play(live, { steps: 1, pick: 0, factor: 4, fork: 1 });
    const text = setupText(restartedDocument(live.lab, live.document, live.tick));
    expect(Object.keys(JSON.parse(text).params)).toEqual(Object.keys(defaultParams(live.lab)));
    expect(text.split('\n').length).toBeLessThan(60);
    const { document, tick } = await openSaved(text);
    expect([tick, document.panes[0].edits]).toEqual([0, []]);
    expect(document.panes[0].setup.params).toEqual(live.runs[0].world.params);
  });
});

test.each(GALLERY.filter(({ json }) => !json.experiment))(
  '$name is the same document once saved',
  async ({ json }) => {
    const { document } = await openSaved(JSON.stringify(json));
    expect((await openSaved(setupText(document))).document).toEqual(document);
  },
);

test('a saved run keeps its chart, gaps included', async () => {
  const { document, tick, checkpoints } = runOf(SMALL[1], 40).capture();
  const history = checkpoints![0].history.map((row) => row.with(1, row[0] % 2 ? NaN : Infinity));
  const opened = await openSaved(
    runText({ document, tick, checkpoints: [{ ...checkpoints![0], history }] }),
  );
  expect(history).toHaveLength(41);
  expect(opened.checkpoints![0].history).toEqual(history);
});

test('a pane that has finished stays behind the clock in a saved comparison', async () => {
  const live = runOf({ lab: 'robots', panes: [{ name: 'Many', params: { robots: 50 } }, {}] }, 150);
  const ticks = (session: Session) => session.runs.map(({ world }) => world.tick);
  expect(ticks(live)[0]).toBeLessThan(ticks(live)[1]);
  const opened = sessionAt(await openSaved(runText(live.capture())));
  expect([ticks(opened), opened.hashes()]).toEqual([ticks(live), live.hashes()]);
  expect(opened.document.panes[0].name).toBe('Many');
});

test('imported heights are stored once for all panes, and unused ones not at all', async () => {
  const { document } = await openSaved(HEIGHTS, 'hill.asc');
  const assets = { ...document.assets, unused: { heights: new Float64Array(9) } };
  const live = sessionAt({
    document: { ...document, assets, panes: [document.panes[0], document.panes[0]] },
    tick: 4,
  });
  const text = runText(live.capture());
  expect(Object.keys(JSON.parse(text).assets)).toEqual(Object.keys(document.assets));
  const opened = await openSaved(text);
  expect(opened.document.assets).toEqual(document.assets);
  expect(sessionAt(opened).hashes()).toEqual(live.hashes());
});

test('a checkpoint is set aside once the edits that led to it have changed', () => {
  const checkpoints = checkpointsOf(runOf(SMALL[1], 20).capture());
  const checkpointsWithEditAt = (tick: number) => {
    const { document } = runOf({ ...SMALL[1], edits: [{ tick, set: { termites: 2 } }] }, 0);
    const saved = autosaved(document, 30, checkpoints);
    expect(sessionAt(saved).hashes()).toEqual(sessionAt({ document, tick: 30 }).hashes());
    return saved.checkpoints;
  };
  expect(checkpointsWithEditAt(19)).toBeUndefined();
  expect(checkpointsWithEditAt(20)).toHaveLength(1);
});

test('a damaged checkpoint costs only a replay', () => {
  const live = runOf(SMALL[1], 20);
  const checkpoints = checkpointsOf(live.capture()).map((pane) => ({ ...pane, state: {} }));
  expect(sessionAt(autosaved(live.document, 20, checkpoints)).hashes()).toEqual(live.hashes());
});
