import type { FaultPlace } from '../../core/ruleFault.ts';
import { MODELS } from '../../labs/models.ts';
import { compileProgram } from '../../labs/programs.ts';
import { ProgramError, type Span } from '../../programs/errors.ts';

/** Something wrong at a place in one text. */
export interface Problem extends Span {
  readonly source: string;
  readonly line: number;
  readonly text: string;
}

/** From a column to the end of its line. Both count from 1. */
function restOfLine(source: string, line: number, column: number): Span {
  const lines = source.split('\n').slice(0, line);
  const end = lines.join('\n').length;
  return { start: Math.min(end, end - lines[lines.length - 1].length + column - 1), end };
}

export function problemOf(source: string, { line, problem, start, end }: ProgramError): Problem {
  return { source, line, text: problem, start, end };
}

/** Why the source cannot be a program of this lab, if it cannot. */
export function mistakeIn(source: string, lab: string): Problem | undefined {
  try {
    const program = compileProgram(source);
    if ((program.lab ?? MODELS) === lab) return undefined;
    const text = program.lab
      ? `This is a rule for ${program.lab}. Save it, and open the file, to run it in that lab.`
      : `This is a whole model. Save it, and open the file, to run it in Models. A rule for this lab needs the line: export const lab = '${lab}';`;
    return { source, line: 1, text, ...restOfLine(source, 1, 1) };
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return problemOf(source, error);
  }
}

interface Fault {
  readonly problem: string;
  readonly place: Pick<FaultPlace, 'line' | 'column'>;
}

export function faultIn(source: string, { problem, place }: Fault): Problem {
  return {
    source,
    line: place.line,
    text: problem,
    ...restOfLine(source, place.line, place.column),
  };
}
