// @vitest-environment jsdom
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openSaved, showLab } from '../../src/store/documents.ts';
import { setTarget } from '../../src/store/looking.ts';
import {
  describe as retitle,
  edit,
  forkPane,
  redo,
  removePane,
  restart,
  setParam,
  undo,
} from '../../src/store/revisions.ts';
import { activeSlot, useStore } from '../../src/store/store.ts';
import { cancelSeek, play, seekTo, setSpeed, stepBy } from '../../src/store/transport.ts';
import { readScenario } from '../../src/files/scenario.ts';
import { readWork } from '../../src/files/readWork.ts';
import { readStoredWork, recordContent, WORK_RECORD } from '../../src/files/record.ts';
import { openWorkOf } from '../../src/ui/files/autosave/openWork.ts';
import { goTo, notices, openFresh, settle } from './support.ts';

const hash = () => activeSlot().session.hashes().join();
const tick = () => activeSlot().session.tick;
const editTicks = (pane = 0) => activeSlot().document.panes[pane].edits.map((each) => each.tick);

beforeEach(() => openFresh({ lab: 'termites', seed: 3, params: { termites: 50, predators: 0 } }));

describe('edits', () => {
  test('a slider acts without a restart, and replays at its step', () => {
    goTo(40);
    setParam('termites', 80);
    expect(tick()).toBe(40);
    goTo(90);
    const reached = hash();
    goTo(10);
    expect(activeSlot().params[0].termites).toBe(50);
    goTo(90);
    expect([hash(), activeSlot().params[0].termites]).toEqual([reached, 80]);
  });

  test('an edit in the past replaces the later ones, and Undo brings them back', () => {
    goTo(40);
    setParam('termites', 80);
    goTo(90);
    const reached = hash();
    goTo(20);
    setParam('predators', 3);
    expect([editTicks(), activeSlot().session.furthest]).toEqual([[20], 20]);
    undo();
    expect([editTicks(), activeSlot().session.furthest]).toEqual([[40], 90]);
    goTo(90);
    expect(hash()).toBe(reached);
  });

  test('one drag is one undo, and Redo repeats it', () => {
    goTo(5);
    const before = hash();
    const drag = {};
    for (const count of [60, 70, 80]) {
      setParam('termites', count, drag);
      stepBy(1);
      settle();
    }
    const after = hash();
    undo();
    settle();
    expect([hash(), activeSlot().undo.length]).toEqual([before, 0]);
    redo();
    settle();
    expect(hash()).toBe(after);
  });

  test('a value past its limit is refused by name, and changes nothing', () => {
    const { document } = activeSlot();
    expect(setParam('termites', 1_000_001)).toBe(false);
    expect(notices()).toMatch(/Termites: .*1,000,000/);
    expect(activeSlot().document).toBe(document);
    expect(edit({ act: { type: 'no such thing' } })).toBe(false);
    expect(activeSlot().undo).toEqual([]);
  });

  test('a size restarts the run with the other parameters as they stood', () => {
    goTo(30);
    setParam('termites', 70);
    setParam('width', 55);
    expect([tick(), editTicks()]).toEqual([0, []]);
    expect(activeSlot().params[0]).toMatchObject({ termites: 70, width: 55 });
  });
});

describe('undo', () => {
  test.each([
    ['a restart', () => restart()],
    ['a new seed', () => restart(99)],
    ['opening a file', () => openSaved(readScenario({ lab: 'termites', seed: 8 }))],
  ])('takes back %s, to the step where the run stood', (_, change) => {
    goTo(25);
    setParam('predators', 2);
    goTo(60);
    const [before, { id }] = [hash(), activeSlot()];
    change();
    expect(tick()).toBe(0);
    undo();
    settle();
    expect([tick(), hash(), activeSlot().id]).toEqual([60, before, id]);
  });
});

test("Undo takes back a file's speed, and not the user's", () => {
  setParam('predators', 2);
  setSpeed(7);
  openSaved(readScenario({ lab: 'termites', speed: 900 }));
  undo();
  expect(activeSlot().speed).toBe(7);
  undo();
  expect(activeSlot().speed).toBe(7);
});

test('Undo and Redo leave a new title', () => {
  setParam('predators', 2);
  setParam('predators', 3);
  undo();
  retitle({ title: 'Mine' });
  undo();
  expect([activeSlot().document.title, activeSlot().params[0].predators]).toEqual(['Mine', 0]);
  redo();
  redo();
  expect([activeSlot().document.title, activeSlot().params[0].predators]).toEqual(['Mine', 3]);
});

describe('during the replay of a link', () => {
  const FAR = 1e12;
  function replay(scenario, set) {
    const edits = [{ tick: FAR - 1, set }];
    const { document } = readScenario({ ...scenario, seed: 1, edits }, 1, FAR);
    openSaved({ document, tick: FAR });
  }
  beforeEach(() => replay({ lab: 'termites' }, { predators: 7 }));

  test('an edit is made at its step, after its edits, and the controls show it', () => {
    setParam('termites', 80);
    expect([editTicks(), activeSlot().seek?.target]).toEqual([[FAR - 1, FAR], FAR]);
    expect(activeSlot().params[0]).toMatchObject({ predators: 7, termites: 80 });
  });

  test('a fork has all its edits, and removing a pane does not end it', () => {
    forkPane(0);
    removePane(0);
    expect([editTicks(), activeSlot().seek?.target]).toEqual([[FAR - 1], FAR]);
  });

  test.each([() => restart(), () => setParam('width', 55)])(
    'a restart keeps its parameters',
    (change) => {
      change();
      expect([tick(), activeSlot().params[0].predators]).toEqual([0, 7]);
    },
  );

  test('an edit that a pane might finish short of is refused', () => {
    const params = { width: 1000, height: 1000, speed: 1e-6, coverage: 1 };
    replay({ lab: 'robots', params }, { robots: 2 });
    expect(setParam('robots', 3)).toBe(false);
    expect([editTicks(), notices()]).toEqual([[FAR - 1], expect.stringContaining('wait for')]);
  });
});

describe('panes', () => {
  test('a fork starts level, takes the next edit alone, and leaves the first pane as it was', () => {
    goTo(100);
    const alone = hash();
    goTo(50);
    forkPane(0);
    settle();
    expect(new Set(activeSlot().session.hashes()).size).toBe(1);
    setParam('predators', 5);
    goTo(100);
    const [first, second] = activeSlot().session.hashes();
    expect([first, editTicks(0), editTicks(1)]).toEqual([alone, [], [50]]);
    expect(second).not.toBe(alone);
    removePane(0);
    settle();
    expect(hash()).toBe(second);
  });

  test('set to all, the panel edits every pane', () => {
    goTo(5);
    forkPane(0);
    setTarget(undefined);
    setParam('predators', 5);
    expect(activeSlot().params.map(({ predators }) => predators)).toEqual([5, 5]);
  });

  test('a ninth pane is refused', () => {
    for (let count = 1; count < 8; count++) expect(forkPane(0)).toBe(true);
    expect(forkPane(0)).toBe(false);
    expect(notices()).toContain('8 panes');
  });
});

describe('the transport', () => {
  test('a long seek can be cancelled, and stays at a true step of the run', () => {
    seekTo(1e12);
    expect(activeSlot().seek).toMatchObject({ target: 1e12 });
    cancelSeek();
    settle();
    const [stoppedAt, stopped] = [tick(), hash()];
    openFresh({ lab: 'termites', seed: 3, params: { termites: 50, predators: 0 } });
    goTo(stoppedAt);
    expect(hash()).toBe(stopped);
  });

  test('a replay that comes to another hash says so', () => {
    openSaved({ document: activeSlot().document, tick: 10, hashes: ['0123456789abcdef'] });
    settle();
    expect(notices()).toMatch(/replay differs.*0123456789abcdef/);
  });

  test('a replay that is cut short by a reload, or by Undo and Redo, is still checked', () => {
    const link = { document: activeSlot().document, tick: 50, hashes: ['0123456789abcdef'] };
    // Each look at the clock takes a second, so the replay cannot end in one go.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    openSaved(link);
    const [{ content, tick: target, hashes }] = openWorkOf(useStore.getState());
    undo();
    clock.mockRestore();
    expect(notices()).toBe('');
    redo();
    settle();
    expect(notices()).toMatch(/replay differs/);

    openFresh({ lab: 'termites' });
    const { file, ...described } = recordContent(content);
    const record = WORK_RECORD.parse({
      ...described,
      id: 'a',
      tick: target,
      hashes,
      savedAt: 0,
      untouched: false,
      playing: false,
    });
    openSaved(readStoredWork({ record, file, assets: {} }, readWork).saved);
    settle();
    expect(notices()).toMatch(/replay differs/);
  });

  test('Play on a finished run plays it again', () => {
    openFresh({ lab: 'robots', params: { width: 3, height: 3 } });
    goTo(1e6);
    expect(activeSlot().session.ended).toBe(true);
    play();
    expect([tick(), activeSlot().playing]).toEqual([0, true]);
  });

  test('changing lab and coming back loses nothing', () => {
    goTo(33);
    const before = hash();
    openSaved(readScenario({ lab: 'robots' }));
    expect(useStore.getState().active).toBe('robots');
    showLab('termites');
    expect([tick(), hash()]).toEqual([33, before]);
  });
});
