import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_BYTES } from '../../src/core/limits.ts';
import { checkFileSize, openFile } from '../../src/files/open.ts';
import { packState, unpackState } from '../../src/files/packedState.ts';
import { readScenario, runJson, runText, setupJson, setupText } from '../../src/files/scenario.ts';
import { sealOf } from '../../src/files/seal.ts';
import { HEIGHTS, open, openSaved, runOf, savedIn, SMALL } from './support.ts';

const CLEAN = `{
  "format": 1,
  "lab": "robots",
  "title": "Two Robots",
  "seed": 7,
  "params": { "robots": 2, "faultProbability": 0.5, "strategy": "faulty" },
  "edits": [{ "tick": 3, "set": { "faultProbability": 0.25 } }]
}
`;

describe('a scenario as people save it', () => {
  const recased = (change: (word: string) => string) =>
    change(CLEAN).replace(/two robots/i, 'Two Robots');
  test.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['tabs', CLEAN.replaceAll('  ', '\t')],
    ['blank lines', `\n\n${CLEAN.replaceAll('\n', '\n\n')}`],
    ['no last newline', CLEAN.trim()],
    ['a title line', `My robots\r\n\r\n${CLEAN}`],
    ['capitals', recased((text) => text.toUpperCase())],
    ['small letters', recased((text) => text.toLowerCase())],
  ])('opens with %s, whatever its name', async (_, text) => {
    expect(await open(text, 'notes.txt')).toEqual(await open(CLEAN));
  });

  test.each([
    [CLEAN.replace('7,', '7'), /^line 6: expected a comma/],
    [CLEAN.replace('0.5', '0,5'), /^line 6: .*numbers take a decimal point/],
    [CLEAN.replace('"faulty"', '"faulty",'), /^line 6: .*no comma may follow the last entry/],
    [CLEAN.replace('"seed"', 'seed'), /^line 5: expected a value, or a name in double quotes/],
    [CLEAN.replace('"seed": 7', '"seed": 7, "seed": 8'), /^line 5: "seed" is given twice/],
    [CLEAN.replace('"seed": 7', '"seed": 7, "Seed": 8'), /"seed" is given twice/],
    [CLEAN.replace('"robots": 2', '"robot": 2'), /^params: unknown name "robot"/],
    [CLEAN.replace('"robots": 2', '"robots": 10001'), /^params.robots: .*limit of 10,000/],
    [CLEAN.replace('"seed": 7', '"seed": 4294967296'), /^seed: .*4,294,967,295/],
    [CLEAN.replace('"faultProbability": 0.25', '"width": 4'), /^edits.0: width cannot change/],
    [CLEAN.replace('"format": 1', '"format": 3, "new": 1'), /format 3, from a newer version/],
    [CLEAN.replace('"robots",', '"ants",'), /there is no lab "ants"/],
    [`{ "lab": ${'['.repeat(100_000)}`, /limit of 32 deep/],
    ['[1]', /expected an object/],
    ['', /empty/],
  ])('names the cause of fault %#', async (text, message) => {
    await expect(open(text)).rejects.toThrow(message);
  });

  test('is said to be cut short wherever it is cut', async () => {
    for (let length = 1; length < CLEAN.trim().length; length++) {
      await expect(open(CLEAN.slice(0, length)), `${length}`).rejects.toThrow(/cut short/);
    }
  });

  test('takes a fresh seed only if it has none', async () => {
    expect(await open('{"lab":"robots"}')).toMatchObject({
      seeded: false,
      saved: { document: { seed: 99 } },
    });
    expect(await open('{"lab":"robots","seed":0}')).toMatchObject({
      seeded: true,
      saved: { document: { seed: 0 } },
    });
  });

  test('gives every pane what the top of the file holds', () => {
    const [first, second] = [1, 5].map((tick) => ({ tick, set: { speed: tick } }));
    const panes = [{ params: { robots: 3 }, edits: [first] }, {}];
    const { document } = readScenario({
      lab: 'robots',
      params: { robots: 2, width: 9 },
      edits: [second],
      panes,
    });
    expect(document.panes).toMatchObject([
      { setup: { params: { robots: 3, width: 9 } }, events: [first, second] },
      { setup: { params: { robots: 2, width: 9 } }, events: [second] },
    ]);
  });
});

test('files are told apart by content, not by name', async () => {
  for (const json of SMALL) {
    const { lab, runs } = runOf(json, 0);
    for (const format of lab.files.exports?.(runs[0].world) ?? []) {
      expect((await openSaved(await format.write(), 'misnamed.json')).document.lab).toBe(lab.name);
    }
  }
  const experiment = JSON.stringify({ lab: 'robots', experiment: { vary: { robots: '1..3' } } });
  expect((await open(experiment, 'heights.asc')).kind).toBe('experiment');
  await expect(open('\x01\x02\0\0\0', 'essay')).rejects.toThrow(
    /expected a scenario .* an elevation file/,
  );
});

describe('a saved run', () => {
  const saved = runOf(
    { ...SMALL[1], seed: 5, edits: [{ tick: 4, set: { termites: 20 } }] },
    10,
  ).capture();
  const text = runText(saved);

  /** The file after a change by someone who knows how the seal is made. */
  function resealed(change: (pane: Required<ReturnType<typeof runJson>>['run']) => void) {
    const file = runJson(saved);
    change(file.run!);
    return { ...file, run: { ...file.run!, seal: sealOf(file) } };
  }
  const withPart = (part: object) =>
    resealed(({ panes }) => Object.assign(panes![0].state, { part }));
  const deflated = (bytes: Uint8Array) => Buffer.from(deflateSync(bytes)).toString('base64');

  test.each([
    ['"seed": 5', '"seed": 6'],
    ['"chips": 40', '"chips": 41'],
    ['"termites": 20', '"termites": 21'],
    ['"tick": 10', '"tick": 11'],
    ['"data": "', '"data": "A'],
  ])('is called edited when %s is changed', async (before, after) => {
    expect(text).toContain(before);
    await expect(open(text.replace(before, after))).rejects.toThrow(/edited or damaged/);
  });

  test('may be retitled and reformatted', async () => {
    const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).toReversed());
    const opened = await openSaved(JSON.stringify({ ...reversed, title: 'Mine' }));
    expect([opened.document.title, opened.tick]).toEqual(['Mine', 10]);
  });

  test('has its state checked by its lab, even under a good seal', () => {
    const state = Object.entries(saved.checkpoints![0].state);
    const cut = state.map(([name, part]) => [
      name,
      typeof part === 'number' ? part : part.slice(1),
    ]);
    const file = resealed(({ panes }) => (panes![0].state = packState(Object.fromEntries(cut))));
    expect(() => readScenario(file)).toThrow(/^run.panes.0: the saved state's/);
    expect(() => readScenario(resealed((run) => (run.tick = 3)))).toThrow(/^run.tick/);
    expect(() => readScenario(resealed(({ panes }) => panes!.push(panes![0])))).toThrow(
      /one entry for each pane/,
    );
  });

  test('is refused when it claims a huge size, or holds more or less than it claims', () => {
    const claim = (length: number, data: string) => () =>
      readScenario(withPart({ type: 'float64', length, data }));
    expect(claim(1e15, '')).toThrow(/over the limit of 256 MB/);
    expect(claim(4, deflated(new Uint8Array(1e7)))).toThrow(
      /unpacks to more than its stated 32 bytes/,
    );
    expect(claim(4, deflated(new Uint8Array(8)))).toThrow(
      /unpacks to less than its stated 32 bytes/,
    );
    expect(claim(3, deflated(new Uint8Array(24)) + 'A'.repeat(4e5))).toThrow(/damaged/);
  });
});

test('new land keeps the seed of its lab, and a whole setup does not', async () => {
  const options = { answers: {}, freshSeed: 1, currentSeeds: { terrain: 0, termites: 8 } };
  const seedOf = async (text) =>
    savedIn(await openFile({ name: 'a', bytes: Buffer.from(text) }, options)).document.seed;
  expect([await seedOf(HEIGHTS), await seedOf('width = 9')]).toEqual([0, 1]);
});

test('imported heights are checked against their hash', async () => {
  const file = setupJson((await openSaved(HEIGHTS, 'hill.asc')).document);
  const [[key, asset]] = Object.entries(file.assets!);
  expect(() => readScenario({ ...file, assets: { [key]: { ...asset, rows: 4 } } })).toThrow(
    /does not match its hash/,
  );
  expect(() => readScenario({ ...file, assets: {} })).toThrow(/is not in this file/);
});

test('a state keeps every kind of number, through JSON', () => {
  const numbers = [0, -0, NaN, Infinity, -Infinity, 5e-324];
  const noise = Uint32Array.from(
    { length: 1e5 },
    (_, at) => Math.imul(at * at, 0x9e3779b1) ^ Math.imul(at, 0x85ebca6b),
  );
  const state = {
    ...Object.fromEntries(numbers.entries()),
    all: Float64Array.from(numbers),
    none: new Int16Array(),
    noise,
  };
  expect(unpackState(JSON.parse(JSON.stringify(packState(state))))).toEqual(state);
});

test('a file over the limit is refused by its size alone', () => {
  expect(() => checkFileSize(MAX_BYTES)).not.toThrow();
  expect(() => checkFileSize(MAX_BYTES + 1)).toThrow(
    'the file takes 257 MB, over the limit of 256 MB',
  );
});

test('Save refuses what Open would refuse', () => {
  const { document } = runOf(SMALL[2], 0);
  expect(() => setupText({ ...document, title: 'x'.repeat(501) })).toThrow(
    /^this cannot be saved: title/,
  );
});

test.each([
  ['room.json', CLEAN],
  ['colony.txt', 'width = 45\nheight = 35\n'],
  ['bees.txt', '1\n\nbee\n255 0 0 1.0 0.3\n'],
  ['hill.asc', HEIGHTS],
])('%s opens alike in UTF-16 of either byte order', async (name, text) => {
  const little = Buffer.from(`\uFEFF${text}`, 'utf16le');
  expect(await open(little, name)).toEqual(await open(text, name));
  expect(await open(Buffer.from(little).swap16(), name)).toEqual(await open(text, name));
});
