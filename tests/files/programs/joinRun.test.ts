import { describe, expect, test } from 'vitest';
import { paneTitles } from '../../../src/core/document/paneTitles.ts';
import { Session } from '../../../src/core/run/session.ts';
import { withLastVersion, withRuleJoined } from '../../../src/files/programs/joinRun.ts';
import { withSource } from '../../../src/files/programs/putProgram.ts';
import { labIn, titleIn, withTitle } from '../../../src/files/programs/title.ts';
import { readScenario } from '../../../src/files/read.ts';
import { labOf } from '../../../src/labs/models.ts';
import { compileProgram } from '../../../src/labs/programs.ts';

const turning = (by) =>
  `export const lab = 'robots';\nconst turn = slider(100, 0, 180);\nexport function step(robot) { if (robot.bumped) robot.direction += ${by}; }`;
const documentOf = (file) => readScenario({ lab: 'robots', seed: 3, ...file }).document;
const raceOf = (...names) =>
  documentOf({ panes: names.map((strategy) => ({ params: { strategy } })) });
const strategies = ({ panes }) => panes.map(({ setup }) => setup.params.strategy);
const joined = (document, original) =>
  withRuleJoined(withSource(document, 'mine', turning('turn')), 'mine', original);

function resultsOf(document) {
  const session = new Session(labOf(document), { document, tick: 0 });
  session.seek(300);
  return session.runs.map(({ lab, world }) => JSON.stringify(lab.measure(world)));
}

describe('a program that joins a run', () => {
  test('takes over every pane where they all have one rule', () => {
    expect(strategies(joined(raceOf('faulty', 'faulty'), 'standard'))).toEqual(['mine', 'mine']);
  });

  test('gets its own pane in a race', () => {
    expect(strategies(joined(raceOf('standard', 'lanes'), 'lanes'))).toEqual([
      'standard',
      'lanes',
      'mine',
    ]);
  });

  test('takes the place of its original in a full race', () => {
    const others = Array(6).fill('faulty');
    expect(strategies(joined(raceOf('standard', 'lanes', ...others), 'lanes'))).toEqual([
      'standard',
      'mine',
      ...others,
    ]);
  });

  test('is refused beyond the number that a file can hold', () => {
    const programs = Object.fromEntries(
      Array.from({ length: 32 }, (_, at) => [`p${at}`, turning(at)]),
    );
    expect(() => joined(documentOf({ programs }))).toThrow('the limit is 32 programs');
  });
});

test('the last version runs as it did alone, with its sliders and their events', () => {
  const old = documentOf({
    programs: { mine: turning('turn') },
    params: { strategy: 'mine', programs: { mine: { turn: 70 } } },
    events: [{ tick: 100, set: { 'programs.mine.turn': 130 } }],
  });
  const changed = withSource(old, 'mine', turning('turn + 11'));
  const both = withLastVersion(changed, 'mine', turning('turn'));
  expect(resultsOf(both)).toEqual([...resultsOf(changed), ...resultsOf(old)]);
  expect(resultsOf(changed)).not.toEqual(resultsOf(old));
});

test('panes that compare two versions of a flow are titled by them', () => {
  const source =
    "export const lab = 'terrain';\nexport const title = 'Seep';\nexport function step(cell) {}";
  const carrying = withSource(documentOf({ lab: 'terrain' }), 'seep', source);
  const both = withLastVersion(withRuleJoined(carrying, 'seep'), 'seep', source);
  const params = both.panes.map(({ setup }) => setup.params);
  expect(paneTitles(labOf(both), both.panes, params)).toEqual(['Seep', 'Seep (last version)']);
});

describe('a title', () => {
  test.each(["Pat's $& robot", 'back\\slash', '"Quoted"'])(
    '%s is given and found again',
    (title) => {
      for (const source of [turning(1), withTitle(turning(1), 'Earlier')]) {
        const titled = withTitle(source, title);
        expect([compileProgram(titled).title, titleIn(titled)]).toEqual([title, title]);
      }
    },
  );

  test('and the lab are found in code that does not compile', () => {
    const broken = 'export const lab = "swarm"\nexport const title = `Bees`\nfunction (';
    expect([labIn(broken), titleIn(broken)]).toEqual(['swarm', 'Bees']);
  });
});
