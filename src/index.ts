// The models, for users' own scripts. docs/library.md describes them.
import { type Change, checkPanes, newDocument } from './core/document/document.ts';
import { InputError } from './core/errors.ts';
import { SEED } from './core/params/fields.ts';
import type { Lab, Params, World } from './core/lab.ts';
import { applySettings, restartPath } from './core/params/params.ts';
import type { Settings } from './core/params/paths.ts';
import { startedWith } from './core/document/restart.ts';
import { restarted } from './core/document/editing.ts';
import { Session } from './core/run/session.ts';
import { validate } from './core/params/validate.ts';
import { applyChange } from './core/state/worlds.ts';
import { parseJson } from './core/text/parseJson.ts';
import { readScenario, runText } from './files/scenario.ts';
import { scenarioOfProgram, withProgramFile } from './files/programs/programFile.ts';
import { labOf } from './labs/models.ts';
import { modelLab as labOfModel, type ModelLab } from './labs/models/model/lab.ts';
import { compileProgram, programFor } from './labs/programs.ts';
import { namedProgram } from './programs/support.ts';

export { newDocument } from './core/document/document.ts';
export { InputError } from './core/errors.ts';
export type { InputFile, Question } from './core/formats.ts';
export type { Lab, Metric, Metrics, Outcome, Params, World } from './core/lab.ts';
export { RuleFault } from './core/ruleFault.ts';
export type { Run } from './core/run/run.ts';
export { Session } from './core/run/session.ts';
export { hashWorld } from './core/state/worlds.ts';
export {
  type OpenedFile,
  openFile,
  type OpenFileOptions,
  openPlace,
  type OpenPlaceOptions,
  QuestionError,
} from './files/openSession.ts';
export type { SearchResult } from './experiments/search/report.ts';
export type { Indices, SensitivityResult } from './experiments/sensitivity/report.ts';
export {
  optimize,
  type OptimizeOptions,
  sensitivity,
  type SensitivityOptions,
} from './files/research.ts';
export { LABS } from './labs/all.ts';
export { labNamed } from './labs/models.ts';
export type { ModelAction } from './labs/models/model/actions.ts';
export { compileProgram } from './labs/programs.ts';
export { ProgramError } from './programs/errors.ts';
export { robots } from './labs/robots/model/index.ts';
export { swarm } from './labs/swarm/model/index.ts';
export { termites } from './labs/termites/model/index.ts';
export { terrain } from './labs/terrain/model/index.ts';

/** Parameters with any part left out, at any depth. */
export type Given<Value> = Value extends object
  ? { readonly [Key in keyof Value]?: Given<Value[Key]> }
  : Value;

/** A world at step 0. Parameters that are left out take their defaults; bad ones throw. */
export function createWorld<P extends Params, W extends World<P>, Action>(
  lab: Lab<P, W, Action>,
  given: NoInfer<Given<P>> | undefined,
  seed: number,
): W {
  const params = validate(lab.params, given ?? {});
  checkPanes(lab, newDocument(lab, validate(SEED, seed, 'seed'), params), [params]);
  return lab.create({ params, seed, assets: {} });
}

/** Changes live parameters, as a slider does, or takes one of the actions of the canvas tools. */
export function changeWorld<P extends Params, W extends World<P>, Action>(
  lab: Lab<P, W, Action>,
  world: NoInfer<W>,
  change: NoInfer<Change<Given<Action>>>,
): void {
  if ('act' in change) return lab.actions.apply(world, validate(lab.actions.schema, change.act));
  const fixed = restartPath(lab, world.params, change.set);
  if (fixed) throw new InputError(`${fixed} cannot change during a run`);
  const params = applySettings(lab, world.params, change.set);
  checkPanes(lab, newDocument(lab, 0, params), [params]);
  applyChange(lab, world, change);
}

/** The text of a scenario or a saved run, where it stands. `seed` serves a file that has none. */
export function openScenario(text: string, seed = 1): Session {
  const saved = readScenario(parseJson(text.trimStart()), validate(SEED, seed, 'seed'));
  const session = new Session(labOf(saved.document), saved);
  session.seek(saved.tick);
  return session;
}

/** The lab that runs one model, for `createWorld` and its kin. A mistake throws a `ProgramError`. */
export function modelLab(source: string): ModelLab {
  const program = compileProgram(source);
  if (program.lab) throw new InputError(`this is ${programFor(program.lab)}, not a whole model`);
  return labOfModel(namedProgram('model', program));
}

export interface ProgramOptions {
  /** What parameters call the program. It is `rule` or `model` unless given. */
  readonly name?: string;
  /** The session whose setup the rule joins, as with `--program`. Without it, the lab's defaults. */
  readonly scenario?: Session;
  /** Other starting values, by path, as `--set` gives them. */
  readonly set?: Settings;
  /** By default the scenario's, or else 1. */
  readonly seed?: number;
}

/** A new session at step 0 in which a user's rule or model is in use. A mistake throws a `ProgramError`. */
export function openProgram(source: string, options: ProgramOptions = {}): Session {
  const { name = compileProgram(source).lab ? 'rule' : 'model', scenario, set = {} } = options;
  const seed = validate(SEED, options.seed ?? scenario?.document.seed ?? 1, 'seed');
  const given = scenario
    ? withProgramFile(restarted(scenario, seed).document, `${name}.js`, source)
    : scenarioOfProgram(`${name}.js`, source, seed);
  const lab = labOf(given);
  return new Session(lab, { document: startedWith(lab, given, set), tick: 0 });
}

/** The text of a file that the page and `emlab run` open at the session's step. */
export function saveRun(session: Session): string {
  return runText(session.capture());
}
