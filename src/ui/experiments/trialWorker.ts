import { expose } from 'comlink';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import { SeriesRunner } from '../../experiments/series.ts';
import type { Batch } from '../../experiments/trial.ts';
import { withCompiler } from '../../labs/models.ts';

export class TrialWorker {
  private readonly runner: Promise<SeriesRunner>;

  constructor(experiment: Experiment) {
    this.runner = withCompiler(() => new SeriesRunner(new Plan(experiment)));
  }

  async run(rows: Uint32Array): Promise<Batch> {
    return (await this.runner).run(rows, BATCH_MILLISECONDS);
  }
}

expose(TrialWorker);
