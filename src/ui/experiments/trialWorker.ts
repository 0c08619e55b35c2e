import { expose } from 'comlink';
import type { Experiment } from '../../experiments/design.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import { type Batch, TrialRunner } from '../../experiments/trial.ts';

export class TrialWorker {
  private readonly runner: TrialRunner;

  constructor(experiment: Experiment) {
    this.runner = new TrialRunner(new Plan(experiment));
  }

  run(rows: Uint32Array): Batch {
    return this.runner.run(rows, BATCH_MILLISECONDS);
  }
}

expose(TrialWorker);
