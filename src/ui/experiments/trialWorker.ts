import { expose } from 'comlink';
import type { Experiment } from '../../experiments/design.ts';
import { type GameBatch, playGames } from '../../experiments/games.ts';
import { Plan } from '../../experiments/plan.ts';
import { BATCH_MILLISECONDS } from '../../experiments/schedule.ts';
import { SeriesRunner } from '../../experiments/series.ts';
import type { Proposals } from '../../experiments/study/points.ts';
import type { Batch } from '../../experiments/trial.ts';
import { withCompiler } from '../../labs/models.ts';

export class TrialWorker {
  private readonly ready: Promise<{ plan: Plan; runner: SeriesRunner }>;

  constructor(experiment: Experiment) {
    this.ready = withCompiler(() => new Plan(experiment)).then((plan) => ({
      plan,
      runner: new SeriesRunner(plan),
    }));
  }

  async run(rows: Uint32Array, proposals?: Proposals): Promise<Batch> {
    const { plan, runner } = await this.ready;
    plan.points?.receive(proposals);
    return runner.run(rows, BATCH_MILLISECONDS);
  }

  async playGames(rows: Uint32Array): Promise<GameBatch> {
    return playGames((await this.ready).plan, rows, BATCH_MILLISECONDS);
  }
}

expose(TrialWorker);
