import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hashText } from '../../src/core/maths/hash.ts';
import { pack } from '../../src/files/packing.ts';
import { buildCommand } from '../support/command.ts';
import { someOf } from '../support/effort.ts';

const { execute, script, folder } = await buildCommand();

/** Kilobytes: far less than what is refused, and twice what Node takes to start. */
const MEMORY_CAP = 160 * 1024;
/** Microseconds of processor time, which a busy machine does not stretch. */
const TIME_CAP = 5e6;

// A heap limit would miss typed arrays, so the process also looks at its own peak as it ends.
const CAPS = [
  '--max-old-space-size=96',
  `--import=data:text/javascript,process.on('exit', () => {
    const { maxRSS, userCPUTime } = process.resourceUsage();
    if (maxRSS > ${MEMORY_CAP} || userCPUTime > ${TIME_CAP}) console.error({ maxRSS, userCPUTime });
  })`,
];

/** A process's peak memory starts at its parent's, so a small shell stands between. */
const NODE = ['-c', '"$@"; exit', 'sh', process.execPath];

async function expectRefusal(limit: string, ...words: string[]) {
  const { status, stdout, stderr } = await execute('sh', ...NODE, ...CAPS, script, ...words);
  expect(stderr).toMatch(/^emlab: .*limit.*\n$/);
  expect(stderr).toContain(limit);
  expect([status, stdout]).toEqual([2, '']);
}

let files = 0;
function file(content: string | object) {
  const name = `input-${files++}`;
  writeFileSync(
    join(folder, name),
    typeof content === 'string' ? content : JSON.stringify(content),
  );
  return name;
}

/** The page would never make these links, so they are put together here. */
function link(scenario: { lab: string; [name: string]: unknown }) {
  const packed = Buffer.from(pack(strToU8(JSON.stringify(scenario))), 'base64').toString(
    'base64url',
  );
  return `#/${scenario.lab}?run=${packed}${hashText(packed).slice(0, 8)}`;
}

const bees = { kind: 'bee', count: 600_000 };
const LARGEST_LAND = { rows: 2048, columns: 2048 };
const sources = Array.from({ length: 12 }, () => ({ kind: 'water', row: 1, column: 1 }));

describe.each(
  someOf([
    ['insects', '1,000,000', 'swarm', { elements: [bees, bees] }],
    ['drones', '1,000,000', 'swarm', { elements: [{ kind: 'swarm', drones: 2e9 }] }],
    ['termites', '1,000,000', 'termites', { termites: 1_000_001 }],
    ['predators', '1,000,000', 'termites', { predators: 1_000_001 }],
    ['chips', '100,000,000', 'termites', { chips: 100_000_001 }],
    ['a termite grid', '2048 × 2048', 'termites', { width: 2049, height: 2048 }],
    ['a running terrain', '2048 × 2048', 'terrain', { elevation: { rows: 2049, columns: 2048 } }],
    ['a room', '1000 × 1000', 'robots', { width: 1001, height: 1000 }],
    ['robots', '10,000', 'robots', { robots: 10_001 }],
    ['the state', '256 MB', 'terrain', { elevation: LARGEST_LAND, flows: sources }],
  ]),
)('the limit on %s', (_, limit, lab, params) => {
  const as = (flag) =>
    Object.entries(params).map(([name, value]) => `${flag}=${name}=${JSON.stringify(value)}`);

  test.concurrent.each([
    ['a file', ['run', file({ lab, params })]],
    ['a link', ['run', link({ lab, params })]],
    ['--set', ['run', '--lab', lab, ...as('--set')]],
    ['a sweep', ['sweep', '--lab', lab, ...as('--vary')]],
  ])('holds for %s', (_route, words) => expectRefusal(limit, ...words));
});

const huge = { heights: { type: 'float64', length: 2 ** 30, data: '' } };
const PANES = {
  lab: 'terrain',
  params: { elevation: LARGEST_LAND, flows: sources.slice(0, 2) },
  panes: Array.from({ length: 8 }, () => ({})),
};
const LATER = { lab: 'termites', edits: [{ tick: 9, set: { termites: 1e9 } }] };
const TRIALS = { lab: 'robots', experiment: { trials: 10_000_001 } };

test.concurrent.each(
  someOf([
    ['all panes together, in a file', '256 MB', ['run', file(PANES)]],
    ['all panes together, in a link', '256 MB', ['run', link(PANES)]],
    ['an edit at a later step', '1,000,000', ['run', file(LATER)]],
    [
      'what a file claims to unpack to',
      '256 MB',
      ['run', file({ lab: 'terrain', assets: { huge } })],
    ],
    [
      'what a link claims to unpack to',
      '256 MB',
      ['run', link({ lab: 'terrain', assets: { huge } })],
    ],
    [
      'the header of an elevation file',
      '4096 × 4096',
      ['run', file('ncols 4097\nnrows 4096\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n')],
    ],
    ['trials in a file', '10,000,000', ['sweep', file(TRIALS)]],
    ['trials in a link', '10,000,000', ['sweep', link(TRIALS)]],
    ['--trials', '10,000,000', ['sweep', '--lab=robots', '--trials=10000001']],
    [
      'trials over all cases',
      '10,000,000',
      ['sweep', '--lab=robots', '--vary=robots=1..11', '--trials=1000000'],
    ],
    ['a range of values', '10,000,000', ['sweep', '--lab=robots', '--vary=speed=0..1:0.000000001']],
  ]),
)('the limit holds for %s', (_, limit, words) => expectRefusal(limit, ...words));

test('a file over 256 MB is refused unread', async () => {
  const name = file('{');
  truncateSync(join(folder, name), 256 * 2 ** 20 + 1);
  await expectRefusal('256 MB', 'run', name);
});
