import { describe, expect, test } from 'vitest';
import { randomGaussian } from '../../src/core/maths/gaussian.ts';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';
import { compile } from '../../src/programs/index.ts';
import { errorOf, faultOf, logged, logOf, model, start } from './support.ts';

const GRID = 'const world = grid({ width: 5, height: 4 });';

describe('ordinary code', () => {
  test.each([
    [
      'const queue = [[world.at(1, 2), 3]]; const [cell, far] = queue.shift(); log(cell.x + far);',
      '4',
    ],
    [
      'const rows = Array(2).fill().map(() => Array(2).fill(0)); rows[0][1] = 5; log(rows);',
      '[[0, 5], [0, 0]]',
    ],
    ['log([...Array(3).keys()], Array.from("ab"));', "[0, 1, 2] ['a', 'b']"],
    ['const { floor, max } = Math; log(max(floor(2.5), 1), [-1, 2].map(Math.abs));', '2 [1, 2]'],
    [
      'const turns = { left: -90, right: 90 }; for (const side of ["left", "up"]) log(turns[side] ?? 0);',
      '-90,0',
    ],
    [
      'const counter = () => { let n = 0; return () => ++n; }; const next = counter(); next(); log(next());',
      '2',
    ],
    [
      'const node = {}; log({ ...node }); node.cost = 2; log(node, { cost: 1, ...node });',
      '{  },{ cost: 2 } { cost: 2 }',
    ],
    ['log([4].map(function factorial(n) { return n > 0 ? n * factorial(n - 1) : 1; }));', '[24]'],
    ['const total = (...all) => sum(all); log(total(1, 2, 3), total());', '6 0'],
    [
      'const at = (x, y) => world.at(x, y); const place = [1, 2]; log(at(...place));',
      'cell (1, 2)',
    ],
    ['let node = { n: 1, up: { n: 2, up: null } }; while ((node = node.up)) log(node.n);', '2'],
    ['const { a, ...rest } = { a: 1, b: 2 }; log(rest, { a });', '{ b: 2 } { a: 1 }'],
    ['const first = (list) => list[0]; log(first([1]) + 1, first(world.cells).y);', '2 0'],
    [
      'const each = (list, act) => list.forEach((x) => act(x)); each([1], (n) => each([world.at(0, 0)], (c) => log(n, c)));',
      '1 cell (0, 0)',
    ],
    [
      'log(world.at(0, 0) ? "yes" : "no", !world.at(0, 0), world.at(0, 0) && 1, typeof world.at(0, 0));',
      'yes false 1 object',
    ],
    [
      'const seen = new Map([[world.at(0, 0), 1]]); log(seen.get(world.cells[0]), seen.has(world.cells[1]));',
      '1 false',
    ],
    [
      'const list = [1, 2, 3]; list.length = 1; log(list, ["b", "a"].sort(), "a,b".split(","));',
      "[1] ['a', 'b'] ['a', 'b']",
    ],
    ['const loop = { me: null }; loop.me = loop; log(loop);', '{ me: { me: { me: { … } } } }'],
    [
      'log(true + true, 2 ** 10, 10 ** -2, Math.log2(8), Math.hypot(3, 4), Math.hypot(2, 3, 6));',
      '2 1024 0.01 3 5 7',
    ],
    [
      'log(minBy([3, 1, -1], Math.abs), maxBy([1, 2], () => 0), minBy([], (x) => x), mean([]), pick([]));',
      '1 1 null NaN null',
    ],
    [
      'log(minBy([0, 4], (x) => x / x), count([0, 1, 2], (x) => x), count(world.cells), sum([true, 2]));',
      '4 2 20 3',
    ],
    [
      'log(rgb(255, 128.4, -3), scale(0, 0, 1), scale(9, 0, 1), scale(0.5, 0, 1, "red"), rgb(255, 0, 0) === "red");',
      '#ff8000 #440154 #fde725 #800000 true',
    ],
    [
      'log(hsl(0, 100, 50), hsl(-240, 100, 25) === "green", hsl(570, 50, 40), hsl(32, 100, 50), hsl(9, 0, 120));',
      '#ff0000 true #336699 #ff8800 #ffffff',
    ],
    ['const count = 2, tick = 3, pick = (x) => x; console.log(pick(count + tick));', '5'],
  ])('%s', (code, expected) => {
    expect(logged(code).join()).toBe(expected);
  });

  test('a comparator that contradicts itself still gives one fixed order', () => {
    expect(logged('log([1, 2, 3, 4, 5].sort(() => 1));')).toEqual(['[5, 4, 3, 2, 1]']);
  });
});

describe('where JavaScript would quietly go wrong', () => {
  test.each([
    ['log([1, 2][2]);', /no position 2\. Its positions run from 0 to 1\./],
    ['const list = [1]; log(list[tick - 1]);', /no position -1.*list\.at\(-1\)/],
    ['const list = [1]; log(list[tick + 0.5]);', /Math\.floor/],
    ['const list = []; list[1] = 0;', /no position 1\. It is empty/],
    ['const [a, b] = [1].filter((x) => x); log(a, b);', /no position 1/],
    ['const cell = world.at(9, 9); log(cell.x);', /`cell` is null here, so it has no `x`/],
    ['log(world.at(0 / 0, 1));', /\(NaN, 1\) is not a position/],
    ['const early = [() => late][0]; log(early()); const late = 1;', /never reached/],
    ['log(randomInt(0));', /1 or more, not 0/],
    ['log([].reduce((a, b) => a + b));', /needs a starting value/],
    ['const turns = { left: 1 }; const side = "up" + tick; log(turns[side]);', /no field "up0"/],
    ['log(Array(2.5));', /whole number from 0, not 2.5/],
  ])('%s stops the program', (code, problem) => {
    expect(faultOf(model(code))).toMatchObject({
      line: 2,
      tick: 0,
      problem: expect.stringMatching(problem),
    });
  });

  test('an index may miss if `?.` or `??` follows', () => {
    expect(
      logged('const rows = [[1]]; log(rows[3]?.[0], rows[0][3] ?? 7, rows[0]?.[3] ?? 8);'),
    ).toEqual(['undefined 7 8']);
  });
});

describe('random numbers', () => {
  test('each call draws what the manual says', () => {
    const stream = createStream(1, 7);
    const next = () => randomFraction(stream);
    const expected = [
      next(),
      next(),
      2 + 3 * next(),
      Math.floor(next() * 6),
      next() < 0.5,
      1 + 2 * randomGaussian(stream),
      [7, 8, 9][Math.floor(next() * 3)],
      null,
    ];
    const list = [1, 2, 3, 4];
    for (const last of [3, 2, 1]) {
      const other = Math.floor(next() * (last + 1));
      [list[last], list[other]] = [list[other], list[last]];
    }
    // Even a certain chance takes its draw.
    expected.push(list.join(), next() < 1, next());
    const calls =
      'random(), Math.random(), random(2, 5), randomInt(6), chance(0.5), normal(1, 2), pick([7, 8, 9]), pick([]), shuffled([1, 2, 3, 4]).join(), chance(1), random()';
    expect(logged(`log(${calls});`)).toEqual([expected.map(String).join(' ')]);
  });
});

describe('parameters', () => {
  const source = `
export const title = 'Sliders';
export const description = 'One ' + \`two\`;
// Not about the size.

// Cells along
// each side.
export const size = slider(5, 1, 10, 1);
/** At the start. */
const crowd = slider(3, 0, 100); // Not about the wind.
const windy = toggle(true);
const side = choice('left', 'right');
const rate = slider(0.5, -Math.PI, 2 * 2);
const double = 2 * rate;
const weights = [rate, double];
const cells = size * size;
const world = grid({ width: size, height: cells / size });
const ants = agents();
let level = rate;
export function setup() { ants.create(crowd); }
export function step() { log(double, weights, level, side, windy, cells); }`;

  test('are read from the source, with their help and whether they restart', () => {
    const { title, description, parameters } = compile(source);
    expect([title, description]).toEqual(['Sliders', 'One two']);
    expect(parameters).toEqual([
      {
        name: 'size',
        control: 'slider',
        value: 5,
        min: 1,
        max: 10,
        step: 1,
        whole: true,
        help: 'Cells along each side.',
        restart: true,
      },
      {
        name: 'crowd',
        control: 'slider',
        value: 3,
        min: 0,
        max: 100,
        step: 1,
        whole: false,
        help: 'At the start.',
        restart: true,
      },
      { name: 'windy', control: 'toggle', value: true, help: '', restart: false },
      {
        name: 'side',
        control: 'choice',
        value: 'left',
        choices: ['left', 'right'],
        help: '',
        restart: false,
      },
      {
        name: 'rate',
        control: 'slider',
        value: 0.5,
        min: -Math.PI,
        max: 4,
        step: 0.01,
        whole: false,
        help: '',
        restart: false,
      },
    ]);
  });

  test('are live, and so are the constants that follow from them, but not the variables', () => {
    const run = start(source, { parameters: { side: 'right' }, steps: 1 });
    run.instance.setParameters({ rate: 2, windy: false });
    run.instance.step();
    expect(logOf(run)).toEqual(['1 [0.5, 1] 0.5 right true 25', '4 [2, 4] 0.5 right false 25']);
  });

  test('leave alone a list that the program changes', () => {
    const run = start(
      model(
        'seen.push(rate); log(seen);',
        `${GRID} const rate = slider(1, 0, 9); const seen = [rate];`,
      ),
      { steps: 1 },
    );
    run.instance.setParameters({ rate: 2 });
    run.instance.step();
    expect(logOf(run).at(-1)).toBe('[1, 1, 2]');
  });

  test.each([{ rate: 5 }, { rate: NaN }, { rate: '1' }, { side: 'up' }, { windy: 1 }])(
    'refuse %o',
    (values) => {
      expect(() => start(source).instance.setParameters(values)).toThrow(/must be/);
    },
  );

  test('cannot size the grid at random', () => {
    expect(
      errorOf(
        model('', 'const side = 1 + randomInt(5); const world = grid({ width: side, height: 1 });'),
      ).problem,
    ).toMatch(/parameters and constants alone/);
  });
});

describe('the run', () => {
  test('log lines carry their step, and only the latest are kept', () => {
    const { log } = start(model('for (let i = 0; i < 900; i++) log(i);'), { steps: 3 }).instance;
    expect([log.length, log[0], log.at(-1)]).toEqual([
      1000,
      { tick: 1, text: '800' },
      { tick: 2, text: '899' },
    ]);
  });

  test('stop keeps its first reason, and lets the step end', () => {
    const run = start(model("if (tick === 1) { stop('done'); stop('again'); log('after'); }"), {
      steps: 1,
    });
    expect(run.instance.stopped).toBeUndefined();
    run.instance.step();
    expect([run.instance.stopped, run.instance.tick, logOf(run)]).toEqual(['done', 2, ['after']]);
  });

  test('metrics may make and change data of their own', () => {
    const metrics =
      'export const metrics = { low: () => { const copy = [...list]; copy.sort((a, b) => a - b); let n = 0; n += copy[0]; return n; }, flag: () => true, gap: () => null };';
    expect(start(model('', `${GRID} const list = [3, 2]; ${metrics}`)).instance.measure()).toEqual({
      low: 2,
      flag: 1,
      gap: NaN,
    });
  });

  test.each([
    'list.pop()',
    'list.sort((a, b) => a - b).length',
    'change(list)',
    'change(tick > 0 ? list : [])',
    'pick(list)',
    'stop()',
    '(world.cells[0].heat = 1)',
  ])('a metric may not do %s', (code) => {
    const top = `const world = grid({ width: 1, height: 1 }, { heat: 0 }); const list = [3]; const change = (other) => other.push(1);`;
    expect(
      errorOf(model('', `${top} export const metrics = { m: () => ${code} };`)).problem,
    ).toMatch(/^A metric only looks/);
  });

  test('a fault in a metric leaves the run usable', () => {
    const { instance } = start(
      model(
        'list.push(5);',
        `${GRID} const list = []; export const metrics = { first: () => list[0] };`,
      ),
    );
    expect(() => instance.measure()).toThrow(/no position 0/);
    instance.step();
    expect(instance.measure()).toEqual({ first: 5 });
  });
});
