// The runtime stores a field, a place or an index in the form that suits the program. None may show.
import { describe, expect, test } from 'vitest';
import { runPlain } from './plainModel.ts';
import { faultOf, hashOf, logged, logOf, model, resumed, start } from './support.ts';

/** Also when the run goes on from a saved state after each step. */
function expectPlainResult(source, steps) {
  const expected = runPlain(source, steps);
  const resultOf = (run, log) => ({ log, ...run.instance.measure(), stream: run.stream });
  const whole = start(source, { steps });
  expect(resultOf(whole, logOf(whole))).toEqual(expected);
  let run = start(source);
  const log = logOf(run);
  for (let step = 0; step < steps; step++) {
    run = resumed(run);
    run.instance.step();
    log.push(...logOf(run));
  }
  expect(resultOf(run, log)).toEqual(expected);
  expect(hashOf(run)).toBe(hashOf(whole));
}

const herd = (step, { count = 30, setUp = '', side = 7 } = {}) => `
const world = grid({ width: ${side}, height: ${side - 1} }, { crop: 'bare', owner: null });
const cows = agents({ mood: 'calm', was: 'new', friend: null, n: 0 });
const flies = agents({ n: 0 });
const CROSS = 'cross';
const ids = (all) => all.map((one) => one.id).join();
export function setup() {
  cows.create(${count}, (cow, index) => { cow.n = index; ${setUp} });
  flies.create(5);
}
export function step() { ${step} }
export const metrics = { figure: () => sum(cows, (cow) => cow.id * cow.cell.x + cow.n) };`;

const valuesOf = ({ instance }, owner, name) => {
  const column = instance.field(owner, name);
  return Array.from({ length: column.rows }, (_, handle) => column.get(handle));
};

describe('fields of text, agents and cells', () => {
  const show = 'log(cow.mood, cow.was, cow.cell.crop, cow.mood === cow.was, cow.friend?.id);';

  test.each([
    "cow.was = cow.mood; cow.mood = chance(0.5) ? CROSS : chance(0.5) ? 'calm' : cow.cell.crop;",
    "const next = (mood) => { if (mood === 'calm') return CROSS; return 'calm'; }; cow.mood = next(cow.mood);",
    "const next = (mood) => { if (chance(0.5)) return mood + '!'; return 'calm'; }; cow.was = next(cow.mood); cow.mood = cow.was;",
    "const { mood } = cow; cow.mood = 'tired'; cow.cell.crop = mood; log(mood, mood === 'tired', mood < cow.mood, mood.length);",
    "switch (cow.mood) { case 'calm': cow.mood = CROSS; break; case CROSS: cow.mood = ''; break; default: cow.mood = 'calm'; }",
    "cow.mood = pick(['calm', 'bare']); log(cow.mood === cow.cell.crop, cow.mood != 'calm');",
    "const other = world.at(cow.n % 7, 2).agents(cows)[0]; cow.mood = CROSS; log(other?.mood === 'calm', other?.mood !== cow.mood, other?.mood === cow.friend?.mood, other?.mood ?? 'nobody');",
    'cow.friend = pick(cow.cell.agents(cows).filter((one) => one !== cow)); cow.cell.owner = cow.friend ?? cow; log(cow.friend === null, cow.friend?.friend === cow, cow.friend?.alive, world.at(0, 0).owner?.was);',
    'if (chance(0.3)) cow.friend = pick(cows); else if (chance(0.2)) cow.friend = null; if (chance(0.3)) cow.hatch(); if (chance(0.3)) cow.die(); log(cow.friend?.n, cow.friend?.alive);',
  ])('%s', (code) =>
    expectPlainResult(herd(`for (const cow of shuffled(cows)) { { ${code} } ${show} }`), 4),
  );

  test('a starting value sees only the texts that have been set so far', () => {
    const top = `const world = grid({ width: 2, height: 2 }, { crop: 'rye', rank: sown() });
      function sown() { return count(world.cells, (cell) => cell.crop === 'rye'); }`;
    expect(logged('log(world.cells.map((cell) => cell.rank).join());', top)).toEqual(['0,1,2,3']);
  });

  test('set-up can make more texts than a byte tells apart', () => {
    const step = `for (const cow of cows) { cow.was = pick(cows).mood; cow.cell.crop = cow.was; if (chance(0.1)) cow.hatch(); }
      log(count(cows, (cow) => cow.was === cow.mood), cows.map((cow) => cow.cell.crop).at(-9), cows[299].was);`;
    expectPlainResult(herd(step, { count: 600, setUp: "cow.mood = 'mood ' + index;" }), 3);
  });

  test('so can a user, and each text stays what it was', () => {
    const run = start(herd('for (const cow of cows) cow.was = cow.mood;', { count: 300 }));
    const moods = Array.from({ length: 300 }, (_, cow) => (cow % 10 ? `mood ${cow}` : 'new'));
    moods.forEach((mood, cow) => run.instance.setField('cows', 'mood', [cow], mood));
    run.instance.step();
    for (const each of [run, resumed(run)]) {
      expect(valuesOf(each, 'cows', 'was')).toEqual(moods);
      expect(new Set(valuesOf(each, 'world', 'crop'))).toEqual(new Set(['bare']));
    }
  });
});

describe('loops of many turns', () => {
  const wander = 'cow.moveTo(pick(cow.cell.neighbors()));';
  const census =
    'log(ids(world.at(3, 3).agents(cows)), sum(flies, (fly) => fly.cell.agents(cows).length));';

  test.each([
    `for (const cow of shuffled(cows)) { ${wander} if (chance(0.2)) cow.hatch(); if (chance(0.2)) cow.die(); }`,
    `shuffled(cows).forEach((cow) => { ${wander} if (chance(0.1)) cow.hatch(); });`,
    `for (const cow of shuffled(cows)) { ${wander} cow.n++; cow.hatch(); pick(cows).die(); }`,
    `for (const cow of cows) { if (chance(0.01)) ${wander} }`,
    `for (const cow of cows) { ${wander} if (cow.n % 99 === 0) cow.n += cow.cell.agents(cows).length * 99; }`,
    `for (const cow of cows) { ${wander} if (cow.n % 99 === 0) log(cow.cell.neighbors().sort((a, b) => a.agents(cows).length - b.agents(cows).length)[0].x); }`,
    `const crowding = (...cells) => cells[0].agents(cows).length; for (const cow of cows) { ${wander} if (cow.n % 99 === 0) log(crowding(cow.cell)); }`,
    `for (const cell of world.cells) if (chance(0.5)) pick(cows).moveTo(cell);`,
  ])('%s', (code) => expectPlainResult(herd(`${code} ${census}`, { count: 1200, side: 30 }), 3));

  test('a starting value sees the moves of the loop that creates its agent', () => {
    const top = `const world = grid({ width: 5, height: 4 }); const cows = agents();
      const flies = agents({ seen: world.at(0, 0).agents(cows).length });`;
    const code = `cows.create(100); for (const cow of cows) cow.moveTo(world.at(1, 1));
      for (const cow of cows) { cow.moveTo(world.at(0, 0)); flies.create(1); } log(flies[0].seen, flies[99].seen);`;
    expect(logged(code, top)).toEqual(['1 100']);
  });

  test('a loop that cannot be paid for stops at its own line, before any turn', () => {
    const code = `\nfor (const cell of world.cells) { ${'cell.n += Math.sin(1);'.repeat(200)}\nlog(cell.neighbors()[20]); }`;
    const { problem, line } = faultOf(
      model(code, 'const world = grid({ width: 1000, height: 1000 }, { n: 0 });'),
    );
    expect([problem, line]).toEqual([expect.stringMatching(/too much work/), 3]);
  });

  test('an empty cell pays for no turn of a loop over its agents', () => {
    const top = 'const world = grid({ width: 1000, height: 1000 }); const cows = agents();';
    const code = `for (let i = 0; i < 20; i++) for (const cell of world.cells)
      for (const cow of cell.agents(cows)) { ${'cow.moveTo(cell);'.repeat(5)} } log('done');`;
    expect(logged(code, top)).toEqual(['done']);
  });

  test('a fault in a late turn names its agent', () => {
    const source = herd('for (const cow of cows) cow.n = 0 / (cow.n - 1100);', { count: 1200 });
    expect(faultOf(source).agent).toEqual({ type: 'cows', id: 1100 });
  });
});

describe('agents that only move from cell to cell', () => {
  const source = herd(
    `for (const cow of cows.slice(1)) cow.moveTo(world.at(cow.n, tick));
    cows[1].hatch(); cows[0].hatch();`,
    { count: 3 },
  );
  const placesOf = ({ instance }) => {
    const { handles, x, y } = instance.crowd('cows');
    return Array.from(handles, (cow) => [x[cow], y[cow]]);
  };

  test('are at the centres of their cells, for drawing and in a saved state', () => {
    const [first] = placesOf(start(source));
    const expected = [first, [1.5, 0.5], [2.5, 0.5], [1.5, 0.5], first];
    expect(placesOf(start(source, { steps: 1 }))).toEqual(expected);
    expect(placesOf(resumed(start(source, { steps: 1 })))).toEqual(expected);
  });

  test('stay where a user drags them, until they next move', () => {
    const run = start(source, { steps: 1 });
    run.instance.moveAgent('cows', 2, 4.25, 3.75);
    expect(placesOf(run)[2]).toEqual([4.25, 3.75]);
    run.instance.step();
    expect(placesOf(run)[2]).toEqual([2.5, 1.5]);
  });
});

test.each([false, true])(
  'near agrees with distance as a crowd gathers and thins (wrap %s)',
  (wrap) => {
    const top = `const world = grid({ width: 40, height: 33, wrap: ${wrap} }); const ants = agents();
    const ids = (all) => all.map((one) => one.id).join();`;
    const step = `if (tick === 0) ants.create(60);
    let seen = 0;
    for (const ant of shuffled(ants)) {
      if (tick % 8 < 4) ant.moveTo(random(0, 40), random(0, 33));
      else ant.moveTo(random(-3, 3), random(30, 36));
      const near = ant.near(ants, 3);
      seen += near.length;
      if (ids(near) !== ids(ants.filter((other) => other !== ant && ant.distance(other) <= 3))) log('wrong');
    }
    if (tick % 4 === 3) log(seen > 200 ? 'crowded' : 'sparse');`;
    expect(logOf(start(model(step, top), { steps: 16 }))).toEqual([
      'sparse',
      'crowded',
      'sparse',
      'crowded',
    ]);
  },
);

test('a heading is kept in range, and is followed exactly along the axes', () => {
  const top = 'const world = grid({ width: 9, height: 9 }); const ants = agents();';
  const code = `ants.create(1); const [ant] = ants; ant.moveTo(4, 4);
    for (const heading of [-0, 450, -180, 270]) { ant.heading = heading; ant.forward(2); log(1 / ant.heading > 0, ant.heading, ant.x, ant.y, ant.ahead(1, -90).x); }`;
  expect(logged(code, top)).toEqual([
    'true 0 4 6 3',
    'true 90 6 6 6',
    'true 180 6 4 7',
    'true 270 4 4 4',
  ]);
});
