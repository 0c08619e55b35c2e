import { pairingOf } from '../../../experiments/pairs.ts';
import type { Plan } from '../../../experiments/plan.ts';

/** Two cases to compare. */
export interface Pair {
  readonly subject: number;
  readonly reference: number;
}

/** Two cases that differ in one factor: on two of the figure's lines, or at the ends of its only line. */
export function firstPair(plan: Plan): Pair {
  const pairing = pairingOf(plan);
  const last = plan.caseCount - 1;
  if (!pairing || (pairing.held.length === 0 && pairing.compared.positions)) {
    return { subject: last, reference: 0 };
  }
  let subject = 1;
  while (pairing.referenceOf(subject) === subject) subject++;
  return { subject, reference: pairing.referenceOf(subject) };
}

/** The reference follows a new subject, so that the two still differ in one factor alone. */
export function withSubject(plan: Plan, { reference }: Pair, subject: number): Pair {
  const pairing = pairingOf(plan);
  if (!pairing) return { subject, reference };
  const group = pairing.referenceOf(subject);
  // The case in the new subject's group that has the old reference's level of the factor.
  const alike = group + reference - pairing.referenceOf(reference);
  if (alike !== subject) return { subject, reference: alike };
  return { subject, reference: subject === group ? reference : group };
}
