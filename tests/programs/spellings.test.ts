// The compiler has a quick way for many forms of query. Each must give what plain JavaScript gives.
// @module-tag long
import { describe, expect, test } from 'vitest';
import { runPlain } from './plainModel.ts';
import { SPELLINGS } from './spellings.ts';
import { faultOf, logged, logOf, model, start } from './support.ts';

function expectPlainResult(source, steps) {
  const run = start(source, { steps });
  const { figure } = run.instance.measure();
  expect({ log: logOf(run), figure, stream: run.stream }).toEqual(runPlain(source, steps));
}

/** Smaller worlds, since the plain queries go through everyone. */
const smaller = (source) =>
  source
    .replace('slider(40, 10', 'slider(14, 10')
    .replace('slider(1000,', 'slider(130,')
    .replace('slider(1, 1, 3', 'slider(2, 1, 3')
    .replace('slider(3, 0', 'slider(8, 0')
    .replace('slider(100, 20', 'slider(42, 20')
    .replace('slider(200,', 'slider(60,')
    .replace('slider(50,', 'slider(12,');

describe.each(Object.entries(SPELLINGS))('%s', (_, spellings) => {
  test.each(Object.entries(spellings))('written with %s', (_name, source) =>
    expectPlainResult(smaller(source), 12),
  );
});

/** Some ants wander, breed and die, and each then runs `code`. */
const colony = (code, wrap) => `
const world = grid({ width: 9, height: 7, wrap: ${wrap} }, { food: 0, owner: null });
const ants = agents({ n: 0, team: 'red', friend: null, ill: false });
const bees = agents({ n: 0 });
const ids = (all) => all.map((one) => one.id).join();
const here = (ant) => ant.cell.agents(ants);
const around = (ant) => ant.cell.neighbors().flatMap((cell) => cell.agents(ants));
const reach = slider(3, 0, 5);
let kept = [];
export function setup() {
  ants.create(40, (ant, index) => (ant.team = index % 3 ? 'red' : 'blue'));
  bees.create(9);
}
export function step() {
  for (const ant of shuffled(ants)) {
    ant.moveTo(ant.x + random(-1, 1), ant.y + random(-1, 1));
    ant.cell.owner = ant;
    ant.n = randomInt(3);
    { ${code} }
    if (ant.alive && chance(0.1) && ants.length < 50) ant.hatch();
    if (chance(0.05)) ant.die();
  }
}
export const metrics = { figure: () => sum(ants, (ant) => ant.x + ant.n) };`;

const CODES = [
  // A list in a variable is a snapshot, and is one list.
  'const a = ant.near(ants, 2); const b = here(ant); ant.moveTo(0, 0); log(ids(here(ant)), ids(a), ids(b), a.length);',
  'const a = ant.near(ants, 2); const b = a; b.push(ant); log(ids(a), a === b);',
  'let a = here(ant); if (ant.n) a = a.filter((one) => one !== ant); log(ids(a));',
  'const a = around(ant); a.sort((p, q) => q.near(ants, 1).length - here(p).length || p.id - q.id > 0 ? 1 : -1); log(a.length);',
  'const a = around(ant); const size = () => a.length; log([1, 2].map(size).join(), ids(kept)); kept = a;',
  'const makers = ant.near(ants, 1).map((one) => { const a = here(one); return () => ids(a); }); log(makers.map((make) => make()).join(" "));',
  'const [p = ant, q = ant] = here(ant); const [, ...rest] = around(ant).concat([ant]); log(p.id, q.id, ids(rest));',
  'const a = ant.near(ants, 2), b = ant.near(bees, 3); for (const p of a) for (const q of b) ant.n += count(q.near(ants, 2), (r) => r === p); log(ant.n, ids(a), ids(b));',
  'switch (ant.n) { case 0: { const a = here(ant); log(ids(a)); } default: log(ids(around(ant))); }',
  'log(ant.n ? ids(here(ant)) : around(ant).length, ids(around(ant)), ant.friend?.near(ants, 2).length, ids(here(ant))); ant.friend = pick(ants);',
  // Lists go in and out of functions.
  'const some = (one) => { if (one.n === 0) return []; return here(one); }; log(ids(some(ant)), ids(around(ant)));',
  'const both = (p, q) => ids(p) + "/" + ids(q); log(both(here(ant), (ant.moveTo(4, 4), here(ant))));',
  'const add = (list) => list.push(ant); const a = here(ant); add(a); log(ids(a));',
  'const same = (list) => list; const a = here(ant); same(a).pop(); log(ids(a));',
  'const cells = (cell) => cell.neighbors(2); const a = cells(ant.cell); const b = cells(world.at(0, 0)); log(sum(a, (cell) => cell.x), b.length, pick(a).y);',
  'const reach = (one, n) => { const a = one.near(ants, 1); return n ? sum(a, (p) => reach(p, n - 1) + p.id) + a.length : 1; }; log(reach(ant, 2));',
  // Filters run in order and at once.
  'let i = 0; log(ant.near(ants, 3).filter((one) => (i++, here(one).length > 1)).at(i - 4)?.id, i);',
  'log(ids(ants.filter((one) => chance(0.5) && around(one).length > 3).filter((one) => one.n)), around(ant).filter(() => chance(0.5)).length);',
  'log(ids(ant.near(ants, 1).flatMap((one) => one.near(ants, 1).filter((p) => p.n))), ids(here(ant).flatMap((one) => (one.n ? [one, ant] : []))));',
  'const a = here(ant); log(ids(ant.cell.neighbors4().flatMap(() => a)), ids(shuffled(a)), ids(a), ids(a.flatMap(around)));',
  'for (const one of shuffled(around(ant))) { log(one.id); if (chance(0.02)) pick(around(one))?.die(); }',
  'for (const one of here(ant)) { if (one.n === 0) continue; if (one.n === 1) break; log(one.id, ids(around(one))); }',
  // Missing values.
  'const p = pick(ant.cell.agents(bees)); const q = ant.cell.agents(bees)[1] ?? null; const r = here(ant)[2]?.friend; log(p === null, p === undefined, p == null, q === null, q === p, r === undefined, r === null, p?.n === 0, p?.n !== ant.n, p?.n + 1, p?.n < 1);',
  'const cell = world.at(ant.x + 3, ant.y - 2); log(cell?.owner?.team === ant.team, cell?.owner?.team !== "red", cell?.owner?.team, cell?.owner?.n === cell?.owner?.friend?.n, cell === ant.cell, cell?.x ?? "none");',
  'const first = (cell) => cell.agents(ants)[0] ?? null; log(count(ant.cell.neighbors(2), (cell) => first(cell)?.team === ant.team), first(world.at(1, 1)) === ant, first(world.at(1, 1))?.friend === null);',
  'const b = ant.cell.agents(bees)[0] ?? null; const a = here(ant)[1] ?? null; log(b?.n === 0, 0 !== b?.n, a?.team == "red", a?.team === a?.team, b?.n === a?.n, a && a.n > 0, count(ant.cell.neighbors(), ({ owner }) => owner && owner.n > 0));',
  'ant.ill = chance(0.5); const a = here(ant)[1] ?? null; log(a?.ill, a?.ill === ant.ill, a?.ill !== false, true === a?.ill, a?.ill === a?.ill, !a?.ill, a?.ill ?? true, ant.ill === ant.n > 0, ant.ill != chance(0.5));',
  'const p = pick(bees); ant.moveTo(p.x, p.y); log(ant.distance(p) < 0, ant.distance(p) <= 0); ant.moveTo(4, 1); p.moveTo(4, 4); log(ant.distance(p) < reach, ant.distance(p) <= reach, ant.distance(p) < 3, ant.distance(p) < Infinity, ant.n ** 3);',
  'ant.friend = ant.n ? pick(ants) : null; log(ant.friend?.friend?.n === 1, ant.friend?.cell.owner?.team, ant.friend?.friend?.cell?.owner?.ill, ant.friend?.team?.length, ant.friend?.near(ants, 2)?.length, ant.friend?.near(ants, 2)[0]?.n);',
  // Counting without a branch, and distances.
  'for (const x of [-0, 0, -2, ant.n - 0.5, NaN, Infinity, -Infinity]) log(1 / Math.max(0, x), 1 / Math.max(x, 0), 1 / Math.max(-0, x), Math.max(0, x > 0));',
  'let n = -0; if (ant.n > 5) n++; if (ant.n > 5) n -= 1; const { cell } = ant; if (ant.n) cell.food += 1; if (chance(0.5)) { cell.food--; } log(1 / n, cell.food);',
  'const p = pick(bees); const before = ant.dx(p); if (ant.n) ant.moveTo(p.x - 1, p.y); log(before, ant.dx(p), ant.distance(p) < 1, ant.distance(p) <= 1, ant.distance(p) < -2, p.dx(ant));',
  'const p = pick(bees); log(ant.dy(p)); for (const cell of ant.cell.neighbors()) { ant.n += ant.dy(p); ant.moveTo(cell); } log(ant.dy(p), ant.n, ant.dx({ x: 100, y: 0 }));',
];

test.each(CODES)('%s', (code) => {
  for (const wrap of [false, true]) expectPlainResult(colony(code, wrap), 3);
});

test.each([false, true])(
  'near agrees with distance as a crowd drifts across many buckets (wrap %s)',
  (wrap) => {
    const top = `const world = grid({ width: 41, height: 29, wrap: ${wrap} }); const ants = agents(); let seen = 0;
      const ids = (all) => sum(all, (one, index) => one.id * (index + 1));
      export const metrics = { seen: () => seen };`;
    const step = `ants.create(tick === 0 ? 150 : 8);
      for (const ant of shuffled(ants)) {
        ant.forward(chance(0.05) ? 9 : 1);
        const radius = tick % 50 < 30 ? pick([2, 5]) : 3;
        const near = ant.near(ants, radius);
        seen += near.length;
        if (ids(near) !== ids(ants.filter((other) => other !== ant && ant.distance(other) <= radius))) log(tick);
        if (chance(0.05)) ant.die();
      }`;
    // Two runs take turns, since they share the store of what has been found before.
    const runs = [1, 2].map((seed) => start(model(step, top), { seed }));
    for (let tick = 0; tick < 110; tick++) for (const run of runs) run.instance.step();
    expect(runs.flatMap(logOf)).toEqual([]);
    expect(runs[0].instance.measure().seen).toBeGreaterThan(50_000);
  },
);

test.each([1, 2, 4, 8])('near finds one whose distance only rounds to the radius %i', (radius) => {
  const top = 'const world = grid({ width: 64, height: 64 }); const ants = agents();';
  const code = `ants.create(2); ants[0].moveTo(${radius} * (1 - 2 ** -53), 9); ants[1].moveTo(${2 * radius}, 9);
    log(ants[0].distance(ants[1]), ants[0].near(ants, ${radius}).length, ants[1].near(ants, ${radius}).length);`;
  expect(logged(code, top)).toEqual([`${radius} 1 1`]);
});

test('a filter of all cells can be made for each of many agents in one step', () => {
  const top = `const world = grid({ width: 100, height: 100 }, { taken: false });
    const vacant = () => world.cells.filter((cell) => !cell.taken);`;
  const code = 'for (let n = 0; n < 8000; n++) pick(vacant()).taken = true; log(vacant().length);';
  expect(logged(code, top)).toEqual(['2000']);
});

test.each(['NaN', '-1e9'])(
  'a list of length %s is empty, and earns no work',
  (length) => {
    const source = model(
      `for (;;) if (Array.from({ length: ${length} }, () => 1).length > 0) break;`,
    );
    expect(faultOf(source).problem).toMatch(/too much work/);
  },
  60_000,
);
