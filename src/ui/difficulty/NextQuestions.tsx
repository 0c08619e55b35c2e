import { ChartLine, Crosshair } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Experiment } from '../../experiments/design.ts';
import type { Plan } from '../../experiments/plan.ts';
import { Button } from '../../kit/Button.tsx';
import { closeAnyDialog } from '../../kit/dialogs.tsx';
import { FieldRow, Select, SelectRow } from '../../kit/inputs.tsx';
import type { DifficultyView } from '../../kit/labView.ts';
import { useJob } from '../../kit/useJob.tsx';
import { openExperiment } from '../../store/documents.ts';
import { freeParameters } from '../experiments/design/parameters.ts';
import { isNumber } from '../experiments/study/start.ts';
import { searchOf, sweepOf } from './experiments.ts';

const WIN_RATES = [10, 25, 50, 75, 90].map((rate) => ({
  value: String(rate / 100),
  label: `${rate}%`,
}));

interface NextQuestionsProps {
  readonly plan: Plan;
  readonly view: DifficultyView;
  readonly bot: number;
}

/** Takes the level to the experiment screen, to sweep a slider or to search along it. */
export function NextQuestions({ plan, view, bot }: NextQuestionsProps): ReactNode {
  const { document, cases } = plan.experiment;
  const sliders = useMemo(
    () => freeParameters(plan).filter(({ value }) => isNumber(plan, value)),
    [plan],
  );
  const paths = sliders.map(({ value }) => value);
  const [path, setPath] = useState(
    () => view.firstToVary(document.panes[0].setup.params, paths) ?? paths[0],
  );
  const [target, setTarget] = useState('0.5');
  const job = useJob();

  function ask(design: () => Experiment): void {
    job.start(() => {
      const experiment = design();
      closeAnyDialog();
      openExperiment({ experiment, run: true });
    });
  }

  return (
    <div className="stack">
      <h3>Tune it</h3>
      <SelectRow label="Slider" value={path} choices={sliders} onChange={setPath} />
      <FieldRow label={`${cases[bot].name} bot should win`}>
        <Select
          label="Win rate to search for"
          value={target}
          choices={WIN_RATES}
          onChange={setTarget}
        />
      </FieldRow>
      <div className="button-row">
        <Button icon={ChartLine} onClick={() => ask(() => sweepOf(plan, path))}>
          Sweep the slider
        </Button>
        <Button
          icon={Crosshair}
          onClick={() => ask(() => searchOf(plan, bot, path, Number(target)))}
        >
          Search for that win rate
        </Button>
      </div>
      {job.problem}
    </div>
  );
}
