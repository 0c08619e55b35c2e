import { InputError } from '../core/errors.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../core/limits.ts';
import type { Plan } from './plan.ts';
import { type Batch, TrialRunner } from './trial.ts';

/** Refuses more numbers of series than the page can hold. */
export function checkSeriesFit(numbers: number): void {
  if (numbers * Float64Array.BYTES_PER_ELEMENT <= MAX_BYTES) return;
  throw new InputError(
    `The series would be over the page's ${BYTE_LIMIT}. Record less often, or save the experiment and run it with emlab sweep --series.`,
  );
}

/** Runs trials and, if the plan has `every`, keeps their series in the batch. */
export class SeriesRunner {
  private readonly runner: TrialRunner;
  private readonly recorded: Float64Array[] = [];
  /** The samples of the trial that is running, in a buffer that doubles as it fills. */
  private values = new Float64Array(1024);
  private length = 0;

  constructor(private readonly plan: Plan) {
    const names = plan.lab.metrics.map(({ name }) => name);
    this.runner = new TrialRunner(plan, (_row, tick, metrics) => {
      if (tick === 0) this.endTrial();
      while (this.length + names.length > this.values.length) this.grow();
      for (const name of names) this.values[this.length++] = metrics[name];
    });
  }

  run(rows: ArrayLike<number>, milliseconds?: number): Batch {
    const batch = this.runner.run(rows, milliseconds);
    if (!this.plan.experiment.every) return batch;
    this.endTrial();
    return { ...batch, series: this.recorded.splice(0) };
  }

  private endTrial(): void {
    if (this.length > 0) this.recorded.push(this.values.slice(0, this.length));
    this.length = 0;
  }

  private grow(): void {
    checkSeriesFit(2 * this.values.length);
    const larger = new Float64Array(2 * this.values.length);
    larger.set(this.values);
    this.values = larger;
  }
}
