// What a lab exports as text opens again as the same run, or says beforehand how it will not.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, hashWorld, openFile, swarm, termites } from '../../src/index.ts';
import { documentsOf } from '../labs/arbitraries.ts';
import { effort } from '../support/effort.ts';
import { GALLERY } from './support.ts';

const STEPS = 25;
const SAME = /^It opens as this same level/;

const exportOf = (lab, params) => lab.files.exports(createWorld(lab, params, 1))[0];

async function reopened(lab, params, seed) {
  const bytes = new TextEncoder().encode(await exportOf(lab, params).write());
  return (await openFile({ name: 'level.txt', bytes }, { seed })).session;
}

async function expectSameRun(lab, params, seed) {
  const [world, session] = [createWorld(lab, params, seed), await reopened(lab, params, seed)];
  lab.step(world, STEPS);
  session.seek(STEPS);
  expect(session.runs[0].world.params).toEqual(world.params);
  expect(session.runs[0].hash()).toBe(hashWorld(lab, world));
}

const levels = documentsOf(swarm).map(({ seed, panes }) => ({
  seed,
  level: panes[0].setup.params,
}));

/** As if built on the gallery's new level, one insect an element, none put down by hand and no player. */
function onNewLevel({ elements }) {
  const { params } = GALLERY.find(({ name }) => name === 'swarm-a-new-level').json;
  const built = elements
    .filter(({ kind }) => kind !== 'player')
    .map(({ id, start, count, ...element }) => element);
  // The text has no -0, which moves nothing.
  return { ...params, elements: JSON.parse(JSON.stringify(built)) };
}

test('a termite parameter file gives the same run', async () => {
  const property = fc.asyncProperty(documentsOf(termites), ({ seed, panes }) =>
    expectSameRun(termites, JSON.parse(JSON.stringify(panes[0].setup.params)), seed),
  );
  await fc.assert(property, effort(60));
});

test('a level that was built on the new level gives the same run, and says so', async () => {
  const property = fc.asyncProperty(levels, async ({ level, seed }) => {
    expect(exportOf(swarm, onNewLevel(level)).caveat).toMatch(SAME);
    await expectSameRun(swarm, onNewLevel(level), seed);
  });
  await fc.assert(property, effort(60));
});

test("any level's text has the assignment's layout, down to each blank", () => {
  const number = String.raw`-?\d+(?:\.\d+)?(?:e[+-]\d+)?`;
  const colored = (count) => String.raw`\d+ \d+ \d+(?: ${number}){${count}}\n`;
  const corners = String.raw`${number}(?: ${number})+\n`;
  const entry = String.raw`(?:bee|beetle)\n${colored(2)}|swarm\n\d+\n${colored(2)}${colored(3)}|flower\n${colored(0)}\d+\n${corners}${corners}`;
  const property = fc.property(levels, ({ level }) => {
    const text = exportOf(swarm, level).write();
    expect(text).toMatch(new RegExp(String.raw`^\d+\n\n(?:(?:${entry})\n){${parseInt(text)}}$`));
  });
  fc.assert(property, effort(100));
});

test('a level in another field says what will move', () => {
  const square = (x, y) => ({
    kind: 'flower',
    points: [
      [x, y],
      [x + 40, y],
      [x + 40, y + 40],
      [x, y + 40],
    ],
  });
  const elements = [
    square(100, 100),
    square(300, 1000),
    square(780, 200),
    { kind: 'bee', count: 3, start: [5, 5] },
  ];
  expect(
    exportOf(swarm, { width: 2400, height: 1360, background: '#0c1022', elements }).caveat,
  ).toBe(
    "The field will be the assignment's 800 × 800, not 2400 × 1360. " +
      'The flower at (300, 1000) will move to (300, 200). ' +
      'The flower at (780, 200) will be cut by an edge. ' +
      'The 3 insects that have a starting point will start anywhere. ' +
      'The background will be green. To keep everything, save the setup.',
  );
});
