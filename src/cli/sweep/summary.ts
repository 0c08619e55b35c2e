import { withCommas } from '../../core/text/numbers.ts';
import { counted, withUnit } from '../../core/text/words.ts';
import { caseTitler, metricNamed } from '../../experiments/labels.ts';
import { type Pairing, pairingOf } from '../../experiments/pairs.ts';
import type { Plan } from '../../experiments/plan.ts';
import { pairedValue, PairTally, Tally } from '../../experiments/statistics.ts';
import { columnOf, FINISHED_AT, isBinary } from '../../experiments/trial.ts';
import {
  conditionText,
  differenceCell,
  differenceSentence,
  omissions,
  summaryCells,
  summaryColumns,
} from '../../experiments/wording.ts';
import { columns, oneLine } from '../terminal.ts';

/** Cases beyond this many share one line of the table, so that memory does not grow with them. */
const MOST_CASES = 1000;

function pairingNote({ compared, held }: Pairing): string | undefined {
  if (held.length === 0) return undefined;
  const same = held.map(({ label }) => label.toLowerCase()).join(' and ');
  return `Each difference is from the case that has “${compared.level(0)}” and the same ${same}.`;
}

/** The table that a sweep prints, gathered from its rows as they pass in order. */
export class SummaryTable {
  private readonly plan: Plan;
  private readonly column: number;
  private readonly tallies: Tally[];
  private readonly others: Tally;
  /** A shard has too few of the pairs, and so compares nothing. */
  private readonly pairing: Pairing | undefined;
  /** For each case: the case that it is compared with, and the differences between the two. */
  private readonly references: number[];
  private readonly differences: PairTally[];
  /** For each case that others are compared with: the `pairedValue` of each of its trials. */
  private readonly referenceValues: Map<number, Float64Array>;

  constructor(plan: Plan, whole: boolean) {
    const { metric, trials } = plan.experiment;
    const pairing = whole ? pairingOf(plan) : undefined;
    const cases = Array.from({ length: Math.min(plan.caseCount, MOST_CASES) }, (_, index) => index);
    this.plan = plan;
    this.column = columnOf(plan, metric);
    this.tallies = cases.map(() => new Tally(metric, isBinary(plan, metric)));
    this.others = new Tally(metric, isBinary(plan, metric));
    this.pairing = pairing;
    this.references = pairing ? cases.map((index) => pairing.referenceOf(index)) : [];
    this.differences = this.references.map(() => new PairTally(metric));
    this.referenceValues = new Map(
      [...new Set(this.references)].map((index) => [index, new Float64Array(trials)]),
    );
  }

  add(row: number, records: Float64Array, at: number): void {
    const { plan } = this;
    const [caseIndex, trial] = [plan.caseOf(row), plan.trialOf(row)];
    const [value, finished] = [records[at + this.column], records[at + FINISHED_AT] === 1];
    (this.tallies[caseIndex] ?? this.others).add(value, finished);
    const reference = this.references[caseIndex];
    const values = this.referenceValues.get(reference);
    if (!values) return;
    const paired = pairedValue(plan.experiment.metric, value, finished);
    if (caseIndex === reference) values[trial] = paired;
    else this.differences[caseIndex].add(paired, values[trial]);
  }

  text(): string {
    const { experiment, caseCount } = this.plan;
    const { pairing } = this;
    const metric = metricNamed(this.plan, experiment.metric);
    const titleOf = caseTitler(this.plan);
    const summaries = this.tallies.map((tally) => tally.summary());
    const differences = this.differences.map((tally) => tally.summary());
    const rows = summaries.map((summary, index) => {
      const cells = [titleOf(index), ...summaryCells(summary)];
      const paired = differences.at(index);
      const cell = paired && differenceCell(paired);
      return cell ? [...cells, cell] : cells;
    });
    const pairedColumn = pairing
      ? [`Paired difference from “${pairing.compared.level(0)}” (95%)`]
      : [];
    const notes = [
      pairing && pairingNote(pairing),
      caseCount > MOST_CASES &&
        `The table leaves out the last ${counted(caseCount - MOST_CASES, 'case')}.`,
      omissions([...summaries, this.others.summary()]),
      differences.length === 2 &&
        differenceSentence(metric, titleOf(1), titleOf(0), differences[1]),
    ];
    const limit = experiment.steps === undefined ? '' : `, by step ${withCommas(experiment.steps)}`;
    const goal = experiment.until
      ? `, until ${conditionText(this.plan.lab, experiment.until)}`
      : '';
    return [
      `${oneLine(experiment.document.title)}\n${oneLine(withUnit(metric) + goal)}${limit}\n`,
      columns([['Case', ...summaryColumns(metric.name), ...pairedColumn], ...rows]),
      ...notes.flatMap((note) => (note ? `${oneLine(note)}\n` : [])),
    ].join('\n');
  }
}
