import { fileURLToPath } from 'node:url';
import { rounded } from '../../src/core/text/numbers.ts';

/** The line that the peers' harness prints. */
export interface Result {
  readonly unit: string;
  readonly value: number;
  readonly version: string;
  readonly steps: number;
  readonly maxSteps: number;
  readonly sanity: Record<string, number>;
}

/** The command that times a peer, less the workload's name. */
export function peerCommand(peer: string): string[] {
  return ['bash', fileURLToPath(new URL(`peers/${peer}/run.sh`, import.meta.url))];
}

export function perSecond(value: number): string {
  return value >= 1e5 ? `${rounded(value / 1e6)} M` : rounded(value);
}

/** A * marks a run that the time cap cut short. */
export function rate(result: Result | undefined): string {
  return result ? perSecond(result.value) + (result.steps < result.maxSteps ? '*' : '') : '–';
}
