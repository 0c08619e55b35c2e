import { describe, expect, test } from 'vitest';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';
import { compile, SHAPES } from '../../src/programs/index.ts';
import { FLOCKING, SCHELLING, WOLVES } from './classics.ts';
import { faultOf, logged, logOf, model, resumed, start } from './support.ts';

const top = (wrap, width = 5, height = 4) =>
  `const world = grid({ width: ${width}, height: ${height}, wrap: ${wrap} }, { heat: 0 }); const ants = agents({ energy: 1, path: [], friend: null }); const bees = agents(); const xy = (all) => all.map((one) => one.x + '' + one.y).join(' '); const ids = (all) => all.map((one) => one.id).join();`;

const ONE_ANT = 'ants.create(1, (one) => one.moveTo(1, 1)); const ant = ants[0];';

describe('the grid', () => {
  test.each([
    [false, 'xy(world.cells.slice(4, 7))', '40 01 11'],
    [false, 'xy(world.at(1.9, 1).neighbors())', '00 10 20 01 21 02 12 22'],
    [false, 'xy(world.at(0, 3).neighbors())', '02 12 13'],
    [false, 'xy(world.at(1, 1).neighbors4())', '10 01 21 12'],
    [
      false,
      'world.at(5, 0), world.at(-0.1, 0), world.at(0, 0).neighbors(0), world.at(0, 0).neighbors(99).length',
      'null null [] 19',
    ],
    [true, 'xy([world.at(5, -0.1), world.at(-6, 9)])', '03 41'],
    [true, 'xy(world.at(0, 0).neighbors())', '43 03 13 40 10 41 01 11'],
    [true, 'xy(world.at(4, 3).neighbors4())', '42 33 03 40'],
  ])('with wrap %s, %s', (wrap, code, expected) => {
    expect(logged(`log(${code});`, top(wrap))).toEqual([expected]);
  });

  test('neighbours are the other cells within the radius, once each, on grids of every shape', () => {
    const check = `for (const radius of [1, 2, 3, 9]) for (const cell of world.cells) {
      const gap = (a, b, size) => (world.wrap ? Math.min(Math.abs(a - b), size - Math.abs(a - b)) : Math.abs(a - b));
      const wanted = world.cells.filter((other) => other !== cell && gap(other.x, cell.x, world.width) <= radius && gap(other.y, cell.y, world.height) <= radius);
      const given = cell.neighbors(radius).sort((a, b) => a.y - b.y || a.x - b.x);
      if (xy(given) !== xy(wanted)) log(cell, radius);
    } log('done');`;
    for (const wrap of [false, true]) {
      for (const [width, height] of [
        [1, 1],
        [2, 3],
        [1, 7],
        [4, 5],
        [8, 6],
      ]) {
        expect(logged(check, top(wrap, width, height))).toEqual(['done']);
      }
    }
  });

  test('diffuse gives an eighth to each neighbour, and what has nowhere to go stays', () => {
    const code =
      "world.at(0, 0).heat = 16; world.diffuse('heat', 0.5); log(world.cells.map((cell) => cell.heat));";
    expect(logged(code, top(false, 3, 2))).toEqual(['[13, 1, 0, 1, 1, 0]']);
    expect(logged(code, top(true, 3, 3))).toEqual(['[8, 1, 1, 1, 1, 1, 1, 1, 1]']);
  });
});

describe('agents', () => {
  test.each([
    [
      false,
      'for (const heading of [0, 90, 180, -90]) { ant.heading = heading; ant.forward(1); log(ant.x, ant.y, ant.heading); }',
      '1 2 0|2 2 90|2 1 180|1 1 270',
    ],
    [
      false,
      'ant.heading = 270; log(ant.forward(2), ant.x, ant.ahead(2), ant.ahead(1, 90), ant.moveTo(5, 0));',
      'false 1 null cell (1, 2) false',
    ],
    [
      true,
      'ant.heading = 270; log(ant.forward(2), ant.x, ant.moveTo(-1e-20, 4), ant.x, ant.y);',
      'true 4 true 0 0',
    ],
    [
      false,
      'ant.moveTo(world.at(3, 2)); log(ant.x, ant.y, ant.cell); ant.x = 0; log(ant.cell);',
      '3.5 2.5 cell (3, 2)|cell (0, 2)',
    ],
    [
      true,
      'const far = { x: 4, y: 1 }; ant.face(far); log(ant.heading, ant.dx(far), ant.dy(far), ant.distance(far));',
      '270 -2 0 2',
    ],
    [
      false,
      'ant.face(world.at(1, 1)); log(ant.heading); ant.face(ant); log(ant.heading);',
      '45|45',
    ],
    [
      false,
      'bees.create(2); ants.create(1); ant.die(); ant.die(); ants.create(1); log(ids(ants), ids(bees), ant.alive, ant.x);',
      '3,4 1,2 false 1',
    ],
    [
      false,
      'ant.path.push(ant.cell); ant.friend = ant; const child = ant.hatch(); child.path.push(null); log(ant.path, child.path, child.friend, child.x, child.heading === ant.heading);',
      '[cell (1, 1)] [cell (1, 1), null] ants 0 1 true',
    ],
    [false, 'ants.create(1); ant.path.push(1); log(ants[1].path);', '[]'],
    [
      false,
      'ants.create(3); for (const one of ants) { log(one.id); if (one === ant) { ants[2].die(); one.hatch(); } } log(ids(ants));',
      '0|1|3|0,1,3,4',
    ],
    [
      false,
      'ants.create(2); const all = [...ants]; ant.die(); for (const one of all) { log(one.id); all[2].die(); }',
      '0|1',
    ],
    [
      false,
      'ant.hatch(); ant.hatch(); ant.moveTo(3, 3); ant.moveTo(1, 1); for (const one of ant.cell.agents(ants)) { log(one.id); ants[2].moveTo(0, 0); }',
      '0|1|2',
    ],
    [
      false,
      'ant.hatch().moveTo(4, 1); bees.create(1, (bee) => bee.moveTo(ant)); log(ids(ant.near(ants, 3)), ant.near(ants, 2.99), ids(ant.near(bees, 0)));',
      '1 [] 2',
    ],
  ])('with wrap %s, %s', (wrap, code, expected) => {
    expect(logged(ONE_ANT + code, top(wrap)).join('|')).toBe(expected);
  });

  test('create draws x, y and the heading, and then calls its function', () => {
    const stream = createStream(1, 7);
    const line = (index) =>
      `${index} ${[5, 4, 360, 1].map((most) => randomFraction(stream) * most).join(' ')}`;
    expect(
      logged(
        'ants.create(2.9, (ant, index) => log(index, ant.x, ant.y, ant.heading, random()));',
        top(false),
      ),
    ).toEqual([line(0), line(1)]);
  });

  test.each([
    ['ant.die(); ant.forward(1);', /has died, so it cannot move/],
    ['ant.die(); ant.hatch();', /has died, so it cannot hatch/],
    ['ant.energy = mean([]);', /NaN .* into `energy`/],
    ['ant.moveTo(1 / 0, 1);', /not a position/],
    ['ant.heading = 0 / 0;', /`heading` must be an ordinary number/],
    ['log(ant.friend.x);', /null here/],
  ])('%s stops the program and names the agent', (code, problem) => {
    const source = model(
      `bees.create(2); ants.create(1); for (const ant of ants) { ${code} }`,
      top(true),
    );
    expect(faultOf(source)).toMatchObject({
      line: 2,
      agent: { type: 'ants', id: 2 },
      problem: expect.stringMatching(problem),
    });
  });

  test.each([false, true])(
    'queries agree with a search of everyone as agents move, hatch and die (wrap %s)',
    (wrap) => {
      const step = `ants.create(12);
      for (const ant of shuffled(ants)) {
        ant.forward(random(0, 3));
        if (chance(0.3)) ant.moveTo(ant.cell);
        if (chance(0.1)) ant.hatch();
        const radius = pick([0, 0.5, 1, 2, 3.7, 5, 9, 40, Infinity]);
        if (ids(ant.near(ants, radius)) !== ids(ants.filter((other) => other !== ant && ant.distance(other) <= radius))) log('near');
        if (ids(ant.cell.agents(ants)) !== ids(ants.filter((other) => other.cell === ant.cell))) log('agents');
        const index = randomInt(ants.length);
        if (ants[index] !== [...ants][index]) log('index');
        if (chance(0.3)) ant.friend = pick(ants);
        if (chance(0.3)) pick(ants).die();
      }`;
      const run = start(model(step, top(wrap, 23, 11)), { steps: 150 });
      expect(logOf(run)).toEqual([]);
      expect(run.instance.crowd('ants').handles.length).toBeGreaterThan(10);
    },
  );

  test('agents of different kinds are never equal, and nor are the kinds', () => {
    const code =
      'ants.create(1); bees.create(1); const isAnts = (kind) => kind === ants; log(ants[0] === bees[0], ants[0] !== bees[0], ants.includes(bees[0]), isAnts(ants), isAnts(bees));';
    expect(logged(code, top(false))).toEqual(['false true false true false']);
  });

  test('a field may hide a built-in name', () => {
    expect(
      logged(
        'birds.create(1); log(birds[0].dx);',
        'const world = grid({ width: 1, height: 1 }); const birds = agents({ dx: 3 });',
      ),
    ).toEqual(['3']);
  });
});

test('top-level code sees the starting values of fields, and its run can be saved', () => {
  const top = `const rich = 5;
    const world = grid({ width: 3, height: 2 }, { food: rich, crop: 'rye', wet: true, seeds: [1] });
    const total = sum(world.cells, (cell) => cell.food);
    const { crop, wet, seeds } = world.at(2, 1);`;
  const code = 'log(total, crop, wet, seeds === world.at(2, 1).seeds);';
  const run = resumed(start(model(code, top)));
  run.instance.step();
  expect(logOf(run)).toEqual(['30 rye true true']);
});

test('colours, sizes, shapes and links are given by handle', () => {
  const looks = `
    export const colors = { world: (cell) => (cell.x === 0 ? '#f00' : cell.y === 0 ? rgb(0, 0, 255) : null), ants: 'White' };
    export const sizes = { ants: (ant) => ant.id + 1 };
    export const shapes = { ants: (ant) => (ant.friend ? 'star' : 'circle') };
    export const links = { ants: (ant) => ant.friend, bees: () => ants };`;
  const { instance, program } = start(
    model(
      'ants.create(3); bees.create(1); ants[0].friend = ants[2]; ants[1].die();',
      top(false, 2, 2) + looks,
    ),
    { steps: 1 },
  );
  expect([...instance.colors('world')]).toEqual([0xff0000, 0x0000ff, 0xff0000, -1]);
  const ofLiving = (values) => [...instance.crowd('ants').handles].map((handle) => values[handle]);
  expect(ofLiving(instance.colors('ants'))).toEqual([0xffffff, 0xffffff]);
  expect(ofLiving(instance.sizes('ants'))).toEqual([1, 3]);
  expect(ofLiving(instance.shapes('ants')).map((index) => SHAPES[index])).toEqual([
    'star',
    'circle',
  ]);
  expect(instance.links('ants')).toEqual({ to: 'ants', ends: Int32Array.of(0, 2) });
  expect(instance.links('bees')).toEqual({ to: 'ants', ends: Int32Array.of(0, 0, 0, 2) });
  expect(instance.colors('bees')).toBeUndefined();
  expect(program.owners[1]).toEqual({
    name: 'ants',
    fields: ['energy', 'path', 'friend'],
    holds: new Map([
      ['energy', ['number']],
      ['path', []],
      ['friend', []],
    ]),
    looks: ['colors', 'sizes', 'shapes', 'links'],
  });
});

// The figures are the means that plain Java versions of these models give.
test.each([
  ['flocking', FLOCKING, 100, 0.208],
  ['segregation', SCHELLING, 20, 998.1],
  ['wolves and sheep', WOLVES, 100, 88.3],
])('%s agrees with another implementation', (_, source, steps, expected) => {
  const program = compile(source);
  const figures = Array.from({ length: 60 }, (_unused, seed) => {
    const instance = program.instantiate({ stream: createStream(seed, 0) });
    instance.setup();
    for (let step = 0; step < steps; step++) instance.step();
    return instance.measure().figure;
  });
  const mean = figures.reduce((sum, figure) => sum + figure) / figures.length;
  const variance =
    figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0) / (figures.length - 1);
  expect(Math.abs(mean - expected)).toBeLessThan(3 * Math.sqrt(variance / figures.length));
});

test('a heading set by face survives births, deaths and saving before it is read', () => {
  const source = model(
    `if (ants.length > 0) return;
    ants.create(20000, (ant, index) => { ant.moveTo(2, 2); ant.face({ x: 2 + (index % 3) - 1, y: 2 }); });
    for (const ant of ants) if (ant.id !== 3 && ant.id !== 19997) ant.die();
    ants[0].hatch();`,
    top(false),
  );
  const headings = ({ instance }) => {
    const { handles, heading } = instance.crowd('ants');
    return Array.from(handles, (handle) => heading[handle]);
  };
  expect(headings(start(source, { steps: 1 }))).toEqual([270, 90, 270]);
  expect(headings(resumed(start(source, { steps: 1 })))).toEqual([270, 90, 270]);
});
