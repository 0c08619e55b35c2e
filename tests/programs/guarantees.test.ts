import { afterEach, describe, expect, test, vi } from 'vitest';
import { createStream, randomBelow } from '../../src/core/maths/random.ts';
import { compile, ProgramError, ProgramFault } from '../../src/programs/index.ts';
import { FLOCKING, SCHELLING, WOLVES } from './classics.ts';
import { randomProgram } from './generator.ts';
import { createRoom } from './hosts/robots.ts';
import { STACK } from './hosts/termites.ts';
import { WATER } from './hosts/terrain.ts';
import { MISTAKES } from './mistakes.ts';
import { errorOf, faultOf, hashOf, HOSTS, logged, model, start } from './support.ts';
import { casesOf } from '../support/effort.ts';

const TOP = 'const world = grid({ width: 5, height: 4 }); const ants = agents({ n: 0 });';

afterEach(() => vi.unstubAllGlobals());

describe('a program reaches only the listed names', () => {
  test("of all the engine's globals, it has only these", () => {
    const reachable = Object.getOwnPropertyNames(globalThis).filter((name) => {
      try {
        return compile(model(`const it = ${name};`));
      } catch (error) {
        if (error instanceof ProgramError) return false;
        throw error;
      }
    });
    expect(reachable.toSorted().join(' ')).toBe(
      'Array Boolean Infinity Map Math NaN Number Set String console isFinite isNaN undefined',
    );
  });

  test("the generated code's own names are unknown", () => {
    for (const name of [
      'meter',
      'machine',
      'links',
      'stream',
      'found',
      'theWorld',
      '$0',
      't0',
      'v1',
      'handle',
      'arguments',
    ]) {
      expect(errorOf(model(`log(${name});`)).problem).toMatch(/^Nothing here is called/);
    }
  });

  const values = [
    '[1]',
    '({ a: 1 })',
    "'a'",
    '(1)',
    'true',
    '(() => 1)',
    'new Set()',
    'new Map()',
    'Math',
    'Math.abs',
    'Array',
    'log',
    'world',
    'world.cells',
    'world.cells[0]',
    'ants',
    'ants[0]',
    'rgb(0, 0, 0)',
  ];

  test.each(values)('%s has no way to its prototype', (value) => {
    for (const name of [
      'constructor',
      '__proto__',
      'prototype',
      'call',
      'valueOf',
      '__defineGetter__',
      'f0',
    ]) {
      const half = `'${name.slice(0, 1)}' + '${name.slice(1)}'`;
      for (const use of [
        `log(it.${name})`,
        `log(it['${name}'])`,
        `log(it[${half}])`,
        `it[${half}] = 1`,
        // A record can gain any field, as an ordinary one.
        ...(value === '({ a: 1 })' ? [] : [`it.${name} = 1`]),
        `const { ${name}: got } = it`,
      ]) {
        const run = () =>
          start(model(`ants.create(1); const it = ${value}; ${use};`, TOP), { steps: 1 });
        expect(run, use).toThrow(
          expect.toSatisfy(
            (error) => error instanceof ProgramError || error instanceof ProgramFault,
          ),
        );
      }
    }
  });

  test('names that JavaScript treats specially are ordinary fields', () => {
    const code =
      "const it = { __proto__: 1, constructor: 2, toString: 3, then: 4 }; it.__proto__++; log({ ...it }, it['con' + 'structor']);";
    expect(logged(code)).toEqual(['{ __proto__: 2, constructor: 2, toString: 3, then: 4 } 2']);
  });

  test('a record that gains a field of such a name keeps its prototype', () => {
    const code = 'const it = {}; it.__proto__ = { secret: 1 }; it.constructor = 2; log({ ...it });';
    expect(logged(code)).toEqual(['{ __proto__: { secret: 1 }, constructor: 2 }']);
  });

  test('no name, text or comment of the program is in the code that runs', () => {
    const generated = [];
    vi.stubGlobal(
      'Function',
      new Proxy(Function, {
        construct: (Real, texts) => (generated.push(...texts), new Real(...texts)),
      }),
    );
    start(
      `// zebra
      export const title = 'zebra';
      const zebraSide = choice('zebra', 'zebra"');
      const zebraWorld = grid({ width: 2, height: 2 }, { zebraHeat: 0 });
      const zebras = agents({ 'zebra\`\${1}': [{ zebraKey: 'zebra' }] });
      function zebraCall({ zebraKey }, ...zebraRest) { zebraLabel: for (;;) break zebraLabel; return \`zebra\${zebraKey}\`; }
      export function step() { zebraWorld.diffuse('zebraHeat', 1); zebras.create(1, (zebra) => log(zebraCall(zebra['zebra\`\${1}'][0]), { zebra: 1 }[zebraSide])); }
      export const metrics = { zebraCount: () => zebras.length };`,
      { steps: 1 },
    );
    expect(generated.join()).toContain('meter');
    expect(generated.join()).not.toMatch(/zebra/i);
  });
});

describe('a program always comes back', () => {
  test.each([
    ['while (true) {}', /too much work/],
    [
      'const twice = (n) => (n > 0 ? twice(n - 1) + twice(n - 1) : 1); log(twice(99));',
      /too much work/,
    ],
    ['const big = Array(100000).fill(0); for (;;) big.indexOf(1);', /too much work/],
    ['for (;;) world.diffuse("heat", 1);', /too much work/],
    ['const deeper = () => deeper(); deeper();', /1,000 deep/],
    ['const list = [1]; for (const entry of list) list.push(entry);', /up to 10,000,000 entries/],
    ['log(Array(1e9).fill(0));', /up to 10,000,000 entries/],
    ['const rows = []; for (;;) rows.push(Array(1000).fill(0));', /too much memory/],
    ['let text = "a"; for (;;) text += text;', /up to 1,000 characters/],
    ['ants.create(1e9);', /up to 1,000,000 agents/],
  ])(
    '%s',
    (code, problem) => {
      const top =
        'const world = grid({ width: 50, height: 50 }, { heat: 0 }); const ants = agents();';
      expect(faultOf(model(code, top))).toMatchObject({
        line: 2,
        tick: 0,
        problem: expect.stringMatching(problem),
      });
    },
    60_000,
  );

  test('an endless loop stops after a fixed number of turns, with more for each agent', () => {
    const turns = (robots) => {
      const source =
        "export const lab = 'robots';\nlet turns = 0;\nexport function step() {\nfor (;;) turns += Math.sin(0) + 1;\n}\nexport const metrics = { turns: () => turns };";
      const { instance } = start(source, { world: createRoom(5, 5, robots) });
      expect(() => instance.step()).toThrow(/^Line 4: .*too much work/);
      return instance.measure().turns;
    };
    // A turn is 11 pieces of syntax, 2 for being a turn and 20 for the sine. The call of `step` takes 6.
    expect([turns(1), turns(100)]).toEqual(
      [1, 100].map((robots) => Math.floor((1e9 + 2000 * robots - 6) / 33)),
    );
  }, 60_000);

  test('calls nest 1,000 deep', () => {
    const nested = (depth) =>
      model(
        `const down = (n) => (n > 1 ? down(n - 1) + 1 : 1); log(down(${depth}), down(${depth}));`,
      );
    expect(start(nested(1000), { steps: 1 }).instance.log[0].text).toBe('1000 1000');
    expect(faultOf(nested(1001)).problem).toMatch(/1,000 deep/);
  });

  test(
    'a world that grows on every step is stopped at its limit',
    { tags: 'long' },
    () => {
      const source = model('rows.push(Array(1000000).fill(0));', `${TOP} const rows = [];`);
      expect(faultOf(source, { steps: 99 })).toMatchObject({
        tick: 15,
        problem: expect.stringMatching(/more than 128 MB/),
      });
    },
    60_000,
  );

  test(
    'what is made and dropped again does not add up',
    { tags: 'long' },
    () => {
      expect(
        start(model('row = Array(1000000).fill(0);', `${TOP} let row = [];`), { steps: 40 })
          .instance.tick,
      ).toBe(40);
    },
    60_000,
  );

  test('a grid with too many fields is stopped before it is made', () => {
    const top =
      'const world = grid({ width: 2048, height: 2048 }, { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0, h: 0 });';
    expect(faultOf(model('', top))).toMatchObject({
      line: 1,
      problem: expect.stringMatching(/256 MB/),
    });
  });
});

describe('the compiler always comes back', () => {
  const layers = Array.from(
    { length: 60 },
    (_, n) => `const f${n} = (g) => f${n + 1}(() => g()) + f${n + 1}(() => g() + 1);`,
  ).join('\n');

  test.each([
    ['a long source', model('') + ' '.repeat(256 * 1024), /256 kB/],
    ['a source that is long in bytes', `${model('')}//${'é'.repeat(140_000)}`, /256 kB/],
    ['deep brackets', model(`log(${'['.repeat(300)}${']'.repeat(300)});`), /nested more than 200/],
    ['very deep brackets', model('('.repeat(100_000)), /nested more than 200/],
    ['a very long sum', model(`log(${'1+'.repeat(50_000)}1);`), /nested more than 200/],
    [
      'calls that multiply',
      model(`${layers} const f60 = (g) => g(); log(f0(() => 1));`),
      /too intricate/,
    ],
  ])(
    'from %s',
    (_, source, problem) => {
      expect(errorOf(source).problem).toMatch(problem);
    },
    60_000,
  );

  test('damaged programs give a program or a message', () => {
    const stream = createStream(5, 0);
    const below = (count) => randomBelow(stream, count);
    const models = Array.from(
      { length: 30 },
      (_, seed) => TOP + randomProgram(seed).replace('\nfunction step', '\nexport function step'),
    );
    const sources = [FLOCKING, SCHELLING, WOLVES, STACK, WATER].flatMap((source) =>
      Array(12).fill(source),
    );
    const all = [...sources, ...models, ...MISTAKES.map((source) => source.replace('»', ''))].map(
      (source) => source.match(/\w+|\s+|./gs),
    );
    const outcomes = { compiled: 0, refused: 0 };
    for (let trial = 0; trial < casesOf(3000); trial++) {
      const tokens = [...all[below(all.length)]];
      const at = below(tokens.length);
      const donors = (below(2) ? tokens : all[below(all.length)]).filter(
        (token) => /\w/.test(token) === /\w/.test(tokens[at]),
      );
      tokens.splice(at, below(4) > 0 ? 1 : below(4), donors[below(donors.length)]);
      const source = tokens.join('');
      try {
        compile(source, HOSTS);
        outcomes.compiled++;
      } catch (error) {
        if (!(error instanceof ProgramError)) throw new Error(source, { cause: error });
        expect(error.line).toBeLessThanOrEqual(source.split('\n').length);
        outcomes.refused++;
      }
    }
    expect(Math.min(outcomes.compiled, outcomes.refused)).toBeGreaterThan(casesOf(100));
  });
});

// Saved programs are stored data. If one of these changes, old files no longer give their results.
test.each([
  ['flocking', FLOCKING, '247df05ee4e0a20e'],
  ['segregation', SCHELLING, '9b313cd626176b91'],
  ['wolves and sheep', WOLVES, 'c66059e0d8c28c57'],
])('%s gives the bits that it has always given', (_, source, hash) => {
  expect(hashOf(start(source, { steps: 30 }))).toBe(hash);
});
