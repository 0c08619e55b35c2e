import * as z from 'zod';
import { newDocument } from '../../src/core/document/document.ts';
import { withChange } from '../../src/core/document/editing.ts';
import { choiceField, customField, groupField, numberField } from '../../src/core/params/fields.ts';
import { Session } from '../../src/core/run/session.ts';

function number(label, initial, restart = false) {
  const slider = { min: 0, max: 10, step: 1 };
  return numberField({ label, help: label, min: 0, max: 1e9, slider, restart }).default(initial);
}

const params = z.strictObject({
  start: number('Start', 0, true),
  rate: number('Rate', 1),
  goal: number('Goal', 1e9),
  mood: choiceField({
    label: 'Mood',
    help: 'Mood',
    choices: [
      { value: 'calm', label: 'Calm' },
      { value: 'wild', label: 'Wild' },
    ],
  }).default('calm'),
  pen: groupField(
    { label: 'Pen', help: 'Pen' },
    z.strictObject({ width: number('Width', 1) }),
  ).prefault({}),
  marks: customField(
    { label: 'Marks', help: 'Marks' },
    z.array(z.strictObject({ size: number('Size', 1) })),
  ).default([]),
});

/** A lab whose runs can be worked out by hand: its total rises by `rate` a step, up to `goal`. */
export const counter = {
  name: 'counter',
  title: 'Counter',
  params,
  actions: {
    schema: z.strictObject({ type: z.enum(['place', 'nudge']), amount: z.number() }),
    apply: (world, { amount }) => void (world.total += amount),
    isPlacement: ({ type }) => type === 'place',
    describe: ({ type }) => type,
  },
  metrics: [{ name: 'total', label: 'Total' }],
  normalSpeed: 1,
  files: {},
  /** Over all its worlds: what a test counts to see how much was replayed. */
  stepsTaken: 0,
  create: (origin) => ({ tick: 0, params: origin.params, total: origin.params.start }),
  step(world, count) {
    for (let taken = 0; taken < count && !counter.outcome(world); taken++) {
      world.total += world.params.rate;
      world.tick++;
      counter.stepsTaken++;
    }
  },
  setParams: (world, next) => void (world.params = next),
  state: {
    snapshot: ({ total }) => ({ total }),
    restore: (origin, tick, { total }) => ({ tick, params: origin.params, total }),
    bytes: (origin) => 8 + origin.params.start,
  },
  outcome: (world) =>
    world.total >= world.params.goal ? { reached: true, message: 'done' } : undefined,
  measure: ({ total }) => ({ total }),
  toJson: ({ total }) => ({ total }),
  toText: ({ total }) => String(total),
};

export function paneWith(given, edits = [], placements = []) {
  return { setup: { params: params.parse(given), placements }, events: [], edits };
}

export function documentWith(...panes) {
  return { ...newDocument(counter, 1), panes };
}

export function sessionWith(...panes) {
  const session = new Session(counter, { document: documentWith(...panes), tick: 0 });
  session.setBudget(1e6);
  return session;
}

export function totals(session) {
  return session.runs.map(({ world }) => world.total);
}

export function change(session, made, targets) {
  const { document, tick } = withChange(session, made, targets);
  session.revise(document);
  session.seek(tick);
}

export function stepsTakenBy(work) {
  const before = counter.stepsTaken;
  work();
  return counter.stepsTaken - before;
}
