import type { LabState, Origin, Params, World } from '../lab.ts';
import {
  flattened,
  group,
  type Nested,
  type Part,
  type Parts,
  type ValuesOf,
} from './stateParts.ts';

/** For a world that holds its state just as it is declared, and nothing else. */
export function plainState<
  P extends Params,
  Declared extends Readonly<Record<string, Part<Nested>>>,
>(declare: (params: P) => Declared): LabState<P, World<P> & ValuesOf<Declared>> {
  return {
    bytes: ({ params }) => group(declare(params)).bytes,
    snapshot: ({ tick, params, ...values }) => flattened(values),
    restore: ({ params }, tick, state) => ({
      ...group(declare(params)).read(state, ''),
      tick,
      params,
    }),
  };
}

interface PackedState<P extends Params, W extends World<P>, Declared extends Parts> {
  declare(origin: Origin<P>): Declared;
  /** The world's state in the declared form. Its arrays may be the world's own. */
  pack(world: W): Record<keyof Declared, Nested>;
  /** Builds the world and its caches. It refuses values that are each valid but do not fit together. */
  unpack(values: ValuesOf<Declared>, origin: Origin<P>, tick: number): W;
}

/** For a world that has caches, or that works on its state in another form than it is saved in. */
export function packedState<P extends Params, W extends World<P>, Declared extends Parts>(
  form: PackedState<P, W, Declared>,
): LabState<P, W> {
  return {
    bytes: (origin) => group(form.declare(origin)).bytes,
    snapshot: (world) => flattened(form.pack(world)),
    restore: (origin, tick, state) =>
      form.unpack(group(form.declare(origin)).read(state, ''), origin, tick),
  };
}
