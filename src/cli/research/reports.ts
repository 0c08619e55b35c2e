import { rounded, withCommas } from '../../core/text/numbers.ts';
import { counted, withUnit } from '../../core/text/words.ts';
import type { Plan } from '../../experiments/plan.ts';
import { searchNotes, searchResult, winnerSentence } from '../../experiments/search/report.ts';
import type { Search, Winner } from '../../experiments/search/search.ts';
import { type Sensitivity, SensitivityTally } from '../../experiments/sensitivity/analysis.ts';
import {
  byImportance,
  sensitivityNotes,
  sensitivityResult,
  shareText,
  verdict,
} from '../../experiments/sensitivity/report.ts';
import { formatRange } from '../../experiments/study/ranges.ts';
import { studiedMetric } from '../../experiments/study/values.ts';
import { columns, oneLine, tell } from '../terminal.ts';

type Add = (row: number, records: Float64Array, at: number) => void;

const BAR_WIDTH = 20;

const GOAL_WORDS = { minimize: 'Lowest', maximize: 'Highest', target: 'Mean', fit: 'Least' };

function jsonOf(result: { readonly notes: readonly string[] }): string {
  // A script that reads only the numbers must not hide these from its user.
  result.notes.forEach(tell);
  return `${JSON.stringify(result, null, 2)}\n`;
}

function page(
  plan: Plan,
  subject: string,
  table: string[][],
  sentences: readonly string[],
): string {
  const heading = `${oneLine(plan.experiment.document.title)}\n${oneLine(subject)}\n`;
  const parts = [heading, columns(table), ...sentences.map((each) => `${oneLine(each)}\n`)];
  return parts.filter(Boolean).join('\n');
}

function rangeCells({ paths, experiment: { study } }: Plan, at: number): string[] {
  return [paths[at], study ? formatRange(study.ranges[at]) : ''];
}

function bar(alone: number, inAll: number): string {
  return '█'.repeat(Math.round(alone * BAR_WIDTH)).padEnd(Math.round(inAll * BAR_WIDTH), '▒');
}

function indicesText(plan: Plan, analysis: Sensitivity): string {
  const { shares, metric, samples, trials } = analysis;
  const table = shares && [
    ['Parameter', 'Range', 'Alone: first order (95%)', 'In all: total (95%)'],
    ...byImportance(shares).map((at) => {
      const [first, total] = [shares.first[at], shares.total[at]];
      return [
        ...rangeCells(plan, at),
        shareText(first),
        shareText(total),
        bar(first.value, total.value),
      ];
    }),
    ['(chance)', '', '', shareText(shares.chance), bar(0, shares.chance.value)],
  ];
  const subject = `${withUnit(metric)}: shares of its variance, from ${counted(samples, 'sample')} (${withCommas(trials)} trials)`;
  return page(plan, subject, table ?? [], [
    verdict(plan, analysis),
    ...sensitivityNotes(plan, analysis),
  ]);
}

export function sensitivityReport(
  plan: Plan,
  whole: boolean,
  json: boolean,
): { add: Add; text(): string } {
  if (!whole) {
    return {
      add() {},
      text: () => (json ? '' : 'The indices need every shard: "emlab merge" prints them.\n'),
    };
  }
  const tally = new SensitivityTally(plan);
  return {
    add: (row, records, at) => tally.add(row, records, at),
    text: () =>
      json
        ? jsonOf(sensitivityResult(plan, tally.analysis()))
        : indicesText(plan, tally.analysis()),
  };
}

function winnerText(search: Search, winner: Winner): string {
  const { plan, study } = search;
  const aim = study.target === undefined ? '' : ` nearest ${study.target}`;
  const subject = `${GOAL_WORDS[study.goal]} ${withUnit(studiedMetric(plan)).toLowerCase()}${aim}, from ${counted(study.budget, 'trial')}`;
  const rows = winner.values.map((value, at) => [...rangeCells(plan, at), String(value)]);
  const settings = winner.values.map((value, at) => `--set ${plan.paths[at]}=${value}`).join(' ');
  return page(
    plan,
    subject,
    [['Parameter', 'Range', 'Best'], ...rows],
    [
      winnerSentence(search, winner),
      ...searchNotes(search, winner),
      `To see one of its trials, give "emlab run" ${settings} --seed ${plan.seedOf(winner.row)}`,
    ],
  );
}

export function searchReport(
  search: Search,
  json: boolean,
): { add: Add; text(): string; proposed: number; news(): string } {
  return {
    add: (_, records, at) => search.add(records, at),
    get proposed() {
      return search.proposed;
    },
    news() {
      const leader = search.leaders.at(-1);
      return leader
        ? `; best ${rounded(leader.mean)} at ${leader.values.map(rounded).join(', ')}`
        : '';
    },
    text() {
      const { winner } = search;
      if (!winner) throw new Error('The search has not had all its trials');
      return json ? jsonOf(searchResult(search, winner)) : winnerText(search, winner);
    },
  };
}
