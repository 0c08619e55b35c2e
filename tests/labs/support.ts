import { withChange } from '../../src/core/document/editing.ts';
import { MEGABYTE } from '../../src/core/limits.ts';
import { Session } from '../../src/core/run/session.ts';
import { applyChange, hashWorld, startWorld } from '../../src/core/state/worlds.ts';
import { unlessRefused } from './arbitraries.ts';

export function worldOf(lab, { panes, seed, assets }) {
  return startWorld(lab, panes[0].setup, seed, assets);
}

export function sessionOf(lab, document, budget = 16 * MEGABYTE) {
  const session = new Session(lab, { document, tick: 0 });
  session.setBudget(budget);
  return session;
}

export function goTo(session, { document, tick }) {
  session.revise(document);
  session.seek(tick);
}

/** Makes a change as the page does, unless it is refused. */
export function tryChange(session, change, targets) {
  const revision = unlessRefused(() => withChange(session, change, targets));
  if (revision) goTo(session, revision);
}

/** Steps on and keeps a checkpoint, which runs this short would not do by themselves. */
export function play(session, steps) {
  session.advance(session.tick + steps);
  for (const run of session.runs) run.keepCheckpoint();
}

/** A session in which the script was carried out live. */
export function performed(lab, document, script) {
  const session = sessionOf(lab, document);
  for (const { steps, change } of script) {
    play(session, steps);
    tryChange(session, change);
  }
  return session;
}

/**
 * What a pane should come to, worked out a step at a time with no session, checkpoint or copy.
 * `visit` sees the world at each step, and may return another to go on with.
 */
export function replayedHash(lab, document, pane, tick, visit = (world) => world) {
  const outcomeOf = (world) =>
    lab.outcome?.(world) ?? lab.game?.outcome(world) ?? lab.programs?.stopped(world);
  let world = startWorld(lab, pane.setup, document.seed, document.assets);
  for (;;) {
    for (const edit of pane.edits) {
      // A pane that has just finished keeps its result while the others go on.
      const isTooLate = edit.afterGoal && outcomeOf(world)?.reached;
      if (edit.tick === world.tick && !isTooLate) applyChange(lab, world, edit);
    }
    world = visit(world);
    if (world.tick === tick || outcomeOf(world)) return hashWorld(lab, world);
    lab.step(world, 1);
  }
}

export function replayedHashes(lab, document, tick) {
  return document.panes.map((pane) => replayedHash(lab, document, pane, tick));
}
