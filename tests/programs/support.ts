import { hashState } from '../../src/core/maths/hash.ts';
import { createStream } from '../../src/core/maths/random.ts';
import { copyState } from '../../src/core/state/state.ts';
import { compile, ProgramError, ProgramFault } from '../../src/programs/index.ts';
import { robotsHost } from './hosts/robots.ts';
import { swarmHost } from './hosts/swarm.ts';
import { termitesHost } from './hosts/termites.ts';
import { terrainHost } from './hosts/terrain.ts';

export const HOSTS = [robotsHost, termitesHost, swarmHost, terrainHost];

/** Compiles a program, sets it up and takes some steps. */
export function start(source, { world, seed = 1, parameters = {}, steps = 0 } = {}) {
  const program = compile(source, HOSTS);
  const stream = createStream(seed, 7);
  const instance = program.instantiate({ world, stream, parameters });
  instance.setup();
  for (let step = 0; step < steps; step++) instance.step();
  return { program, instance, stream, world, parameters };
}

/** Another run that starts from the saved state of this one. */
export function resumed(run, state = copyState(run.instance.snapshot())) {
  const { program, parameters } = run;
  const [world, stream] = [structuredClone(run.world), run.stream.slice()];
  const origin = { world, stream, parameters, tick: run.instance.tick };
  return { ...run, world, stream, instance: program.restore(origin, state) };
}

export const hashOf = ({ instance, stream }) => hashState({ ...instance.snapshot(), stream });

export const logOf = ({ instance }) => instance.log.map(({ text }) => text);

/** A model whose first line is `top`, and whose step starts on line 2. */
export const model = (step, top = 'const world = grid({ width: 5, height: 4 });') =>
  `${top}\nexport function step() { ${step} }`;

/** What one step of a model logs. */
export const logged = (step, top?) => logOf(start(model(step, top), { steps: 1 }));

function thrown(Class, run) {
  try {
    run();
  } catch (error) {
    if (error instanceof Class) return error;
    throw error;
  }
  throw new Error(`There was no ${Class.name}.`);
}

export const errorOf = (source) => thrown(ProgramError, () => compile(source, HOSTS));

export const faultOf = (source, options = {}) =>
  thrown(ProgramFault, () => start(source, { steps: 1, ...options }));
