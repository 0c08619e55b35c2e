import { expect, test } from 'vitest';
import { withChange } from '../../../../src/core/document/editing.ts';
import { paneTitles } from '../../../../src/core/document/paneTitles.ts';
import { Session } from '../../../../src/core/run/session.ts';
import { experimentOn } from '../../../../src/experiments/fromScenario.ts';
import { Plan } from '../../../../src/experiments/plan.ts';
import { columnOf, TrialRunner } from '../../../../src/experiments/trial.ts';
import { agentTable } from '../../../../src/files/agents/table.ts';
import { withModelCode } from '../../../../src/files/programs/joinRun.ts';
import { withModel } from '../../../../src/files/programs/putModel.ts';
import { withoutUnusedPrograms } from '../../../../src/files/programs/unused.ts';
import { readScenario, runText } from '../../../../src/files/scenario.ts';
import { labOf } from '../../../../src/labs/models.ts';

const OLD = `const world = grid({ width: 4, height: 4 });
const rate = slider(1, 0, 5);
const bonus = slider(2, 0, 9);
let total = 0;
export function step() { total += rate + bonus; }
export const actions = { clear() { total = 0; } };
export const metrics = { total: () => total };`;

const NEW = `const world = grid({ width: 4, height: 4 });
const ants = agents({ load: 7 });
const rate = slider(10, 0, 50);
let total = 0;
export function setup() { ants.create(1); }
export function step() { total += 2 * rate; }
export const actions = { double() { total *= 2; } };
export const metrics = { total: () => total, twice: () => 2 * total };`;

function compared(more = {}) {
  const { document } = readScenario({ lab: 'models', programs: { sum: OLD }, ...more });
  return withModelCode(document, 'sum', NEW, OLD);
}

function at(saved, tick) {
  const session = new Session(labOf(saved.document), saved);
  session.seek(tick);
  return session;
}

const start = (document, tick) => at({ document, tick: 0 }, tick);
const totals = ({ runs }) => runs.map((run) => run.measure().total);

test('each version runs with its own defaults, and with the values and events that were chosen', () => {
  const session = start(compared(), 10);
  expect(session.runs.map((run) => run.measure())).toEqual([
    { total: 200, twice: 400 },
    { total: 30, twice: NaN },
  ]);
  const events = [{ tick: 5, set: { bonus: 0 } }];
  expect(totals(start(compared({ params: { rate: 3 }, events }), 10))).toEqual([60, 40]);

  const { lab, document, runs } = session;
  const params = runs.map(({ world }) => world.params);
  expect(paneTitles(lab, document.panes, params)).toEqual([
    'This version, rate 10',
    'Last version, rate 1',
  ]);
});

test('a slider moves both within their ranges, and an action reaches the version that has it', () => {
  const after = (change) => totals(start(withChange(start(compared(), 5), change).document, 10));
  expect(after({ set: { rate: 4 } })).toEqual([140, 45]);
  expect(() => after({ set: { rate: 40 } })).toThrow('rate: expected a number from 0');
  expect(after({ act: { type: 'press', action: 'double' } })).toEqual([300, 30]);
  expect(after({ act: { type: 'press', action: 'clear' } })).toEqual([200, 15]);
});

test('a comparison is saved, exported and repeated over seeds', async () => {
  const session = start(compared(), 5);
  const reopened = readScenario(JSON.parse(runText(session.capture())));
  expect(totals(at(reopened, 10))).toEqual([200, 30]);
  expect((await agentTable(session)).header).toBe('pane,tick,id,kind,x,y,heading,load\n');

  const plan = new Plan({ ...experimentOn(compared(), 0), trials: 1, steps: 10 });
  const total = (trial) => new TrialRunner(plan).run([trial]).records[columnOf(plan, 'total')];
  expect([total(0), total(1)]).toEqual([200, 30]);
});

test('comparing again replaces the last version, and Run or closing its pane leaves it behind', () => {
  const both = compared();
  const newer = NEW.replace('2 * rate', '3 * rate');
  expect(totals(start(withModelCode(both, 'sum', newer, NEW), 10))).toEqual([300, 200]);
  const alone = withModel(both, 'sum', newer);
  expect([alone.programs, totals(start(alone, 10))]).toEqual([{ sum: newer }, [300]]);
  const closed = withoutUnusedPrograms({ ...both, panes: both.panes.slice(0, 1) });
  expect([closed.programs, closed.panes[0].setup.params]).toEqual([{ sum: NEW }, { rate: 10 }]);
});

test('leaving the last version behind drops the edits that only it knows, and keeps the run', () => {
  const both = compared();
  const edits = [
    { tick: 2, set: { bonus: 5 } },
    { tick: 3, act: { type: 'press', action: 'clear' } },
    { tick: 5, set: { rate: 4, bonus: 1 } },
    { tick: 8, act: { type: 'press', action: 'double' } },
  ];
  const open = { ...both, panes: [{ ...both.panes[0], edits }] };
  const closed = withoutUnusedPrograms(open);
  expect(closed.panes[0].edits).toEqual([{ tick: 5, set: { rate: 4 } }, edits[3]]);
  // Five steps of 20 and three of 8, doubled, and two more of 8.
  expect([open, closed].map((each) => totals(start(each, 10)))).toEqual([[264], [264]]);
});

test("a run that the last version's slider has woken is not cut short in silence", () => {
  const stopping = NEW.replace('2 * rate;', '2 * rate; if (total === 100) stop();');
  const both = withModelCode(compared(), 'sum', stopping, OLD);
  const open = { ...both, panes: [{ ...both.panes[0], edits: [{ tick: 5, set: { bonus: 5 } }] }] };
  expect(totals(start(open, 10))).toEqual([200]);
  expect(() => withoutUnusedPrograms(open)).toThrow('only the last version has; restart it');
});

test('new code for the last version keeps its own events, and leaves the model as it is', () => {
  const both = compared({ events: [{ tick: 5, set: { bonus: 4 } }] });
  const edited = both.programs['sum-last'].replace('rate + bonus', 'bonus');
  const next = withModelCode(both, 'sum-last', edited);
  expect(next.programs).toEqual({ sum: NEW, 'sum-last': edited });
  expect(totals(start(next, 10))).toEqual([200, 30]);
});

test("a value that nobody chose follows new code in the last version's pane too", () => {
  const edited = OLD.replace('slider(1,', 'slider(3,');
  expect(totals(start(withModelCode(compared(), 'sum-last', edited), 10))).toEqual([200, 50]);
  const chosen = compared({ params: { rate: 4 } });
  expect(totals(start(withModelCode(chosen, 'sum-last', edited), 10))).toEqual([80, 60]);

  const both = compared();
  const lastAlone = { ...both, panes: both.panes.slice(1) };
  expect(totals(start(withModelCode(lastAlone, 'sum', NEW), 10))).toEqual([200]);
});
