import { describe, expect, test } from 'vitest';
import { restarted, withPane, withoutPanes } from '../../src/core/document/editing.ts';
import { Session } from '../../src/core/run/session.ts';
import { goTo, play } from '../labs/support.ts';
import { change, counter, paneWith, sessionWith, stepsTakenBy, totals } from './counterLab.ts';

describe('the clock', () => {
  test('a pane that has finished stays at its last step while the others go on', () => {
    const session = sessionWith(paneWith({ goal: 5 }), paneWith({ goal: 20 }));
    session.seek(10);
    expect(session.runs.map(({ world }) => world.tick)).toEqual([5, 10]);
    expect([session.tick, session.ended]).toEqual([10, false]);
    expect(session.seek(100)).toBe(true);
    expect([session.tick, session.furthest, session.ended]).toEqual([20, 20, true]);
  });

  test('a seek that runs out of time carries on when it is called again', () => {
    const session = sessionWith(paneWith({}));
    // With checkpoints, a seek that has arrived may still be preparing to step back.
    session.setBudget(0);
    expect(session.seek(1000, 0)).toBe(false);
    expect(session.tick).toBeGreaterThan(0);
    while (!session.seek(1000, 0)) expect(session.tick).toBeLessThan(1000);
    expect(totals(session)).toEqual([1000]);
  });

  test('a rewind keeps the end of the timeline', () => {
    const session = sessionWith(paneWith({}));
    session.seek(50);
    session.seek(20);
    expect([session.tick, session.furthest]).toEqual([20, 50]);
  });

  test('the state at a step includes the edits stamped with it', () => {
    const edits = [
      { tick: 3, set: { rate: 10 } },
      { tick: 3, act: { type: 'nudge', amount: 100 } },
    ];
    const session = sessionWith(paneWith({}, edits));
    const totalAt = (tick) => session.seek(tick) && totals(session)[0];
    expect([2, 3, 4, 3, 2].map(totalAt)).toEqual([2, 103, 113, 103, 2]);
  });

  test('a watcher sees each of the last steps of an advance', () => {
    const session = sessionWith(paneWith({}));
    session.seek(5000);
    const seen = [];
    session.runs[0].watchers.add({ steps: 3, see: ({ tick }) => seen.push(tick) });
    session.seek(9001);
    expect(seen.slice(-4)).toEqual([8998, 8999, 9000, 9001]);
  });
});

describe('the work of going back', () => {
  test('a rewind replays only from the nearest checkpoint', () => {
    const session = sessionWith(paneWith({}));
    for (let stretch = 0; stretch < 5; stretch++) play(session, 100);
    expect(stepsTakenBy(() => session.seek(310))).toBeLessThanOrEqual(10);
    expect(totals(session)).toEqual([310]);
  });

  test('without a budget, a rewind replays from the start', () => {
    const session = sessionWith(paneWith({}));
    session.setBudget(0);
    play(session, 100);
    play(session, 100);
    expect(stepsTakenBy(() => session.seek(150))).toBe(150);
  });

  test('an edit, a fork and undoing a restart replay nothing', () => {
    const session = sessionWith(paneWith({}));
    session.seek(500);
    const steps = stepsTakenBy(() => {
      change(session, { set: { rate: 2 } });
      goTo(session, withPane(session, session.document.panes[0]));
      const before = { document: session.document, tick: 500 };
      goTo(session, restarted(session));
      goTo(session, before);
    });
    expect([steps, totals(session)]).toEqual([0, [500, 500]]);
  });

  test('a captured run opens at its step without a replay, and can still be rewound', () => {
    const session = sessionWith(paneWith({}, [{ tick: 10, set: { rate: 2 } }]));
    session.seek(30);
    const opened = new Session(counter, session.capture());
    expect(totals(opened)).toEqual([50]);
    expect(opened.runs[0].samples).toEqual(session.runs[0].samples);
    opened.seek(15);
    expect(totals(opened)).toEqual([20]);
  });
});

describe('the chart', () => {
  const chartOf = (session, pane = 0) => session.runs[pane].samples;

  test('a run without one takes the same steps and edits, and no samples', () => {
    const session = sessionWith(paneWith({}, [{ tick: 3, set: { rate: 10 } }]));
    session.runs[0].charts = false;
    session.seek(5);
    expect([totals(session), session.runs[0].measure().total]).toEqual([[23], 23]);
    expect(chartOf(session)).toHaveLength(1);
  });

  test('an edit in the past rewrites it from that step on', () => {
    const session = sessionWith(paneWith({}));
    session.seek(9);
    session.seek(2);
    change(session, { act: { type: 'nudge', amount: 10 } });
    session.seek(3);
    expect(chartOf(session).map(([, total]) => total)).toEqual([0, 1, 12, 13]);
  });

  test('a fork made in the past has no gap in it after a jump forward', () => {
    const session = sessionWith(paneWith({}));
    play(session, 20);
    play(session, 20);
    session.seek(10);
    goTo(session, withPane(session, session.document.panes[0]));
    session.seek(40);
    expect(chartOf(session, 1)).toEqual(chartOf(session, 0));
  });
});

describe('editing', () => {
  test('an edit in the past replaces the later edits of its own panes only', () => {
    const later = [{ tick: 20, set: { rate: 5 } }];
    const session = sessionWith(paneWith({}, later), paneWith({}, later));
    session.seek(30);
    session.seek(10);
    change(session, { set: { rate: 2 } }, [1]);
    expect(session.document.panes.map(({ edits }) => edits)).toEqual([
      later,
      [{ tick: 10, set: { rate: 2 } }],
    ]);
    session.seek(30);
    expect(totals(session)).toEqual([70, 50]);
  });

  test('a parameter set at step 0 goes into the setup', () => {
    const session = sessionWith(paneWith({}));
    change(session, { set: { rate: 3 } });
    expect(session.document.panes).toEqual([paneWith({ rate: 3 })]);
  });

  test('a restart parameter starts every pane again, and changes only its own', () => {
    const session = sessionWith(paneWith({}), paneWith({}));
    session.seek(10);
    change(session, { set: { start: 7 } }, [1]);
    expect([session.tick, totals(session)]).toEqual([0, [0, 7]]);
  });

  test('Restart keeps parameters and placements, and drops other actions and later edits', () => {
    const placed = { type: 'place', amount: 100 };
    const edits = [
      { tick: 1, act: placed },
      { tick: 2, act: { type: 'nudge', amount: 7 } },
      { tick: 3, set: { rate: 2 } },
      { tick: 9, set: { rate: 9 } },
    ];
    const session = sessionWith(paneWith({}, edits));
    session.seek(5);
    goTo(session, restarted(session, 42));
    expect(session.document).toMatchObject({
      seed: 42,
      panes: [paneWith({ rate: 2 }, [], [placed])],
    });
    expect(totals(session)).toEqual([100]);
  });

  test('a pane that has finished keeps its result, and has the edit after a restart', () => {
    const session = sessionWith(paneWith({ goal: 5 }), paneWith({}));
    session.seek(10);
    change(session, { set: { goal: 8 } }, [0]);
    expect(session.document.panes[0].edits).toEqual([{ tick: 10, set: { goal: 8 } }]);
    expect(totals(session)).toEqual([5, 10]);
    goTo(session, restarted(session));
    session.seek(10);
    expect(totals(session)).toEqual([8, 10]);
  });

  test('the last to finish keeps its result too', () => {
    const session = sessionWith(paneWith({ goal: 5 }), paneWith({ goal: 7 }));
    session.seek(Infinity);
    change(session, { set: { goal: 20 } });
    session.seek(30);
    expect([session.ended, totals(session)]).toEqual([true, [5, 7]]);
    expect(totals(new Session(counter, session.capture()))).toEqual([5, 7]);
  });

  test('a lone run at its goal goes on when the goal is raised', () => {
    const session = sessionWith(paneWith({ goal: 5 }));
    session.seek(Infinity);
    change(session, { set: { goal: 8 } });
    session.seek(Infinity);
    expect(totals(session)).toEqual([8]);
  });

  test('a goal dragged down and up again on one step ends nothing', () => {
    const session = sessionWith(paneWith({ rate: 2 }), paneWith({}));
    session.seek(10);
    change(session, { set: { goal: 15 } });
    change(session, { set: { goal: 100 } });
    session.seek(20);
    expect(totals(session)).toEqual([40, 20]);
  });

  test('removing the last pane that ran keeps the edits that came too late for the rest', () => {
    const session = sessionWith(paneWith({ goal: 5 }), paneWith({}));
    session.seek(10);
    change(session, { set: { goal: 50 } });
    goTo(session, withoutPanes(session, [1], session.tick));
    expect([session.tick, totals(session)]).toEqual([5, [5]]);
    expect(restarted(session).document.panes[0].setup.params.goal).toBe(50);
  });

  test.each([
    [{ set: { rate: -1 } }, /pane 1: rate: expected a number from 0/],
    [{ act: { type: 'jump', amount: 1 } }, /type: expected "place" or "nudge"/],
    [{ set: { start: 2e8 } }, /over the limit of 256 MB/],
  ])('%j is refused, and the run is untouched', (made, message) => {
    const session = sessionWith(paneWith({}), paneWith({}));
    session.seek(4);
    const { document } = session;
    expect(() => change(session, made)).toThrow(message);
    expect(session.document).toBe(document);
    expect(totals(session)).toEqual([4, 4]);
  });

  test('a ninth pane is refused', () => {
    const session = sessionWith(...Array.from({ length: 8 }, () => paneWith({})));
    expect(() => withPane(session, session.document.panes[0])).toThrow('the limit is 8 panes');
  });

  test('removing a pane keeps the very runs of the others', () => {
    const session = sessionWith(
      paneWith({ rate: 1 }),
      paneWith({ rate: 2 }),
      paneWith({ rate: 3 }),
    );
    session.seek(10);
    const [first, , last] = session.runs;
    goTo(session, withoutPanes(session, [1], session.tick));
    expect(session.runs.map(({ id }) => id)).toEqual([first.id, last.id]);
  });
});
