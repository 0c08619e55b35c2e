import { ArrowLeft, FlaskConical, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { withCommas } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { Plan } from '../../../experiments/plan.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { openExperiment } from '../../../store/documents.ts';
import { Heading } from '../Heading.tsx';
import { trialsKey } from '../keptTrials.ts';
import { singleClick } from '../singleClick.ts';
import { StudyFindings } from '../study/StudyFindings.tsx';
import { cancelSweep, startSweep, type Sweep, useSweeps } from '../sweep.ts';
import { Findings } from './Findings.tsx';

function statusOf({ results: { plan }, count, stopper }: Sweep, stale: boolean): string {
  if (stale) return 'The design has changed since these trials.';
  if (stopper) return 'Running';
  if (count === plan.rowCount) return `All ${counted(count, 'trial')} are done.`;
  return `Stopped. Kept ${withCommas(count)} of ${counted(plan.rowCount, 'trial')}.`;
}

function Progress({ sweep: { results, count, timeLeft } }: { readonly sweep: Sweep }): ReactNode {
  const { rowCount } = results.plan;
  return (
    <>
      <progress aria-label="Trials done" value={count} max={rowCount} />
      <span className="muted">
        {withCommas(count)} of {withCommas(rowCount)}
        {timeLeft && `, ${timeLeft} left`}
      </span>
    </>
  );
}

export function ResultsArea({ id, experiment }: { id: string; experiment: Experiment }): ReactNode {
  const sweep = useSweeps(({ sweeps }) => sweeps.find((each) => each.id === id));
  const plan = useMemo(() => new Plan(experiment), [experiment]);
  const stale = useMemo(() => trialsKey(experiment), [experiment]) !== sweep?.key;
  const kept = sweep && !stale && sweep.count < plan.rowCount ? sweep.results : undefined;
  const running = sweep?.stopper !== undefined;
  const complete = !stale && !kept;
  const Shown = sweep?.results.plan.points ? StudyFindings : Findings;
  const { title, description } = experiment.document;

  return (
    <section className="experiment-results stack" aria-label="Results">
      <div className="experiment-head row">
        <IconButton
          icon={ArrowLeft}
          label="All experiments"
          onClick={singleClick(() => openExperiment())}
        />
        <div>
          <Heading>{title}</Heading>
          {description && <p className="muted">{description}</p>}
        </div>
      </div>
      <div className="experiment-bar row">
        {/* One button throughout, so that it keeps the keyboard's focus. */}
        <Button
          variant={running || complete ? 'plain' : 'primary'}
          icon={running ? X : FlaskConical}
          onClick={singleClick(() => (running ? cancelSweep() : startSweep(id, experiment, kept)))}
        >
          {running ? 'Cancel' : kept ? 'Continue' : `Run ${counted(plan.rowCount, 'trial')}`}
        </Button>
        <span role="status" className={stale ? 'experiment-warning' : 'muted'}>
          {sweep && statusOf(sweep, stale)}
        </span>
        {sweep?.stopper && <Progress sweep={sweep} />}
      </div>
      {sweep ? (
        <Shown key={sweep.key} experiment={experiment} sweep={sweep} />
      ) : (
        <p className="experiment-empty">
          Choose what to vary and what to measure, then run the trials. The figure fills in here as
          they finish.
        </p>
      )}
    </section>
  );
}
