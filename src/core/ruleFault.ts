/** Where in a user's program something went wrong. */
export interface FaultPlace {
  /** The program's name in the document. */
  readonly program: string;
  readonly line: number;
  readonly column: number;
  /** The whole steps taken before the fault. */
  readonly tick: number;
  /** Whose turn it was: the lab's name for its type, such as `robot`, and its handle. */
  readonly agent?: { readonly type: string; readonly id: number };
}

export interface LogLine {
  readonly tick: number;
  readonly text: string;
}

/** A user's program could not go on. It may have left its world in the middle of a step. */
export class RuleFault extends Error {
  override name = 'RuleFault';
  readonly problem: string;
  readonly place: FaultPlace;
  /** The program's latest lines, with those of the step that was cut short. */
  log: readonly LogLine[] = [];

  constructor(problem: string, place: FaultPlace) {
    const { program, line, tick, agent } = place;
    const turn = agent ? `, for ${agent.type} ${agent.id}` : '';
    super(`${program}, line ${line}, after step ${tick}${turn}: ${problem}`);
    this.problem = problem;
    this.place = place;
  }
}
