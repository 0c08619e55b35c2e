import { strict as assert } from 'node:assert';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rounded, withCommas } from '../../../src/core/text/numbers.ts';
import { FLOODS, LANDLAB_DEPTHS } from '../../labs/terrain/model/flood/workloads.ts';
import { findProgram } from '../../support/programs.ts';
import { buildTimed, jsonFrom, onOneCore } from '../programs.ts';
import { type Group, type Report, verdict } from '../report.ts';
import type { Timing } from '../timed/floods.ts';

/** Times Landlab's speed; the most that mostly dry land may cost, as a share of wet land; and metres. */
const TARGET = { speed: 25, dry: 0.02, depth: 0.02 };

const speedOf = ({ simulatedSecondsPerSecond }: Timing): string =>
  withCommas(Number(simulatedSecondsPerSecond.toPrecision(3)));

async function timeLandlab(report: Report): Promise<Timing | undefined> {
  const script = join(process.env.EMLAB_PEERS ?? '', 'landlab', 'run.sh');
  if (process.env.EMLAB_PEERS && existsSync(script) && findProgram('bash')) {
    return jsonFrom(['bash', script]);
  }
  report.note('Landlab did not run. It needs EMLAB_PEERS with landlab/run.sh in it.');
  return undefined;
}

async function besideLandlab(report: Report, ours: Timing): Promise<Record<string, string>> {
  const landlab = await timeLandlab(report);
  for (const [row, column, known] of LANDLAB_DEPTHS) {
    const place = `${row},${column}`;
    const [depth, expected] = [ours.depthAt[place], landlab?.depthAt[place] ?? known];
    assert(
      Math.abs(depth - expected) <= TARGET.depth,
      `${place} is ${depth} m deep, not ${expected}`,
    );
  }
  if (!landlab) return {};
  const ratio = ours.simulatedSecondsPerSecond / landlab.simulatedSecondsPerSecond;
  return {
    Landlab: speedOf(landlab),
    Ratio: `${rounded(ratio)}× Landlab`,
    Target: `${TARGET.speed}×`,
    Result: verdict(ratio >= TARGET.speed),
  };
}

function besideWetLand(ours: Timing, wet: Timing): Record<string, string> {
  const share = wet.simulatedSecondsPerSecond / ours.simulatedSecondsPerSecond;
  return {
    Ratio: `${rounded(100 * share)}% of flood-wet's time`,
    Target: `${100 * TARGET.dry}%`,
    Result: verdict(share <= TARGET.dry),
  };
}

export const floods: Group = {
  about: 'Simulated seconds of a flood for each second of one core, beside Landlab.',
  async run(report) {
    const script = await buildTimed('floods');
    const time = (name: string): Promise<Timing> =>
      jsonFrom(onOneCore([process.execPath, script, name, report.quick ? '1' : '7']));
    const wet = await time('flood-wet');
    await report.each(Object.keys(FLOODS), async (name) => {
      const ours = name === 'flood-wet' ? wet : await time(name);
      report.row({
        Workload: name,
        'Emergence Lab': speedOf(ours),
        ...(ours === wet ? await besideLandlab(report, ours) : besideWetLand(ours, wet)),
      });
    });
    report.note(
      'Each has 512 × 512 cells of 10 m and lasts 300 s. flood-wet is all under water, flood-river has one river, and flood-dry no water. flood-river-wide has the same river on 2048 × 2048 cells.',
    );
  },
};
