import { strict as assert } from 'node:assert';
import { rounded } from '../../../src/core/text/numbers.ts';
import { findProgram } from '../../support/programs.ts';
import { peerCommand, rate, type Result } from '../peers.ts';
import { buildTimed, jsonFrom, onOneCore } from '../programs.ts';
import { type Group, type Report, verdict } from '../report.ts';

function dronesFaceTheQueen({ sanity }: Result): void {
  assert(sanity.meanCosToQueen > 0, 'the drones do not face their queen');
}

function chipsAre(count: number): (result: Result) => void {
  return ({ sanity }) => assert(sanity.chips === count, `${sanity.chips} chips, not ${count}`);
}

function robotsTakeTheirTime({ sanity }: Result): void {
  const literal = { standard1: 2065, standard10: 206, faulty1: 2490, faulty10: 249 };
  for (const [name, steps] of Object.entries(literal)) {
    assert(
      Math.abs(sanity[name] / steps - 1) < 0.1,
      `${name} took ${sanity[name]} steps, not about ${steps}`,
    );
  }
}

function checksumsAre(atFive: number, atEnd: number): (result: Result) => void {
  return ({ sanity: { checksumAt5, checksum }, steps, maxSteps }) => {
    assert(checksumAt5 === atFive, `the checksum after 5 steps is ${checksumAt5}, not ${atFive}`);
    // The protocol's time cap can cut a slow run short.
    assert(
      steps < maxSteps || checksum === atEnd,
      `the last checksum is ${checksum}, not ${atEnd}`,
    );
  };
}

/** Each workload's target, as a ratio to Java, and what every implementation must come to. */
const WORKLOADS = {
  'swarm-10k': { target: 4, check: dronesFaceTheQueen },
  'swarm-100k': { target: 4, check: dronesFaceTheQueen },
  'termites-small': { target: 2, check: chipsAre(8000) },
  'termites-large': { target: 2, check: chipsAre(200_000) },
  robots: { target: 3, check: robotsTakeTheirTime },
  'water-source': { target: 2, check: checksumsAre(33916.85473163129, 2285167.2611589935) },
  'water-wet': { target: 2, check: checksumsAre(132200510.68820629, 132567253.2566559) },
  fire: { target: 10, check: checksumsAre(17632475, 20304877) },
};

/** Those of the workloads that are also run with their rule typed in as a program. */
const AS_PROGRAMS = [
  'swarm-10k',
  'swarm-100k',
  'termites-small',
  'termites-large',
  'robots',
  'water-source',
  'water-wet',
];

/** A program must be as fast as Java. */
const PROGRAM_TARGET = 1;

/** The command of each implementation that this machine can run, less the workload's name. */
function contestants(script: string, report: Report): Record<string, string[]> {
  const ours = [...onOneCore([process.execPath, '--expose-gc', script])];
  if (!findProgram('bash')) {
    report.note('bash is missing, so neither baseline ran.');
    return { 'Emergence Lab': ours };
  }
  const hasJava = findProgram('javac') !== undefined;
  if (!hasJava)
    report.note('javac is missing, so Java did not run. Install JDK 17 for the ratios.');
  if (!findProgram('taskset')) report.note('taskset is missing, so no run was pinned to one core.');
  return {
    'Emergence Lab': ours,
    ...(hasJava && { Java: peerCommand('java') }),
    AgentScript: peerCommand('agentscript'),
  };
}

export const models: Group = {
  about: 'Eight workloads on one core, beside Java and AgentScript: the median of three runs.',
  async run(report) {
    const commands = contestants(await buildTimed('models'), report);
    const env = report.quick ? { PEER_SECONDS: '0.2' } : {};
    await report.each(Object.keys(WORKLOADS), async (workload) => {
      const { target, check } = WORKLOADS[workload];
      const results: Record<string, Result | undefined> = {};
      for (const [name, words] of Object.entries(commands)) {
        await report.attempt(`${workload} in ${name}`, async () => {
          const result = await jsonFrom<Result>([...words, workload], env);
          check(result);
          results[name] = result;
          report.note(`${name} ${result.version}.`);
          if (result.steps < result.maxSteps) {
            report.note(
              'A * marks a run that the time cap cut short, so it had no last checksum to check.',
            );
          }
        });
      }
      const { 'Emergence Lab': ours, Java: java, AgentScript: agentScript } = results;
      function addRow(name: string, result: Result, wanted: number): void {
        report.row({
          Workload: name,
          Unit: result.unit,
          'Emergence Lab': rate(result),
          Java: rate(java),
          AgentScript: rate(agentScript),
          '× AgentScript': agentScript ? rounded(result.value / agentScript.value) : '–',
          '× Java': java ? rounded(result.value / java.value) : '–',
          Target: `${wanted}×`,
          Result: java ? verdict(result.value >= wanted * java.value) : '–',
        });
      }
      if (ours) addRow(workload, ours, target);
      if (!AS_PROGRAMS.includes(workload)) return;
      await report.attempt(`${workload}-program`, async () => {
        const words = [...commands['Emergence Lab'], workload, '--program'];
        const result = await jsonFrom<Result>(words, env);
        check(result);
        addRow(`${workload}-program`, result, PROGRAM_TARGET);
      });
    });
  },
};
