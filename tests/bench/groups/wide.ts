import { rounded } from '../../../src/core/text/numbers.ts';
import { buildTimed, jsonFrom } from '../programs.ts';
import { duration, type Group, verdict } from '../report.ts';
import type { Timing } from '../timed/wideCases.ts';

/** Time may grow this much faster than the job before it is flagged: a larger job leaves the caches. */
export const SLACK = 2;
/** Milliseconds under which a ratio is mostly noise, and nobody waits anyway. */
const INSTANT = 20;

export const wide: Group = {
  about: 'Every feature outside the page, at its usual size and at ten times that.',
  async run(report) {
    const script = [process.execPath, await buildTimed('wide')];
    report.note(
      `Each is one cold run in its own process. Time may grow up to ${SLACK} times as fast as the job, or stay under ${INSTANT} ms.`,
    );
    await report.each(await jsonFrom<string[]>(script), async (name) => {
      const scales = report.quick ? [0.1, 1] : [1, 10];
      const usual = await jsonFrom<Timing>([...script, name, String(scales[0])]);
      const large = await jsonFrom<Timing>([...script, name, String(scales[1])]);
      const job = large.work / usual.work;
      const time = large.milliseconds / usual.milliseconds;
      report.row({
        Case: name,
        Size: usual.size,
        Time: duration(usual.milliseconds),
        'Large size': large.size,
        'Large time': duration(large.milliseconds),
        'Job grew': `${rounded(job)}×`,
        'Time grew': `${rounded(time)}×`,
        Result: verdict(time <= SLACK * job || large.milliseconds < INSTANT),
      });
    });
  },
};
