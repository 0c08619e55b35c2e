import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hashText } from '../../src/core/maths/hash.ts';
import { MAX_BYTES } from '../../src/core/limits.ts';
import { readExperiment } from '../../src/files/experiment.ts';
import { experimentFragment, readFragment, runFragment } from '../../src/files/link.ts';
import { openSaved, runOf, savedIn, SMALL } from './support.ts';

const live = runOf(SMALL[2], 6);
const fragment = runFragment({ document: live.document, tick: 6, hashes: live.hashes() })!;

function fragmentHolding(content: string | Uint8Array) {
  const packed = deflateRawSync(content).toString('base64url');
  return `#/robots?run=${packed}${hashText(packed).slice(0, 8)}`;
}

test('a link is short, needs no escaping, and names its lab', () => {
  expect(fragment).toMatch(/^#\/robots\?run=[\w-]{50,400}$/);
  expect(savedIn(readFragment(`https://example.org/lab/?embed=speed${fragment}`)).tick).toBe(6);
});

test('an address without a run holds no work', () => {
  expect(readFragment('#/robots')).toBeUndefined();
});

test('a link that is cut or changed anywhere says so', () => {
  for (let at = '#/robots?run='.length; at < fragment.length; at++) {
    const changed =
      fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1);
    expect(() => readFragment(changed)).toThrow(/cut short or edited/);
    expect(() => readFragment(fragment.slice(0, at))).toThrow(/cut short or edited/);
  }
});

test('a link meets the same checks as a file', () => {
  expect(() => readFragment(fragmentHolding('{"format":3}'))).toThrow(/newer version/);
  const crowded = '{"lab":"termites","params":{"termites":1000001}}';
  expect(() => readFragment(fragmentHolding(crowded))).toThrow(/limit of 1,000,000/);
});

test('a link stops unpacking at the limit', { tags: 'long' }, () => {
  expect(() => readFragment(fragmentHolding(new Uint8Array(MAX_BYTES + 1)))).toThrow(
    /limit of 256 MB/,
  );
});

test('an experiment travels in a link', () => {
  const experiment = readExperiment({
    lab: 'robots',
    title: 'Ünï 🐜',
    experiment: { vary: { robots: '1..3' } },
  });
  expect(readFragment(experimentFragment(experiment)!)).toEqual({ kind: 'experiment', experiment });
});

test('a large imported terrain gets no link', async () => {
  const row = (y: number) =>
    Array.from({ length: 150 }, (_, x) => 1000 * Math.sin(x * y + x)).join();
  const { document } = await openSaved(
    Array.from({ length: 150 }, (_, y) => row(y)).join('\n'),
    'rough.csv',
  );
  expect(runFragment({ document, tick: 0 })).toBeUndefined();
});

test('a link with thousands of edits among thousands of elements opens whole', () => {
  const scenario = {
    lab: 'swarm',
    params: { elements: Array.from({ length: 4000 }, () => ({ kind: 'bee' })) },
    edits: Array.from({ length: 4000 }, (_, at) => ({
      tick: 5000 + at,
      set: { 'elements.0.speed': 1 + (at % 2) },
    })),
  };
  const [pane] = savedIn(readFragment(fragmentHolding(JSON.stringify(scenario)))).document.panes;
  expect([pane.setup.params.elements.length, pane.events.length]).toEqual([4000, 4000]);
});
