import { buildTimed, jsonFrom } from '../programs.ts';
import { duration, type Group, median, verdict } from '../report.ts';

const STEPS = 10_000;
/** What recording may add to stepping and measuring. */
const TARGET = 0.1;

const CASES = { page: 'numbers in memory', command: 'CSV on disk' };

export const recording: Group = {
  about: "Recording each of 10,000 steps of the termites' opening scene, in CPU time.",
  async run(report) {
    const words = [
      process.execPath,
      await buildTimed('recording'),
      report.quick ? '3' : '21',
      String(STEPS),
    ];
    const times = await jsonFrom<Record<string, number[]>>(words);
    await report.each(Object.keys(CASES), async (name) => {
      // Round by round, since the machine's speed drifts.
      const added = median(times[name].map((time, round) => time / times.bare[round])) - 1;
      report.row({
        Case: `${name} (${CASES[name]})`,
        'Stepped and measured': duration(median(times.bare)),
        Recorded: duration(median(times[name])),
        Added: `${(100 * added).toFixed(1)}%`,
        Target: `${100 * TARGET}%, ${verdict(added <= TARGET)}`,
      });
    });
  },
};
