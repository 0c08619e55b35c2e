import { Circle, CircleCheck } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { rounded } from '../../core/text/numbers.ts';
import { capitalised } from '../../core/text/words.ts';
import { Button } from '../../kit/Button.tsx';
import { shownRun } from '../../kit/panes.ts';
import { checkGoal, conditionText, deadlineText, holds, holdsAll } from '../../lessons/goals.ts';
import { type Goal, responseTo, type Step } from '../../lessons/lesson.ts';
import { setupOf } from '../../lessons/setups.ts';
import { useReadout } from '../../store/frames.ts';
import { notifyError } from '../../store/notices.ts';
import { type LabSlot, useSlot } from '../../store/store.ts';
import type { Notebook } from './notebook.ts';
import { RunLink } from './RunLink.tsx';
import { presentRun } from './work.ts';

/** Milliseconds without a change before a run is checked unasked. */
const SETTLE = 300;

/** Whether the student has watched this very run far enough to see how it comes out. */
function isDecided(goal: Goal, { session, document, seek }: LabSlot): boolean {
  const changedOnTheWay = document.panes.some(({ edits }) => edits.some(({ tick }) => tick > 0));
  if (seek || (goal.fromStart && changedOnTheWay)) return false;
  if (session.tick >= goal.tick || session.ended) return true;
  return goal.when === 'by' && session.runs.some((run) => holdsAll(goal, run.measure()));
}

interface GoalProps {
  readonly notebook: Notebook;
  readonly step: Step;
  readonly goal: Goal;
}

export function GoalBox({ notebook, step, goal }: GoalProps): ReactNode {
  useReadout();
  const slot = useSlot((whole) => whole);
  const attempt = notebook.sheet.use(({ value }) => responseTo(value, step)?.attempt);
  /** A failed check after the goal has been met. It is shown, and the run that met it is kept. */
  const [setback, setSetback] = useState<string>();
  const [busy, setBusy] = useState(false);
  const checking = useRef<AbortController>(undefined);

  const check = useCallback(async (): Promise<void> => {
    checking.current?.abort();
    const { signal } = (checking.current = new AbortController());
    setBusy(true);
    try {
      const { met, run, summary } = await checkGoal(goal, presentRun(), signal);
      const isSetback = !met && responseTo(notebook.sheet.value, step)?.attempt?.met;
      if (!isSetback) notebook.respond(step, { attempt: { run: setupOf(run), met, summary } });
      setSetback(isSetback ? summary : undefined);
    } catch (error) {
      if (signal.aborted) return;
      notifyError(error);
    }
    setBusy(false);
  }, [notebook, step, goal]);

  const met = attempt?.met ?? false;
  const due = !met && isDecided(goal, slot) ? slot.document.panes : undefined;
  useEffect(() => {
    const timer = due && setTimeout(() => void check(), SETTLE);
    return () => clearTimeout(timer);
  }, [due, check]);

  const { lab } = slot.session;
  const metrics = shownRun(slot).measure();
  return (
    <div className={met ? 'lesson-box met stack' : 'lesson-box stack'}>
      <h4>Goal: {deadlineText(goal)}</h4>
      <ul className="conditions">
        {goal.conditions.map((condition, at) => (
          <li key={at} className="row">
            {holds(condition, metrics) ? <CircleCheck aria-hidden /> : <Circle aria-hidden />}
            <span className="prompt">{conditionText(lab, condition)}</span>
            <span className="muted">now {rounded(metrics[condition.metric] ?? NaN)}</span>
          </li>
        ))}
      </ul>
      {goal.fromStart && (
        <p className="hint">
          The check starts again from step 0, with your settings as they are now.
        </p>
      )}
      <p role="status" data-testid="verdict">
        {busy ? 'Checking…' : attempt && <strong>{capitalised(attempt.summary)}.</strong>}
        {!busy && setback && ` That run is kept. The present one is ${setback}.`}
      </p>
      <div className="button-row">
        <Button onClick={() => void check()}>Check this run</Button>
        {attempt && <RunLink run={attempt.run} name="the checked run" />}
      </div>
    </div>
  );
}
