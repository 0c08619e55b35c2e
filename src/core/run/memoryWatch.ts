import type { LabDocument } from '../document/document.ts';
import { InputError } from '../errors.ts';
import type { Lab } from '../lab.ts';
import { BYTE_LIMIT, MAX_BYTES } from '../limits.ts';
import { stateBytes } from '../state/state.ts';
import type { Run } from './run.ts';

/** The least milliseconds of stepping between two checks. */
const INTERVAL = 50;
/** Checks of large worlds are spaced out so that they take about a twentieth of the time. */
const STEPPING_PER_CHECK = 20;

/**
 * Keeps the state of all panes together within the memory limit. A program's memory does not follow
 * from its parameters, so it is measured. A single pane needs no check, since a program has limits
 * of its own.
 */
export class MemoryWatch {
  private readonly isNeeded: boolean;
  private bytes = 0;
  private msUntilCheck = INTERVAL;

  constructor(lab: Lab, { panes }: LabDocument) {
    this.isNeeded = lab.programs !== undefined && panes.length > 1;
  }

  /** Counts a run as soon as it is made, so that a refusal comes before the rest take memory. */
  admit(run: Run): Run {
    if (this.isNeeded) this.bytes += stateBytes(run.lab.state.snapshot(run.world));
    if (this.bytes <= MAX_BYTES) return run;
    throw new InputError(
      `the panes together are over the ${BYTE_LIMIT}: use fewer panes, or fewer agents`,
    );
  }

  addStepping(milliseconds: number): void {
    this.msUntilCheck -= milliseconds;
  }

  /** After a failed check, the next call checks again. */
  checkIfDue(runs: readonly Run[]): void {
    if (!this.isNeeded || this.msUntilCheck > 0) return;
    const started = performance.now();
    this.bytes = 0;
    for (const run of runs) this.admit(run);
    this.msUntilCheck = Math.max(INTERVAL, (performance.now() - started) * STEPPING_PER_CHECK);
  }
}
