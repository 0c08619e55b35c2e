import './experiments.css';
import { type ReactNode, useEffect } from 'react';
import { useStore } from '../../store/store.ts';
import { DesignPanel } from './design/DesignPanel.tsx';
import { ResultsArea } from './results/ResultsArea.tsx';
import { useFreshClicks } from './singleClick.ts';
import { StartPage } from './StartPage.tsx';
import { dismissWaysBack, restoreSweep, startSweep } from './sweep.ts';

/** Starts the experiment if it was opened with `run`. Otherwise, loads its stored trials. */
function findTrials(): void {
  const slot = useStore.getState().experiment;
  if (!slot?.experiment) return;
  if (slot.run) {
    useStore.setState({ experiment: { ...slot, run: false } });
    startSweep(slot.id, slot.experiment);
  } else {
    void restoreSweep(slot.id, slot.experiment);
  }
}

export default function ExperimentScreen(): ReactNode {
  const slot = useStore((state) => state.experiment);
  const freshClicks = useFreshClicks();
  useEffect(dismissWaysBack, []);
  useEffect(findTrials, [slot]);
  if (!slot?.experiment) return <StartPage />;
  return (
    <div className="experiment" key={slot.id} {...freshClicks}>
      <ResultsArea id={slot.id} experiment={slot.experiment} />
      <DesignPanel experiment={slot.experiment} />
    </div>
  );
}
