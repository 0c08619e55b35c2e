import { isStackOverflow, ProgramFault } from '../errors.ts';
import { Refusal } from '../host.ts';
import type { Machine } from './machine.ts';
import { TOO_DEEP } from './meter.ts';

/** An error as a `ProgramFault`, with its line and agent, if the program caused it. */
export function faultFrom(machine: Machine, error: unknown): unknown {
  const { meter, tick, blueprint } = machine;
  const problem = problemOf(error);
  if (problem === undefined) return error;
  const agent = meter.owner < 0 ? undefined : machine.identify(meter.owner, meter.agent);
  return new ProgramFault(problem, blueprint.source, meter.at, tick, agent);
}

/** Undefined for an error that is no fault of the program's. */
function problemOf(error: unknown): string | undefined {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ReferenceError)
    return 'A function has used a variable whose `let` or `const` was never reached.';
  return isStackOverflow(error) ? TOO_DEEP : undefined;
}
