import { expose } from 'comlink';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import { type Batch, TrialRunner } from '../../experiments/trial.ts';
import { withCompiler } from '../../labs/models.ts';

export class TrialWorker {
  private readonly runner: Promise<TrialRunner>;

  constructor(experiment: Experiment) {
    this.runner = withCompiler(() => new TrialRunner(new Plan(experiment)));
  }

  async run(rows: Uint32Array): Promise<Batch> {
    return (await this.runner).run(rows, BATCH_MILLISECONDS);
  }
}

expose(TrialWorker);
