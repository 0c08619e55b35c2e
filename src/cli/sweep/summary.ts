import { withCommas } from '../../core/numbers.ts';
import { counted, withUnit } from '../../core/words.ts';
import { caseTitler, metricNamed } from '../../experiments/labels.ts';
import type { Plan } from '../../experiments/plan.ts';
import { Tally } from '../../experiments/statistics.ts';
import { columnOf, FINISHED_AT } from '../../experiments/trial.ts';
import {
  differenceSentence,
  digitsFor,
  intervalText,
  omissions,
  SUMMARY_COLUMNS,
  summaryCells,
} from '../../experiments/wording.ts';
import { columns, oneLine } from '../terminal.ts';

/** Later cases share one line, which keeps memory flat however many there are. */
const MOST_CASES = 1000;

/** The table that a sweep prints, gathered from its rows as they pass in order. */
export class SummaryTable {
  private readonly plan: Plan;
  private readonly column: number;
  private readonly tallies: Tally[];
  private readonly others = new Tally();
  /** Each case minus the first. A shard has too few of the pairs, and so gives none. */
  private readonly differences: Tally[];
  /** The first case's values by trial; NaN where it has none. */
  private readonly firstValues: Float64Array;

  constructor(plan: Plan, whole: boolean) {
    const { metric, trials } = plan.experiment;
    const paired = whole && plan.caseCount > 1;
    this.plan = plan;
    this.column = columnOf(plan.lab, metric);
    this.tallies = Array.from({ length: Math.min(plan.caseCount, MOST_CASES) }, () => new Tally());
    this.differences = paired ? this.tallies.map(() => new Tally()) : [];
    this.firstValues = new Float64Array(paired ? trials : 0);
  }

  add(row: number, records: Float64Array, at: number): void {
    const [caseIndex, trial] = [this.plan.caseOf(row), this.plan.trialOf(row)];
    const [value, finished] = [records[at + this.column], records[at + FINISHED_AT] === 1];
    (this.tallies[caseIndex] ?? this.others).add(value, finished);
    if (caseIndex >= this.differences.length) return;
    if (caseIndex === 0) this.firstValues[trial] = finished ? value : NaN;
    else this.differences[caseIndex].add(value - this.firstValues[trial], finished);
  }

  text(): string {
    const { lab, experiment, caseCount } = this.plan;
    const metric = metricNamed(lab, experiment.metric);
    const titleOf = caseTitler(this.plan);
    const summaries = this.tallies.map((tally) => tally.summary());
    const differences = this.differences.map((tally) => tally.summary());
    const rows = summaries.map((summary, index) => {
      const cells = [titleOf(index), ...summaryCells(summary)];
      const paired = differences.at(index);
      if (!paired?.n) return cells;
      return [...cells, `${digitsFor(paired)(paired.mean)} (${intervalText(paired)})`];
    });
    const pairedColumn = differences.length > 0 ? ['Paired difference from the first (95%)'] : [];
    const notes = [
      caseCount > MOST_CASES &&
        `The table leaves out the last ${counted(caseCount - MOST_CASES, 'case')}.`,
      omissions([...summaries, this.others.summary()]),
      differences.length === 2 &&
        differenceSentence(metric, titleOf(1), titleOf(0), differences[1]),
    ];
    const limit = experiment.steps === undefined ? '' : `, by step ${withCommas(experiment.steps)}`;
    return [
      `${oneLine(experiment.document.title)}\n${withUnit(metric)}${limit}\n`,
      columns([['Case', ...SUMMARY_COLUMNS, ...pairedColumn], ...rows]),
      ...notes.flatMap((note) => (note ? `${oneLine(note)}\n` : [])),
    ].join('\n');
  }
}
