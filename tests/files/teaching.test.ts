import { expect, test } from 'vitest';
import { restarted, withChange } from '../../src/core/document/editing.ts';
import { Session } from '../../src/core/run/session.ts';
import { experimentOn } from '../../src/experiments/fromScenario.ts';
import { recordContent } from '../../src/files/record.ts';
import { readScenario, runText, setupText } from '../../src/files/scenario.ts';
import { pageWithWork } from '../../src/files/standalone.ts';
import { experimentJson } from '../../src/files/write.ts';
import { labOf } from '../../src/labs/models.ts';
import { open, openSaved } from './support.ts';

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

const PAGE = `<!doctype html>\n<style>${' '.repeat(100_000)}</style><script type="application/json" id="work"></script><script>export const a = 1;</script>`;

test.each(Object.entries(PARTS))(
  'a %s opens from the HTML file as from its own',
  async (key, part) => {
    const json = JSON.stringify({ lab: 'robots', title: 'Å </script> $&', seed: 1, [key]: part });
    const page = pageWithWork(pageWithWork(PAGE, '{}'), json);
    const own = await openSaved(json);
    for (const text of [page, `\ufeff${page.replaceAll('\n', '\r\n')}`])
      expect(await openSaved(text, 'week1.html')).toEqual(own);
  },
);

test('an HTML file with no work in it says so', async () => {
  await expect(open(PAGE, 'standalone.html')).rejects.toThrow('with no work in it');
});
