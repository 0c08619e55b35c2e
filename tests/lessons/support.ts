import '../../src/labs/all.ts';
import '../support/compiler.ts';
import { restarted, withChange } from '../../src/core/document/editing.ts';
import { Session } from '../../src/core/run/session.ts';
import { readWork } from '../../src/files/readWork.ts';
import { setupText } from '../../src/files/scenario.ts';
import { labOf } from '../../src/labs/models.ts';
import { handInDocument } from '../../src/lessons/handIn.ts';
import { lessonOf } from '../../src/lessons/lesson.ts';
import { worldOfStep } from '../../src/lessons/setups.ts';

export function opened(json) {
  const { saved, notes } = readWork(json, 99);
  const { document } = saved;
  const lesson = lessonOf(document);
  return { document, lesson, notes, world: (index) => worldOfStep(document.lab, lesson, index) };
}

export function sessionOn({ document }, tick = 0) {
  const session = new Session(labOf(document), { document, tick: 0 });
  session.seek(tick);
  return session;
}

/** The run after a change at `tick`, as the page would make it. */
export function changed(world, change, tick = 0) {
  return withChange(sessionOn(world, tick), change);
}

export function afterRestart(run) {
  return restarted(sessionOn(run, run.tick));
}

export function handedIn(document, name, responses) {
  const sheet = { name, responses: responses.map((each) => ({ savedAt: 1, ...each })) };
  return setupText(handInDocument(document, sheet));
}
