// What a lab supplies so that users' programs can be its rules. Only the compiler's side loads this.
import type { Lab, Origin, Params, World } from '../core/lab.ts';
import { childOf, type Settings } from '../core/params/paths.ts';
import type { Host } from './host.ts';
import { parameterValues } from './parameterFields.ts';
import type { Instance, ParameterValues, Program } from './program.ts';

/** A compiled program, under the name that a document's parameters know it by. */
export interface NamedProgram {
  readonly name: string;
  /** Its `title`, or else its name. */
  readonly label: string;
  readonly program: Program;
  /** Its sliders' values among a pane's parameters. */
  parametersIn(params: Params): ParameterValues;
}

/** One of a lab's built-in rules, as a program that users can read and copy. */
export interface BuiltInProgram {
  /** As in the parameters, such as `standard`. */
  readonly name: string;
  readonly label: string;
  readonly source: string;
}

export interface RunningProgram {
  readonly name: string;
  readonly instance: Instance;
}

export interface ProgramSupport<W extends World = World> {
  readonly host: Host;
  /** For rules that steer something else than the lab's agents, such as the swarm's bots. */
  readonly otherHosts?: readonly Host[];
  /** What a rule of this lab is called, such as "strategy". */
  readonly noun: string;
  readonly builtIns: readonly BuiltInProgram[];
  /** Programs to start from. The lab runs only a document's copy, so their names are free. */
  readonly readyMade?: readonly BuiltInProgram[];
  /** Names besides the built-ins' that a program may not have, such as the swarm's `flower`. */
  readonly otherNames?: readonly string[];
  /**
   * The lab with these programs as rules, beside its own. It starts, steps, saves and restores their
   * instances. `withPrograms` adds their sliders and metrics, and deals with `stop` and faults.
   */
  labWith(programs: readonly NamedProgram[]): Lab;
  /** The instances that a world holds. */
  running(world: W): readonly RunningProgram[];
  /** The names of the rules that these parameters use, built-in ones too. */
  rulesIn(params: W['params']): readonly string[];
  /**
   * Settings that make a rule the strategy or the termites' rule, or add it as an element or a flow.
   * With `replaced`, it takes over from that rule instead. They may include restart parameters.
   * A built-in rule has no `program`.
   */
  use(name: string, origin: Origin<W['params']>, replaced?: string, program?: Program): Settings;
}

export function namedProgram(name: string, program: Program): NamedProgram {
  const parametersIn = (params: Params): ParameterValues =>
    parameterValues(program, childOf(params.programs, name));
  return { name, label: program.title ?? name, program, parametersIn };
}
