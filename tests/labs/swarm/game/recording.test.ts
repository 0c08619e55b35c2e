import { expect, test } from 'vitest';
import { createStream, randomFraction } from '../../../../src/core/maths/random.ts';
import { Session } from '../../../../src/core/run/session.ts';
import { readFragment, runFragment } from '../../../../src/files/link.ts';
import { readScenario } from '../../../../src/files/scenario.ts';
import { runJson, setupJson } from '../../../../src/files/write.ts';
import {
  changesCourse,
  STEER_GAP,
  steerToward,
} from '../../../../src/labs/swarm/model/game/steering.ts';
import { isSteerDue } from '../../../../src/labs/swarm/view/playtest/attempt.ts';
import { openSaved } from '../../../../src/store/documents.ts';
import { restart, setParam, undo } from '../../../../src/store/revisions.ts';
import { recordSteering } from '../../../../src/store/steering.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { changeTicks } from '../../../../src/ui/dock/chartData.ts';
import { goTo } from '../../../store/support.ts';
import { scenarioJson, sessionOf } from './support.ts';

const FIVE_MINUTES = 30_000;
const LEVEL = {
  params: {
    elements: [
      { kind: 'player', lives: 999 },
      { kind: 'bee', count: 50 },
    ],
  },
};

/** A restless hand on a stick, read as Playtest reads it: it jumps about twice a second, and shakes. */
function restlessSteering(framesPerSecond) {
  const stream = createStream(1, 1);
  const random = () => 2 * randomFraction(stream) - 1;
  const course = { player: { bot: 'none' }, heading: 0, throttle: 0 };
  const edits = [];
  let [east, north, toEast, toNorth] = [0, 0, 0, 0];
  for (let time = 0; time < FIVE_MINUTES; time += (100 / framesPerSecond) * (1 + 0.1 * random())) {
    if (randomFraction(stream) < 2 / framesPerSecond) [toEast, toNorth] = [random(), random()];
    east += 0.2 * (toEast - east) + 0.2 * random();
    north += 0.2 * (toNorth - north) + 0.2 * random();
    const act = steerToward(east, north);
    const isTooSoon = Math.floor(time) - edits.at(-1)?.tick < STEER_GAP;
    if (isTooSoon || !changesCourse(course, act)) continue;
    Object.assign(course, act);
    edits.push({ tick: Math.floor(time), act });
  }
  return edits;
}

const withEdits = (document, edits) => ({ ...document, panes: [{ ...document.panes[0], edits }] });

test.each([60, 144, 240])('five minutes of a shaking hand at %i Hz fit in a link', (rate) => {
  const { document } = sessionOf(scenarioJson('swarm-level-6-queens-night.json'));
  const edits = restlessSteering(rate);
  expect(edits.length).toBeGreaterThan(10_000);
  const fragment = runFragment({ document: withEdits(document, edits), tick: FIVE_MINUTES });
  expect(readFragment(fragment).saved.document.panes[0].edits).toEqual(edits);
});

test('a game with sliders and pauses in it has the same hash from its link and its file', () => {
  const { lab, document } = sessionOf(LEVEL);
  const steering = restlessSteering(60).filter(({ tick }) => tick < 3000 && tick % 1000 < 800);
  const edits = [...steering, { tick: 1500, set: { 'elements.0.speed': 5 } }].toSorted(
    (a, b) => a.tick - b.tick,
  );
  const session = new Session(lab, { document: withEdits(document, edits), tick: 0 });
  session.seek(3000);
  expect(session.runs[0].measure().stings).toBeGreaterThan(0);
  const saved = session.capture();
  for (const again of [readFragment(runFragment(saved)).saved, readScenario(runJson(saved))]) {
    const replay = new Session(lab, again);
    replay.seek(3000);
    expect(replay.hashes()).toEqual(session.hashes());
  }
  expect(setupJson(saved.document).edits).toHaveLength(5);
});

test.each(['01 0', '01 00 0', '0 0 9', '0 ? 0'])('damaged steering is refused: %s', (steering) => {
  expect(() => sessionOf({ ...LEVEL, edits: [{ tick: 0, steering }] })).toThrow(
    'edits.0: steering: it is cut short or damaged',
  );
});

function steerUntil(end) {
  for (let { tick } = activeSlot().session; tick < end; tick += 2) {
    recordSteering(steerToward(Math.sin(tick), Math.cos(tick)));
    activeSlot().session.seek(tick + 2);
  }
}

const editsNow = () => activeSlot().document.panes[0].edits;

test('steering is one undo, has no marks, and is forgotten by Restart', () => {
  openSaved({ document: sessionOf(LEVEL).document, tick: 0 });
  const undos = activeSlot().undo.length;
  steerUntil(200);
  expect([editsNow().length, activeSlot().undo.length]).toEqual([100, undos + 1]);
  setParam('elements.0.speed', 4);
  steerUntil(300);
  expect(changeTicks(activeSlot(), 'edits')).toEqual([200]);
  restart();
  expect(activeSlot().document.panes[0]).toMatchObject({ edits: [], setup: { placements: [] } });
});

test('steering after a rewind drops the later steering, and Undo brings it back', () => {
  openSaved({ document: sessionOf(LEVEL).document, tick: 0 });
  steerUntil(200);
  const first = editsNow();
  goTo(51);
  recordSteering(steerToward(0, 0));
  expect(editsNow()).toEqual([...first.slice(0, 26), { tick: 51, act: steerToward(0, 0) }]);
  undo();
  expect(editsNow()).toBe(first);
});

test('a pointer is read at once after a rest, and then every second step', () => {
  openSaved({ document: sessionOf(LEVEL).document, tick: 0 });
  for (let frame = 10; frame < 24; frame++) {
    activeSlot().session.seek(Math.floor(frame / 2));
    if (isSteerDue()) recordSteering(steerToward(Math.sin(frame), Math.cos(frame)));
  }
  expect(editsNow().map(({ tick }) => tick)).toEqual([5, 7, 9, 11]);
});
