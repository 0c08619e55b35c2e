import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import {
  InputError,
  openFile,
  openScenario,
  QuestionError,
  saveRun,
  terrain,
} from '../../src/index.ts';
import { makeTiff } from '../elevation/support/tiff.ts';
import { HEIGHTS, SMALL } from './support.ts';

const fileOf = (text, name = 'file') => ({ name, bytes: strToU8(text) });
const stateOf = ({ session }) => terrain.toJson(session.runs[0].world);

test.each([
  ['swarm', fileOf('1\n\nbee\n255 0 0 1.0 0.3\n')],
  ['termites', fileOf('20 10 2 60 15 0.1')],
  ['terrain', fileOf(HEIGHTS)],
  [
    'terrain',
    {
      name: 'a.tif',
      bytes: makeTiff([
        [1, 2],
        [3, 4],
      ]),
    },
  ],
  ['robots', fileOf('{ "lab": "robots" }')],
])('a file for %s opens with the seed that is given, and runs', async (lab, file) => {
  const { session } = await openFile(file, { seed: 5 });
  session.seek(3);
  expect([session.document.lab, session.document.seed, session.tick]).toEqual([lab, 5, 3]);
});

test('a saved run opens where it stands, and takes no other starting values', async () => {
  const saved = openScenario(JSON.stringify(SMALL[1]));
  saved.seek(12);
  const file = fileOf(saveRun(saved));
  const { session } = await openFile(file);
  expect([session.tick, session.hashes()]).toEqual([12, saved.hashes()]);
  await expect(openFile(file, { set: { chips: 3 } })).rejects.toThrow('is a saved run');
});

test('an experiment comes with a run of its scenario', async () => {
  const json = { lab: 'robots', experiment: { vary: { robots: '1..3' } } };
  const { session, experiment } = await openFile(fileOf(JSON.stringify(json)), {
    set: { robots: 2 },
  });
  expect(experiment.vary).toEqual([{ path: 'robots', values: [1, 2, 3] }]);
  expect(session.runs[0].world.params.robots).toBe(2);
});

test('a file that can be read two ways throws its question, and opens with the answer', async () => {
  const file = fileOf('1.560;998;1.502\n1.555;990;1.544\n1.549;970;1.557');
  const error = await openFile(file).catch((thrown) => thrown);
  expect([error instanceof QuestionError, error instanceof InputError]).toEqual([true, true]);
  expect(error.questions).toMatchObject([{ option: 'mark' }]);
  const opened = await openFile(file, { answers: { mark: 'thousands', 'cell-size': 30 } });
  expect(stateOf(opened).elevation[0]).toEqual([1560, 998, 1502]);
  await expect(openFile(file, { answers: { mrak: 'thousands' } })).rejects.toThrow('"mrak"');
});

test('a companion describes its map', async () => {
  const map = {
    name: 'a.tif',
    bytes: makeTiff([
      [1, 2],
      [3, 4],
    ]),
  };
  const companions = [fileOf('30\n0\n0\n-20\n480015\n4490030\n', 'a.tfw')];
  expect(stateOf(await openFile({ ...map, companions })).cellSize).toEqual({
    width: 30,
    height: 20,
  });
});

test('a default that was taken is noted', async () => {
  const { notes } = await openFile(fileOf('1,2,3,4\n9,4,7,5\n2,8,3,6'));
  expect(notes).toContainEqual(expect.stringMatching(/^Took the default, labels none/));
});
