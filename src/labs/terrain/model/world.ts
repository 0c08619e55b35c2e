import type { World } from '../../../core/lab.ts';
import { Flood } from './flood/flood.ts';
import { isFlood } from './flood/settings.ts';
import { Flow } from './flows/flow.ts';
import { flowNames, type FlowSettings } from './flows/settings.ts';
import type { Medium, Rules } from './handle.ts';
import { Land } from './land/land.ts';
import { landscapeOf, type TerrainOrigin } from './land/landscape.ts';
import type { Layer } from './land/layer.ts';
import type { TerrainParams } from './params.ts';
import { stepSeconds } from './time.ts';
import { ruleUnder } from './wildfireRule.ts';

export interface TerrainWorld<Entry = FlowSettings> extends World<TerrainParams<Entry>> {
  readonly rules: Rules;
  readonly seed: number;
  readonly land: Land;
  /** One for each of `params.flows`. */
  flows: readonly Flow[];
  /** The water of all the flows of that kind, while there are any. */
  flood?: Flood;
}

export function isTerrainWorld(world: World): world is TerrainWorld {
  return 'land' in world && world.land instanceof Land;
}

export function layersOf({ flows }: TerrainWorld, medium: Medium): Layer[] {
  return flows.filter(({ rule }) => rule.medium === medium).map(({ layer }) => layer);
}

/** A world whose flows hold nothing and have not been set up. */
export function emptyWorld(rules: Rules, origin: TerrainOrigin, tick: number): TerrainWorld {
  const { params, seed } = origin;
  const land = new Land(landscapeOf(origin), params.margin);
  const world = { tick, params, rules, seed, land, flows: [] };
  listFlows(world);
  return world;
}

/** Makes the flows match the parameters. One with the same id and kind as before is kept. */
function listFlows(world: TerrainWorld): void {
  const { rules, params, land, seed } = world;
  world.flows = params.flows.map((settings) => {
    const rule = ruleUnder(rules, params, settings);
    const kept = world.flows.find((flow) => flow.rule === rule && flow.settings.id === settings.id);
    return kept ?? new Flow(rule, settings, land, seed);
  });
  joinFloods(world);
  const [names, waters] = [flowNames(rules, params.flows), layersOf(world, 'water')];
  for (const [index, flow] of world.flows.entries()) {
    flow.name = names[index];
    flow.waters = waters;
    flow.secondsPerStep = stepSeconds(params);
    flow.setSettings(params.flows[index]);
  }
}

function joinFloods(world: TerrainWorld): void {
  const { land, params, tick } = world;
  const floods = params.flows.filter(isFlood);
  if (floods.length === 0) {
    world.flood = undefined;
    return;
  }
  const typed = Array.isArray(params.elevation);
  const flood = (world.flood ??= new Flood(land, floods, tick * stepSeconds(params), typed));
  flood.setSettings(floods);
  const flows = world.flows.filter(({ settings }) => isFlood(settings));
  for (const [index, flow] of flows.entries()) flow.joinFlood(flood, index === 0);
}

export function createWorld(rules: Rules, origin: TerrainOrigin): TerrainWorld {
  const world = emptyWorld(rules, origin, 0);
  for (const flow of world.flows) flow.rule.setup?.(flow);
  return world;
}

export function setParams(world: TerrainWorld, params: TerrainParams): void {
  const before = world.flows;
  world.params = params;
  listFlows(world);
  for (const flow of world.flows) if (!before.includes(flow)) flow.rule.setup?.(flow);
}
