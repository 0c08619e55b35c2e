// @vitest-environment jsdom
// What a user expects to stay true, whatever they do in whatever order.
// @module-tag long
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesOf } from '../../src/core/document/document.ts';
import { valueAt, withSettings } from '../../src/core/params/paths.ts';
import { readFragment, runFragment } from '../../src/files/link.ts';
import { readWork } from '../../src/files/readWork.ts';
import { readStoredWork, recordContent, checkpointsOf } from '../../src/files/record.ts';
import { readScenario, runText } from '../../src/files/scenario.ts';
import { addToRace } from '../../src/labs/robots/view/race/racers.ts';
import { openSaved } from '../../src/store/documents.ts';
import { edit, forkPane, removePane, restart, undo } from '../../src/store/revisions.ts';
import { activeSlot, putSlot, useStore } from '../../src/store/store.ts';
import { syncedWithSession } from '../../src/store/transport.ts';
import { addEvent } from '../../src/ui/panel/changes/eventEdits.ts';
import { goTo, openFresh, settle } from '../store/support.ts';
import { effort } from '../support/effort.ts';
import { unbrokenRun } from './reference.ts';
import { LAB_NAMES, sequencesOf } from './scenes.ts';

const SEQUENCES_A_LAB = 500;
const SEQUENCES_OF_A_MODEL = 150;

/** All that the page shows, with what each pane showed at every step so far. */
function look() {
  const { session, document, params, undo: stack } = activeSlot();
  const { lab, runs, tick, furthest } = session;
  return {
    document,
    tick,
    furthest,
    params,
    undoDepth: stack.length,
    hashes: session.hashes(),
    charts: runs.map((run) => run.samples),
    reached: runs.map((run) => run.outcome?.reached ?? false),
    pasts: document.panes.map((pane) => unbrokenRun(lab, document, pane, tick)),
  };
}

const hashesBefore = (past, tick) => past.slice(0, tick).map(({ hash }) => hash);
const eventSteps = ({ events }) => events.map(({ tick }) => tick);

/** For each event that changes a list's entry: its step, and the kind of entry that it finds. */
function eventTargets({ document }, index) {
  const pane = document.panes[index];
  let { params } = pane.setup;
  return changesOf(pane).flatMap((change) => {
    const entries = Object.keys(change.set ?? {}).flatMap((path) => /^\w+\.\d+/.exec(path) ?? []);
    const kinds = entries.map((path) => `${change.tick} ${valueAt(params, path)?.kind}`);
    params = withSettings(params, change.set ?? {});
    return pane.events.includes(change) ? kinds : [];
  });
}

/** The world, the chart and the controls are those of an unbroken run. */
function expectUnbroken({ hashes, charts, params, pasts }) {
  for (const [pane, past] of pasts.entries()) {
    const now = past.at(-1);
    expect(hashes[pane]).toBe(now.hash);
    expect(params[pane]).toEqual(now.params);
    const rows = new Map(past.map(({ steps, chart }) => [steps, chart]));
    expect(charts[pane].filter(([tick]) => tick <= now.steps)).toEqual([...rows.values()]);
  }
}

/** Panes of one team have only ever been edited together. */
function expectTeamsAlike({ document, params, tick }, teams) {
  const { lab, runs } = activeSlot().session;
  // A late racer is held to the goal of the step at which it joined, until the next restart.
  const held = document.panes.some(({ edits }) => edits.some((each) => each.thisRunOnly));
  const conditions = document.panes.map((pane, index) => ({
    params: { ...params[index], strategy: undefined, ...(held && { coverage: undefined }) },
    events: pane.events,
    // Racers differ once they move, so their rooms are compared before the start.
    world: tick === 0 || !lab.outcome ? lab.toJson(runs[index].world) : undefined,
  }));
  for (const [pane, team] of teams.entries()) {
    if (teams.indexOf(team) < pane)
      expect(conditions[pane]).toEqual(conditions[teams.indexOf(team)]);
  }
}

function expectSamePast(before, after, until, panes = before.pasts.keys()) {
  for (const [index, pane] of [...panes].entries()) {
    expect(hashesBefore(after.pasts[index], until)).toEqual(
      hashesBefore(before.pasts[pane], until),
    );
  }
}

/** The control of a number shows what was typed, and a count is that of the living. */
function expectTaken({ set = {} }, pane, after) {
  const { lab, runs } = activeSlot().session;
  for (const [path, value] of Object.entries(set)) {
    if (typeof value !== 'number') continue;
    const population = lab.populations?.find((each) => each.path === path);
    if (!population) expect(valueAt(after.params[pane], path)).toBe(value);
    // Agents that an event adds at step 0 come on top, and furniture can keep a placed robot out.
    else if (after.tick > 0 && !after.reached[pane])
      expect(population.living(runs[pane].world)).toBe(value);
  }
}

const REOPEN = {
  file: (saved) => readScenario(JSON.parse(runText(saved))),
  link: (saved) => readFragment(runFragment(saved)).saved,
  autosave(saved) {
    const { file } = structuredClone(recordContent(saved.document));
    const record = { tick: saved.tick, untouched: false };
    return readStoredWork({ record, file, assets: {}, checkpoints: checkpointsOf(saved) }, readWork)
      .saved;
  },
};

/** Each does its deed, checks what that deed in particular promises, and gives the new teams. */
const DEEDS = {
  play({ steps }, before, teams) {
    activeSlot().session.advance(before.tick + steps);
    putSlot(syncedWithSession(activeSlot()));
    expect(look().document).toBe(before.document);
    if (!activeSlot().session.ended) expect(look().tick).toBe(before.tick + steps);
    return teams;
  },
  rewind({ share }, before, teams) {
    const tick = Math.floor((before.furthest * share) / 100);
    goTo(tick);
    expect(look()).toMatchObject({ tick, furthest: before.furthest });
    expect(look().document).toBe(before.document);
    return teams;
  },
  goToFinish(_, before, teams) {
    const { session } = activeSlot();
    session.advance(before.tick + 40);
    const finishes = session.runs.filter((run) => run.outcome?.reached).map((run) => run.tick);
    goTo(Math.min(session.tick, ...finishes));
    return teams;
  },
  edit({ change, pane }, before, teams) {
    const panes = pane === null ? undefined : [pane % teams.length];
    const made = edit(change, { panes });
    settle();
    const after = look();
    if (!made) {
      // An entry that is there can always be removed, whatever is scheduled for the others.
      for (const [path, value] of Object.entries(change.set ?? {})) {
        if (value === null && /^(flows|elements)\.\d+$/.test(path))
          expect(valueAt(before.params[panes?.[0] ?? 0], path)).toBeUndefined();
      }
      expect(after).toEqual(before);
      return teams;
    }
    const restarts = Object.keys(change.set ?? {}).some((path) => /^(width|elevation)/.test(path));
    expect(after.tick).toBe(restarts ? 0 : before.tick);
    if (!restarts) expectSamePast(before, after, before.tick);
    expectTaken(change, panes?.[0] ?? 0, after);
    for (const [index, past] of before.pasts.entries()) {
      const untouched = panes && panes[0] !== index;
      const finishedEarlier = before.reached[index] && past.at(-1).steps < before.tick;
      const editedNow = before.document.panes[index].edits.some(({ tick }) => tick === before.tick);
      const hasJustWon =
        before.tick > 0 && before.reached[index] && before.reached.includes(false) && !editedNow;
      if (!restarts && (untouched || finishedEarlier || hasJustWon))
        expect(after.hashes[index]).toBe(before.hashes[index]);
      if (Object.values(change.set ?? {}).includes(null))
        expect(eventTargets(before, index)).toEqual(
          expect.arrayContaining(eventTargets(after, index)),
        );
    }
    // An event goes only with the entry that it changes, or into the setup if it is at step 0.
    if (Object.values(change.set ?? {}).every((value) => typeof value === 'number') && !restarts) {
      const later = (each) => eventSteps(each).filter((tick) => tick > 0);
      expect(after.document.panes.map(later)).toEqual(before.document.panes.map(later));
    }
    return teams.map((team, index) => (panes?.[0] === index ? {} : team));
  },
  fork({ pane }, before, teams) {
    const from = pane % teams.length;
    if (teams.length === 4) return teams;
    forkPane(from);
    putSlot({ ...activeSlot(), target: undefined });
    settle();
    expectSamePast(before, look(), Infinity, [...teams.keys(), from]);
    return [...teams, teams[from]];
  },
  addRacer({ strategy }, before, teams) {
    if (teams.length === 4) return teams;
    putSlot({ ...activeSlot(), target: 0 });
    addToRace(strategy);
    settle();
    expect(look().hashes.slice(0, -1)).toEqual(before.hashes);
    return [...teams, teams[0]];
  },
  removePane({ pane }, before, teams) {
    if (teams.length === 1) return teams;
    const gone = pane % teams.length;
    removePane(gone);
    settle();
    expect(look().hashes).toEqual(before.hashes.toSpliced(gone, 1));
    return teams.toSpliced(gone, 1);
  },
  restart({ seed }, before, teams) {
    restart(seed);
    settle();
    const after = look();
    expect(after.tick).toBe(0);
    for (const [index, pane] of before.document.panes.entries()) {
      if (pane.edits.length === 0) expect(after.document.panes[index]).toEqual(pane);
      const { actions, populations = [] } = activeSlot().session.lab;
      const made = pane.edits.filter(({ tick }) => tick <= before.tick);
      // Setting a population may take placed agents away.
      if (!made.some(({ set = {} }) => populations.some(({ path }) => path in set))) {
        const placed = made
          .filter(({ act, tick }) => act && actions.isPlacement(act, tick))
          .map(({ act, tick }) => (tick > 0 && actions.placedPart?.(act)) || act);
        expect(after.document.panes[index].setup.placements).toEqual([
          ...pane.setup.placements,
          ...placed,
        ]);
      }
      const removes = ({ set = {} }) =>
        Object.values(set).some((value) => typeof value === 'object');
      if (pane.edits.some(removes)) continue;
      const later = (each) => eventSteps(each).filter((tick) => tick > 0);
      expect(later(after.document.panes[index])).toEqual(later(pane));
    }
    return teams;
  },
  export({ from, steps }, before, teams) {
    const { session } = activeSlot();
    const copy = session.copy();
    copy.seek(from);
    copy.advance(from + steps);
    for (const run of session.runs) {
      session.lab.toJson(run.world);
      session.lab.toText(run.world);
      run.copyNear(from).stepTo(from + steps);
    }
    runText(session.capture());
    expect(look()).toEqual(before);
    return teams;
  },
  reload({ through }, before, teams) {
    const saved = REOPEN[through](activeSlot().session.capture());
    useStore.setState(useStore.getInitialState(), true);
    openSaved(saved, { playing: false });
    settle();
    const { document, tick, hashes, params } = before;
    expect(look()).toMatchObject({ tick, hashes, params });
    expect(look().document).toEqual(document);
    return teams;
  },
};

function follow({ scene, events, deeds }) {
  openFresh({ format: 2, ...scene });
  const { actions } = activeSlot().session.lab;
  for (const [tick, { set, act }] of events)
    addEvent(set ? { tick, set } : { tick, act: actions.schema.parse(act) });
  DEEDS.reload({ through: 'file' }, look());
  let teams = [{}];
  let undoable = [];
  for (const deed of deeds) {
    const before = look();
    if (deed.kind === 'undo') {
      const earlier = undoable.pop() ?? { teams, shown: before };
      undo();
      settle();
      const { document, tick, hashes } = earlier.shown;
      expect(look()).toMatchObject({ tick, hashes });
      expect(look().document).toBe(document);
      ({ teams } = earlier);
    } else {
      const earlier = { teams, shown: before };
      teams = DEEDS[deed.kind](deed, before, teams);
      undoable = [...undoable, earlier].slice(0, activeSlot().undo.length);
    }
    const after = look();
    expectUnbroken(after);
    expectTeamsAlike(after, teams);
  }
}

test.each(LAB_NAMES)(
  '%s: any sequence of deeds keeps the run true',
  { timeout: 900_000 },
  (name) => {
    fc.assert(
      fc.property(sequencesOf(name), follow),
      effort(name === 'a model' ? SEQUENCES_OF_A_MODEL : SEQUENCES_A_LAB),
    );
  },
);

test('a fork that was edited on its last step has its own chart after an autosave', () => {
  const furniture = [{ x: 0, y: 0, width: 1, height: 2 }];
  const deeds = [
    { kind: 'fork', pane: 0 },
    { kind: 'play', steps: 1 },
    { kind: 'edit', change: { set: { furniture } }, pane: 1 },
    { kind: 'reload', through: 'autosave' },
  ];
  follow({ scene: { lab: 'robots', seed: 1, params: { dirt: 1 } }, events: [], deeds });
  expect(look().charts[1]).not.toEqual(look().charts[0]);
});
