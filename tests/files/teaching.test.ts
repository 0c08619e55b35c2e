import { expect, test } from 'vitest';
import { restarted, withChange } from '../../src/core/document/editing.ts';
import { Session } from '../../src/core/run/session.ts';
import { experimentOn } from '../../src/experiments/fromScenario.ts';
import { recordContent } from '../../src/files/record.ts';
import { readScenario, runText, setupText } from '../../src/files/scenario.ts';
import { experimentJson } from '../../src/files/write.ts';
import { labOf } from '../../src/labs/models.ts';

const PARTS = {
  lesson: { steps: [{ text: 'Watch.' }] },
  challenge: { metric: 'ticks', best: 'low', trials: 30, steps: 5000 },
};

test.each(Object.entries(PARTS))('a %s stays with a run that is edited and saved', (key, part) => {
  const saved = readScenario({ lab: 'robots', seed: 1, [key]: part });
  const session = new Session(labOf(saved.document), saved);
  session.seek(3);
  const edited = withChange(session, { set: { robots: 2 } });
  expect(JSON.parse(runText(edited))[key]).toEqual(part);
  expect(JSON.parse(setupText(restarted(session).document))[key]).toEqual(part);
  expect(recordContent(edited.document).file[key]).toEqual(part);
  expect(experimentJson(experimentOn(saved.document, 0))).not.toHaveProperty(key);
});

test('a file is only one of an experiment, a lesson and a challenge', () => {
  expect(() => readScenario({ lab: 'robots', ...PARTS })).toThrow(
    'expected only one of "lesson", "challenge"',
  );
});
