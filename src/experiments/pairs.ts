import { type Factor, factorsOf } from './labels.ts';
import type { Plan } from './plan.ts';

/** Which cases are compared with which, so that each pair differs in one factor alone. */
export interface Pairing {
  readonly compared: Factor;
  /** The other factors that vary, which are the same within a pair. */
  readonly held: readonly Factor[];
  /** The case that has the first level of `compared`, and is otherwise the same. */
  referenceOf(caseIndex: number): number;
}

/**
 * The numeric factor with the most levels is a figure's x axis, so the comparison is between its
 * lines: by the last of the other factors. Undefined if there is only one case.
 */
export function pairingOf(plan: Plan): Pairing | undefined {
  const factors = factorsOf(plan);
  const varying = factors.filter(({ size }) => size > 1);
  const along = varying
    .filter(({ positions }) => positions)
    .toSorted((a, b) => b.size - a.size)
    .at(0);
  const compared = varying.findLast((factor) => factor !== along) ?? along;
  if (!compared) return undefined;
  const at = factors.indexOf(compared);
  const casesALevel = plan.sizes.slice(at + 1).reduce((product, size) => product * size, 1);
  return {
    compared,
    held: varying.filter((factor) => factor !== compared),
    referenceOf: (caseIndex) => caseIndex - plan.levelsOf(caseIndex)[at] * casesALevel,
  };
}
