import { describe, expect, test } from 'vitest';
import { Plan } from '../../../../src/experiments/plan.ts';
import { readExperiment } from '../../../../src/files/experiment.ts';
import { readFragment, runFragment } from '../../../../src/files/link.ts';
import { runText } from '../../../../src/files/scenario.ts';
import { isTimed } from '../../../../src/labs/terrain/model/time.ts';
import { openSaved, sessionAt } from '../../../files/support.ts';

const WILDFIRE = { kind: 'wildfire', row: 10, column: 25 };
const scenario = (flows, rest) => ({
  lab: 'terrain',
  seed: 3,
  params: { elevation: { rows: 40, columns: 50 }, flows },
  ...rest,
});
const open = (json) => openSaved(JSON.stringify(json));
const paramsOf = ({ document }) => document.panes[0].setup.params;

// The hashes are those that version 1.0's emlab printed for these files.
describe('a wildfire that a file of format 1 adds at a later step', () => {
  const AT_STEP_120 = ['c51864cf1a854fe0'];
  const lightning = scenario([{ kind: 'water', row: 20, column: 2 }], {
    edits: [
      { tick: 20, set: { 'flows.-': WILDFIRE } },
      { tick: 50, set: { 'flows.1.windFrom': 0 } },
    ],
  });

  test('burns as it did, also after saving and sharing, and has no clock', async () => {
    const saved = await open({ format: 1, ...lightning });
    const session = sessionAt(saved, 60);
    const { rules, params } = session.runs[0].world;
    expect(isTimed(rules, params)).toBe(false);
    const again = [
      await openSaved(runText(session.capture())),
      readFragment(runFragment(session.capture())).saved,
    ];
    for (const each of [saved, ...again])
      expect(sessionAt(each, 120).hashes()).toEqual(AT_STEP_120);
  });

  test('burns in metres in a file that names no format, unless that asks for cells', async () => {
    const asking = { ...lightning, params: { ...lightning.params, wildfireRule: 'cells' } };
    expect(sessionAt(await open(lightning), 120).hashes()).not.toEqual(AT_STEP_120);
    expect(sessionAt(await open(asking), 120).hashes()).toEqual(AT_STEP_120);
  });
});

test('a file of format 1 without a wildfire takes the rule in metres', async () => {
  const saved = await open({ format: 1, title: 'No wildfire', ...scenario([]) });
  expect(paramsOf(saved)).not.toHaveProperty('wildfireRule');
});

test.each([
  ['1953038a0df20ec5', [WILDFIRE], { 'flows.0.windSpeed': [0, 10] }],
  ['a2decf965d4bdfe8', [], { flows: [[{ ...WILDFIRE, kind: 'fire' }], [WILDFIRE]] }],
])(
  'an experiment keeps its hash %s, and so its stored trials, only under the old rule',
  (hash, flows, vary) => {
    const json = scenario(flows, {
      experiment: { vary, trials: 1, steps: 40, metric: 'burntCells' },
    });
    const [old, now] = [1, 2].map((format) => readExperiment({ format, ...json }));
    expect([paramsOf(old).wildfireRule, new Plan(old).hash()]).toEqual(['cells', hash]);
    expect(new Plan(now).hash()).not.toBe(hash);
  },
);
