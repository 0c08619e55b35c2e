import { withChange } from '../../core/document/editing.ts';
import { within } from '../../core/errors.ts';
import type { Lab } from '../../core/lab.ts';
import { MAX_SEED } from '../../core/limits.ts';
import { restartedDocument } from '../../core/document/restart.ts';
import { type SavedRun, Session } from '../../core/run/session.ts';
import { labOf } from '../../labs/models.ts';
import { loadInput, startingDocument } from '../input.ts';
import type { InputOptions } from '../options.ts';
import { tell } from '../terminal.ts';
import { advance } from './stepping.ts';

async function resume(lab: Lab, saved: SavedRun, { set }: InputOptions): Promise<Session> {
  const session = new Session(lab, saved);
  // A link holds no state, so its run is replayed from step 0.
  await advance(session, saved.tick);
  if (saved.hashes && saved.hashes.join() !== session.hashes().join()) {
    tell(
      `At step ${saved.tick} this run differs from the one that was saved: its hash is another.`,
    );
  }
  if (!set) return session;
  const { document, tick } = within('--set', () => withChange(session, { set }));
  if (tick !== session.tick) {
    tell('That parameter cannot change during a run, so the run starts again from step 0.');
  } else if (saved.document.panes.some(({ edits }) => edits.some((edit) => edit.tick > tick))) {
    tell(`--set replaces the edits that the run had after step ${tick}.`);
  }
  session.revise(document);
  session.seek(tick);
  return session;
}

async function sessionOf(saved: SavedRun, options: InputOptions): Promise<Session> {
  const { document, tick } = saved;
  const lab = labOf(document);
  const isRun = tick > 0 || saved.checkpoints !== undefined || saved.hashes !== undefined;
  const sameSeed = (options.seed ?? document.seed) === document.seed;
  if (isRun && sameSeed) return resume(lab, saved, options);
  const setup = tick === 0 ? document : restartedDocument(lab, document, tick);
  const session = new Session(lab, { document: startingDocument(setup, options), tick: 0 });
  if (tick > 0) tell('With another seed, the run starts again from step 0.');
  return session;
}

/** The session that FILE and the options describe, and the steps that they ask for, if any. */
export async function startSession(
  file: string | undefined,
  options: InputOptions,
): Promise<{ session: Session; steps?: number }> {
  const input = await loadInput(file, options, Math.floor(Math.random() * (MAX_SEED + 1)));
  if (input.kind === 'experiment') {
    const { document, steps } = input.experiment;
    const session = await sessionOf({ document, tick: 0 }, options);
    tell('This is one run of the scenario that the experiment varies; "emlab sweep" runs it all.');
    return { session, steps: options.steps ?? steps };
  }
  const session = await sessionOf(input.saved, options);
  if (options.seed === undefined && !input.seeded) {
    tell(`Drew a fresh seed: --seed ${session.document.seed} repeats this run.`);
  }
  return { session, steps: options.steps };
}
