import type { ReactNode } from 'react';
import { rounded } from '../../core/text/numbers.ts';
import { usePaneTitles } from '../../kit/panes.ts';
import { labNamed } from '../../labs/models.ts';
import { useReadout } from '../../store/frames.ts';
import { useSlot } from '../../store/store.ts';

/** The metrics of users' programs, for a lab whose own results stand in place of the plain readouts. */
export function ProgramReadouts(): ReactNode {
  useReadout();
  const lab = useSlot(({ session }) => session.lab);
  const runs = useSlot(({ session }) => session.runs);
  const titles = usePaneTitles();
  const added = lab.metrics.slice(labNamed(lab.name).metrics.length);
  return runs.map((run, pane) => {
    const shown = added.filter(({ name }) => lab.metricsInUse?.(run.world.params).includes(name));
    return (
      shown.length > 0 && (
        <p key={run.id} className="program-readouts">
          {runs.length > 1 && <strong>{titles[pane]}</strong>}
          {shown.map(({ name, label }) => (
            <span key={name}>
              <span className="muted">{label}</span>{' '}
              <span data-testid={`metric-${name}`}>{rounded(run.measure()[name])}</span>
            </span>
          ))}
        </p>
      )
    );
  });
}
