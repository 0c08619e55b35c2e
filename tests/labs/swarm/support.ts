import { applySettings } from '../../../src/core/params/params.ts';
import { validate } from '../../../src/core/params/validate.ts';
import { swarm } from '../../../src/labs/swarm/model/index.ts';
import { setHeading } from '../../../src/labs/swarm/model/geometry/flight.ts';

export function worldWith(elements, { seed = 1, ...field } = {}) {
  return swarm.create({ params: validate(swarm.params, { elements, ...field }), seed, assets: {} });
}

export function after(steps, world) {
  swarm.step(world, steps);
  return world;
}

export function set(world, settings) {
  swarm.setParams(world, applySettings(swarm, world.params, settings));
}

export function pose(world, insect, x, y, heading = 0) {
  [world.x[insect], world.y[insect]] = [x, y];
  setHeading(world, insect, heading);
}

export function agentsOf(world) {
  return swarm.toJson(world).agents;
}
