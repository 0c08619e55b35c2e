import './experiments.css';
import { type ReactNode, useEffect } from 'react';
import { useStore } from '../../store/store.ts';
import { DesignPanel } from './design/DesignPanel.tsx';
import { ResultsArea } from './results/ResultsArea.tsx';
import { StartPage } from './StartPage.tsx';
import { dismissWaysBack, startSweep } from './sweep.ts';

/** Starts the trials of an experiment that was opened to be run, once. */
function runIfAsked(): void {
  const slot = useStore.getState().experiment;
  if (!slot?.experiment || !slot.run) return;
  useStore.setState({ experiment: { ...slot, run: false } });
  startSweep(slot.id, slot.experiment);
}

export default function ExperimentScreen(): ReactNode {
  const slot = useStore((state) => state.experiment);
  useEffect(dismissWaysBack, []);
  useEffect(runIfAsked, [slot]);
  if (!slot?.experiment) return <StartPage />;
  return (
    <div className="experiment" key={slot.id}>
      <ResultsArea id={slot.id} experiment={slot.experiment} />
      <DesignPanel experiment={slot.experiment} />
    </div>
  );
}
