import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withChange } from '../../../../src/core/document/editing.ts';
import { readScenario, runText } from '../../../../src/files/scenario.ts';
import { changeWorld, createWorld, openScenario, termites } from '../../../../src/index.ts';
import { labOf } from '../../../../src/labs/models.ts';
import { BUILT_IN_PROGRAMS } from '../../../../src/labs/termites/model/programs/builtIns.ts';
import { culprit } from '../../../../src/labs/termites/view/inspect.ts';

const stepping = (body, top = '') =>
  `export const lab = 'termites';\n${top}\nexport function step(termite) { ${body} }`;

function start(source, given = {}, seed = 1) {
  const lab = labOf({ lab: 'termites', programs: { mine: source } });
  return { lab, world: createWorld(lab, { rule: 'mine', ...given }, seed) };
}

function sessionOf(source, params = {}) {
  return openScenario(
    JSON.stringify({
      lab: 'termites',
      programs: { mine: source },
      params: { rule: 'mine', ...params },
    }),
  );
}

describe.each(BUILT_IN_PROGRAMS)('$name as a program', ({ name, source }) => {
  test.each([
    { predators: 4, hatchProbability: 0.3 },
    { width: 70, height: 60, chips: 900, termites: 4500, predators: 30 },
    { width: 1, height: 9, chips: 4, termites: 3 },
    { width: 1, height: 1, chips: 0, termites: 3, predators: 1 },
  ])('gives the very run of the built-in with %j', (params) => {
    const { lab, world } = start(source, params);
    const builtIn = createWorld(termites, { ...params, rule: name }, 1);
    lab.step(world, 150);
    termites.step(builtIn, 150);
    expect([lab.toJson(world), lab.measure(world)]).toEqual([
      termites.toJson(builtIn),
      termites.measure(builtIn),
    ]);
  });
});

test('neighbours come in reading order, without the wall', () => {
  const top = `const text = (cells) => cells.map((cell) => \`\${cell.x}\${cell.y}\`).join(' ');
    export function setupCell(cell) { log(text(cell.neighbors()), '|', text(cell.neighbors4())); }`;
  const { lab, world } = start(stepping('', top), { width: 3, height: 3, chips: 0 });
  const lines = lab.programs.log(world).map(({ text }) => text);
  expect([lines[0], lines[4], lines[8]]).toEqual([
    '10 01 11 | 10 01',
    '00 10 20 01 21 02 12 22 | 10 01 21 12',
    '11 21 12 | 21 12',
  ]);
});

test('chips are conserved whatever the program does', () => {
  const body = `if (chance(0.5)) termite.take();
    termite.move(pick(termite.cell.neighbors()));
    if (chance(0.5)) termite.drop(); else termite.take();`;
  const { lab, world } = start(stepping(body), { predators: 5, hatchProbability: 1 });
  lab.step(world, 300);
  const state = lab.toJson(world);
  const lying = state.chips.flat().reduce((sum, each) => sum + each);
  expect(lying + state.termites.filter(({ carrying }) => carrying).length).toBe(400);
});

test("fields and colours stay with their termites through meals, hatching and the user's edits", () => {
  const top = `let born = 0; export const fields = { number: 0 };
    export function setup(termite) { termite.number = ++born; termite.color = rgb(0, born >> 8, born & 255); }`;
  const { lab, world } = start(stepping('termite.move();', top), {
    predators: 20,
    hatchProbability: 0.5,
  });
  lab.step(world, 100);
  changeWorld(lab, world, { set: { termites: 20 } });
  changeWorld(lab, world, { act: { type: 'drop', kind: 'termites', x: 1, y: 1, count: 5 } });
  lab.step(world, 20);
  const ids = [...world.termites.ids.subarray(0, world.termites.count)];
  expect(world.eaten).toBeGreaterThan(10);
  expect(ids.map((_, at) => Number(world.program.instance.inspect('termite', at)[0].text))).toEqual(
    ids,
  );
  expect([...world.program.termiteColors]).toEqual(ids);
});

test.each([
  ['termite.move(); if (tick === 3) termite.move();', '', /only once a step/],
  [
    'const near = termite.cell.neighbors(); termite.move(tick === 3 ? far : pick(near));',
    'let far = null; export function setupCell(cell) { far = cell; }',
    /next door/,
  ],
  ['first ??= termite; if (tick === 3) first.move();', 'let first = null;', /its own `step`/],
])('%s ends the run at its last whole step, and names the termite', (body, top, message) => {
  const session = sessionOf(stepping(body, top));
  session.seek(3);
  const whole = session.hashes();
  session.seek(10);
  const [{ world, outcome }] = session.runs;
  expect([session.tick, session.hashes(), outcome.message]).toEqual([
    3,
    whole,
    expect.stringMatching(message),
  ]);
  expect(culprit(world, outcome.fault.place).title).toMatch(/^Termite \d/);
});

test('stop ends the run after that step', () => {
  const session = sessionOf(stepping("if (tick === 4) stop('enough');"));
  session.seek(100);
  expect([session.tick, session.runs[0].outcome.message]).toEqual([5, 'stopped: enough']);
});

describe('the gallery', () => {
  const scene = (name) => openScenario(readFileSync(`scenarios/termites-${name}.json`, 'utf8'));

  test.each(['sorting', 'scent'])(
    '%s goes on alike from a file, with an edit on the way',
    (name) => {
      const session = scene(name);
      session.seek(30);
      session.revise(withChange(session, { set: { predators: 9 } }).document);
      session.seek(60);
      const text = runText(session.capture());
      const opened = openScenario(text);
      for (const each of [session, opened]) each.seek(90);
      expect(opened.hashes()).toEqual(session.hashes());
      expect(readScenario(JSON.parse(text)).document.programs).toEqual(session.document.programs);
    },
  );

  test('the sorters put chips beside their own colour', () => {
    const session = scene('sorting');
    const shareAlike = () => {
      const colors = session.runs[0].world.program.cellColors();
      const pairs = [...colors.keys()].filter((cell) => colors[cell] >= 0 && colors[cell + 1] >= 0);
      return pairs.filter((cell) => colors[cell] === colors[cell + 1]).length / pairs.length;
    };
    expect(shareAlike()).toBeLessThan(0.45);
    session.seek(20_000);
    expect(shareAlike()).toBeGreaterThan(0.9);
  });
});
