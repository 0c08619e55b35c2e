import { bisector } from 'd3-array';
import type { Origin, Params, World } from '../../../core/lab.ts';
import { createStream, type Stream } from '../../../core/maths/random.ts';
import type { State } from '../../../core/state/state.ts';
import { array, group, refuseState, streams } from '../../../core/state/stateParts.ts';
import { ProgramError, ProgramFault } from '../../../programs/errors.ts';
import { MAX_AGENTS } from '../../../programs/limits.ts';
import { parameterValues } from '../../../programs/parameterFields.ts';
import type { GridSize, Instance, OwnerInfo, Program } from '../../../programs/program.ts';

export interface ModelWorld extends World {
  readonly program: Program;
  readonly instance: Instance;
  readonly stream: Stream;
  /** For each agent that was added by hand: the tag that its action gave it, and its id. */
  readonly tagged: Map<number, number>;
}

/** Where an agent is in the instance's columns. It holds until the world changes or is saved. */
export interface AgentPlace {
  readonly kind: string;
  readonly handle: number;
}

export const gridOf = ({ owners }: Program): OwnerInfo => owners[0];
export const kindsOf = ({ owners }: Program): readonly OwnerInfo[] => owners.slice(1);

/** The living agent with this id. */
export function findAgent({ program, instance }: ModelWorld, id: number): AgentPlace | undefined {
  for (const { name } of kindsOf(program)) {
    const { handles, id: ids } = instance.crowd(name);
    // Ids rise in order of birth.
    const handle = handles[bisector((each: number) => ids[each]).left(handles, id)];
    if (ids[handle] === id) return { kind: name, handle };
  }
  return undefined;
}

export function createWorld(program: Program, { params, seed }: Origin): ModelWorld {
  const stream = createStream(seed, 0);
  const instance = program.instantiate({ stream, parameters: parameterValues(program, params) });
  instance.setup();
  return { tick: 0, params, program, instance, stream, tagged: new Map() };
}

const TAGS = array(Float64Array, { start: 0, max: MAX_AGENTS }, { min: 0 });
const OWN_STATE = group({ stream: streams(), tags: TAGS, taggedIds: TAGS });

export function snapshot({ stream, tagged, instance }: ModelWorld): State {
  const [tags, taggedIds] = [Float64Array.from(tagged.keys()), Float64Array.from(tagged.values())];
  return { stream, tags, taggedIds, ...instance.snapshot() };
}

export function restore(
  program: Program,
  { params }: Origin,
  tick: number,
  state: State,
): ModelWorld {
  const { stream, tags, taggedIds } = OWN_STATE.read(state, '');
  if (tags.length !== taggedIds.length) refuseState('taggedIds', 'does not match its tags');
  const parameters = parameterValues(program, params);
  const instance = program.restore({ stream, parameters, tick }, state);
  const tagged = new Map(Array.from(tags, (tag, index) => [tag, taggedIds[index]]));
  return { tick, params, program, instance, stream, tagged };
}

/** A grid that cannot be made is refused before the run, as a mistake at its line. */
function gridSizeOf(program: Program, params: Params): GridSize {
  try {
    return program.gridSize(parameterValues(program, params));
  } catch (error) {
    if (!(error instanceof ProgramFault)) throw error;
    const { problem, source, offset } = error;
    throw new ProgramError(problem, source, { start: offset, end: offset });
  }
}

/** Only the cells count, since nothing but running `setup` tells how many agents there will be. */
export function startingBytes(program: Program, { params }: Origin): number {
  const { width, height } = gridSizeOf(program, params);
  const perCell = [...gridOf(program).holds.values()].reduce(
    (sum, sorts) => sum + (sorts.join() === 'boolean' ? 1 : Float64Array.BYTES_PER_ELEMENT),
    0,
  );
  return OWN_STATE.bytes + width * height * perCell;
}
