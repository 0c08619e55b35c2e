import { readFileSync } from 'node:fs';
import { csvParseRows } from 'd3-dsv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkGoal } from '../../src/lessons/goals.ts';
import { setupText } from '../../src/files/scenario.ts';
import { Marker, markLessons, marksCsv } from '../../src/lessons/marking.ts';
import { readRun, setupOf } from '../../src/lessons/setups.ts';
import { changed, handedIn, opened, sessionOn } from './support.ts';

const goal = {
  conditions: [{ metric: 'percentClean', is: '>=', value: 80 }],
  when: 'by',
  tick: 400,
};
const FILE = {
  lab: 'robots',
  title: 'Teams',
  seed: 1,
  lesson: {
    id: 'teams',
    steps: [
      {
        id: 'guess',
        title: 'Guess',
        question: { prompt: 'How many?', type: 'number', unit: 'robots', prediction: true },
      },
      {
        id: 'try',
        title: 'Try',
        controls: ['robots'],
        lock: true,
        goal,
        question: { prompt: 'Why?' },
      },
    ],
  },
};
const { document, world } = opened(FILE);

const attempt = (set, met = true) => ({
  step: 'try',
  attempt: { run: setupOf(changed(world(1), { set })), met, summary: 'met' },
});

function tableOf(lesson, submissions) {
  const marker = new Marker(lesson);
  return markLessons(lesson, submissions, {
    count: 2,
    judge: (each) => marker.row(each),
    onProgress() {},
  });
}

async function marked(text, lesson = document) {
  const [header, row] = await tableOf(lesson, [{ path: 'a.json', author: '', text }]);
  expect(row).toHaveLength(header.length);
  return Object.fromEntries(header.map((name, at) => [name, row[at]]));
}

test('a hand-in becomes one row', async () => {
  const responses = [
    { step: 'guess', answer: '5,5 robots', fixed: true },
    { ...attempt({ robots: 6 }), answer: 'They share\nthe floor.' },
  ];
  const end = sessionOn(changed(world(1), { set: { robots: 6 } }), 400).tick;
  expect(await marked(handedIn(document, ' Student A ', responses))).toEqual({
    file: 'a.json',
    author: '',
    name: 'Student A',
    status: 'ok',
    answered: '2',
    goalsMet: '1',
    '1. Guess (prediction)': '5.5',
    '2. Try (answer)': 'They share the floor.',
    '2. Try (goal)': expect.stringMatching(`^met at step ${end}: Clean 80`),
    message: '',
  });
});

test.each([
  ['claims a goal that its run misses', attempt({ robots: 2 }), /^not met at step 400/, '0'],
  ['meets a goal without saying so', attempt({ robots: 8 }, false), /^met/, '1'],
  [
    'changed what is locked',
    attempt({ robots: 2, capacity: 3 }),
    /^refused: this step locks “Capacity”/,
    '0',
  ],
  [
    'holds a run that cannot be read',
    { step: 'try', attempt: { run: { params: { robots: -1 } }, met: true, summary: '' } },
    /^refused: params\.robots/,
    '0',
  ],
  [
    'holds code that does not compile',
    { step: 'try', attempt: { run: { programs: { mine: 'let' } }, met: true, summary: '' } },
    /^refused: /,
    '0',
  ],
  ['has no run', { step: 'try', answer: 'No time.' }, /^not tried$/, '0'],
])('a file that %s is marked by running it again', async (_, response, cell, goalsMet) => {
  const row = await marked(handedIn(document, 'A', [response]));
  expect(row).toMatchObject({
    status: 'ok',
    goalsMet,
    '2. Try (goal)': expect.stringMatching(cell),
  });
});

test("the teacher's goal counts, and not the copy in the student's file", async () => {
  const file = JSON.parse(handedIn(document, 'A', [{ ...attempt({ robots: 2 }), answer: 'So.' }]));
  Object.assign(file.lesson.steps[1], {
    goal: { ...goal, tick: 5000 },
    question: { prompt: 'Easy?' },
  });
  expect(await marked(JSON.stringify(file))).toMatchObject({
    goalsMet: '0',
    message: 'step 2 asked "Easy?"',
  });
});

test('a prediction that was never fixed is pointed out', async () => {
  const row = await marked(handedIn(document, 'A', [{ step: 'guess', answer: '1,250' }]));
  expect(row).toMatchObject({
    '1. Guess (prediction)': '1,250',
    message: 'the prediction of step 1 was not fixed',
  });
});

test.each([
  ['export const lab = "robots";', /not a file made by Hand in/],
  ['{ "lab": "robots" }', /not a file made by Hand in/],
  [setupText(document), /made by Save/],
  [handedIn(document, 'A', []).slice(0, 200), /line \d+/],
  [
    handedIn(opened({ ...FILE, title: 'Other', lesson: { steps: [{}] } }).document, 'A', []),
    /another lesson, "Other"/,
  ],
])('a file that is no hand-in gets a row that says so (%#)', async (text, message) => {
  expect(await marked(text)).toMatchObject({
    status: 'refused',
    message: expect.stringMatching(message),
  });
});

describe('a goal is checked by counted work', () => {
  const counter = (body = '') => `const world = grid({ width: 2, height: 2 });
let steps = 0;
export function step() { steps++; ${body} }
export const metrics = { steps: () => steps };`;
  const reach = (value) => ({
    conditions: [{ metric: 'steps', is: '>=', value }],
    when: 'by',
    tick: 1e9,
  });
  const lessonWith = (source, value) =>
    opened({
      lab: 'models',
      seed: 1,
      programs: { counter: source },
      lesson: { steps: [{ goal: reach(value) }] },
    });

  test('so a machine on which every timer has run out gives the same mark', async () => {
    const slow = lessonWith(counter(), 500);
    const text = handedIn(slow.document, 'A', [
      { step: '1', attempt: { run: setupOf(slow.world(0)), met: true, summary: '' } },
    ]);
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 60_000));
    vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => AbortSignal.abort());
    onTestFinished(() => void vi.restoreAllMocks());
    expect((await marked(text, slow.document))['Step 1 (goal)']).toMatch(/^met at step 500:/);
  });

  test('and gives up a run that is too long, or a program that does too much', async () => {
    const summary = async (source, value, allowance) =>
      (await checkGoal(reach(value), lessonWith(source, value).world(0), undefined, allowance))
        .summary;
    // Each step of so small a world counts for a little over 10,000 bytes.
    const allowance = { bytes: 105_000, work: 1e6 };
    expect(await summary(counter(), 10, allowance)).toMatch(/^met at step 10:/);
    expect(await summary(counter(), 11, allowance)).toMatch(/^not checked past step 10:/);
    const busy = counter('for (let i = 0; i < 50000; i++) random();');
    expect(await summary(busy, 10, allowance)).toMatch(/^not met .* too much work/);
    expect(await summary(busy, 10, { ...allowance, work: 1e8 })).toMatch(/^met at step 10:/);
  });
});

test('a slow hand-in holds up no other, and keeps its row', async () => {
  let release;
  const othersAreDone = new Promise((resolve) => (release = resolve));
  const marker = new Marker(document);
  const files = ['a', 'b', 'c'].map((path) => ({
    path,
    author: '',
    text: handedIn(document, path, []),
  }));
  const [, ...rows] = await markLessons(document, files, {
    count: 2,
    async judge(file) {
      if (file.path === 'a') await othersAreDone;
      return marker.row(file);
    },
    onProgress: (done) => done === 2 && release(),
  });
  expect(rows.map(([file, , name]) => file + name)).toEqual(['aa', 'bb', 'cc']);
});

test('a lesson whose goal cannot be measured marks nobody', async () => {
  const misspelt = { ...goal, conditions: [{ metric: 'clean', is: '>=', value: 80 }] };
  const faulty = opened({ ...FILE, lesson: { steps: [{ goal: misspelt }] } });
  await expect(tableOf(faulty.document, [])).rejects.toThrow(
    'Step 1: Its world has no metric "clean"',
  );
});

test('in the CSV, formulas stay text and negative numbers stay numbers', () => {
  expect(csvParseRows(marksCsv([['=1+1', '-2.5', '-2+3', 'a, "b"']]))).toEqual([
    ['"=1+1"', '-2.5', '"-2+3"', 'a, "b"'],
  ]);
});

// The frozen files were saved by the page. Never make them again: a version that cannot read them is at fault.
const frozen = (name) =>
  readFileSync(new URL(`../fixtures/lessons/${name}`, import.meta.url), 'utf8');

test('the frozen hand-in is marked as it was, and its runs reopen', async () => {
  const teachers = opened(JSON.parse(frozen('lesson.json')));
  const rows = await tableOf(teachers.document, [
    { path: 'hand-in.json', author: '', text: frozen('hand-in.json') },
  ]);
  expect(marksCsv(rows)).toBe(frozen('marks.csv'));
  const { lesson } = opened(JSON.parse(frozen('hand-in.json')));
  const run = readRun(
    'robots',
    lesson,
    lesson.handIn.responses.find((each) => each.attempt).attempt.run,
  );
  expect(sessionOn(run, run.tick).runs[0].measure().percentClean).toBeGreaterThanOrEqual(80);
});
