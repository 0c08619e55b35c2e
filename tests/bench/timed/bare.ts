// For a blank page: a model by itself, with no session, history or view.
import { validate } from '../../../src/core/params/validate.ts';
import '../../../src/labs/all.ts';
import { labNamed } from '../../../src/labs/models.ts';
import type { Scene } from '../page/scenes.ts';

/** The steps go in this many calls, so that the engine has optimised the loop for most of them. */
const CALLS = 50;

/** Steps a second between two steps. */
function bareRate({ lab: name, params, seed = 1 }: Scene, from: number, to: number): number {
  const lab = labNamed(name);
  const world = lab.create({ params: validate(lab.params, params), seed, assets: {} });
  const stride = Math.ceil((to - from) / CALLS);
  const stepTo = (tick: number): void => {
    for (let at = world.tick; at < tick; at += stride) lab.step(world, Math.min(stride, tick - at));
  };
  stepTo(from);
  const started = performance.now();
  stepTo(to);
  return ((world.tick - from) * 1000) / (performance.now() - started);
}

Object.assign(globalThis, { bareRate });
