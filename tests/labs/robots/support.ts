import { readdirSync, readFileSync } from 'node:fs';
import { applySettings } from '../../../src/core/params/params.ts';
import { validate } from '../../../src/core/params/validate.ts';
import { readScenario } from '../../../src/files/scenario.ts';
import { robots } from '../../../src/labs/robots/model/index.ts';
import { Pose, robotCount } from '../../../src/labs/robots/model/room/poses.ts';
import { BUILT_IN } from '../../../src/labs/robots/model/rules/index.ts';
import type { RobotsWorld } from '../../../src/labs/robots/model/world.ts';

export const STRATEGY_NAMES = Object.keys(BUILT_IN);

export function paramsOf(given: object) {
  return validate(robots.params, given);
}

export function start(given: object = {}, seed = 1) {
  return robots.create({ params: paramsOf(given), seed, assets: {} });
}

export function finish(world: RobotsWorld) {
  robots.step(world, 1e9);
  return world;
}

export function set(world: RobotsWorld, settings: Record<string, unknown>) {
  robots.setParams(world, applySettings(robots, world.params, settings));
}

export function act(world: RobotsWorld, action: object) {
  robots.actions.apply(world, validate(robots.actions.schema, action));
}

/** A room with one robot, put there by hand. */
export function withRobot(given: object, pose: { x: number; y: number; direction?: number }) {
  const world = start({ ...given, robots: 0 });
  act(world, { type: 'place', ...pose });
  return world;
}

export function posesOf(world: RobotsWorld) {
  return Array.from({ length: robotCount(world) }, (_, index) => {
    const { x, y, direction } = new Pose(world, index);
    return { x, y, direction };
  });
}

/** The mean steps to the goal over the seeds from 1. It throws if a trial stops short of it. */
export function meanSteps(given: object, trials: number) {
  const params = paramsOf(given);
  let steps = 0;
  for (let seed = 1; seed <= trials; seed++) {
    const world = finish(robots.create({ params, seed, assets: {} }));
    const ending = robots.outcome?.(world);
    if (!ending?.reached) throw new Error(`seed ${seed}: ${ending?.message}`);
    steps += world.tick;
  }
  return steps / trials;
}

export function galleryScene(name: string) {
  return readScenario(JSON.parse(readFileSync(`scenarios/${name}.json`, 'utf8'))).document;
}

/** The gallery's rooms with furniture of their own, but for programs' and the one built to be out of reach. */
export function floorPlans() {
  return readdirSync('scenarios')
    .filter((file) => file.startsWith('robots-') && file !== 'robots-wall-jump.json')
    .map((file) => file.replace('.json', ''))
    .filter((name) => !JSON.parse(readFileSync(`scenarios/${name}.json`, 'utf8')).programs)
    .map((name) => ({ name, params: paramsOf(galleryScene(name).panes[0].setup.params) }))
    .filter(({ params }) => Array.isArray(params.furniture));
}
