import type { World } from '../../../core/lab.ts';
import type { State, StateReader } from '../../../core/state.ts';
import type { Medium } from './flows/flow.ts';
import { type AnyFlow, FLOW_KINDS, type FlowSettings } from './rules/index.ts';
import { Land } from './land/land.ts';
import { landscapeOf, sizeOf, type TerrainOrigin } from './land/landscape.ts';
import type { Layer } from './land/layer.ts';
import type { TerrainParams } from './params.ts';

export interface TerrainWorld extends World<TerrainParams> {
  readonly seed: number;
  readonly land: Land;
  /** One for each of `params.flows`. */
  flows: readonly AnyFlow[];
}

function emptyWorld(origin: TerrainOrigin, tick: number): TerrainWorld {
  const { params, seed } = origin;
  return {
    tick,
    params,
    seed,
    land: new Land(landscapeOf(origin), params.margin),
    flows: [],
  };
}

function emptyFlow({ land, seed }: TerrainWorld, settings: FlowSettings): AnyFlow {
  return FLOW_KINDS[settings.kind].create(settings, land, seed);
}

export function create(origin: TerrainOrigin): TerrainWorld {
  const world = emptyWorld(origin, 0);
  setParams(world, origin.params);
  return world;
}

/** A flow that is still there, by its id and kind, keeps its amounts. */
export function setParams(world: TerrainWorld, params: TerrainParams): void {
  world.params = params;
  world.flows = params.flows.map((settings) => {
    const kept = world.flows.find(
      ({ settings: { id, kind } }) => id === settings.id && kind === settings.kind,
    );
    const flow = kept ?? emptyFlow(world, settings);
    if (kept) flow.setParams(settings);
    else flow.start();
    return flow;
  });
}

export function layersOf({ flows }: TerrainWorld, medium: Medium): Layer[] {
  return flows.filter((flow) => flow.medium === medium).map(({ layer }) => layer);
}

export function step(world: TerrainWorld, count: number): void {
  const waters = layersOf(world, 'water');
  for (let taken = 0; taken < count; taken++) {
    for (const flow of world.flows) flow.step(waters);
  }
  world.tick += count;
}

export function snapshot({ land, flows }: TerrainWorld): State {
  const parts = [land.save(), ...flows.map((flow, index) => flow.save(`flows.${index}`))];
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

export function restore(origin: TerrainOrigin, tick: number, state: StateReader): TerrainWorld {
  const world = emptyWorld(origin, tick);
  world.land.load(state);
  world.flows = origin.params.flows.map((settings) => emptyFlow(world, settings));
  for (const [index, flow] of world.flows.entries()) flow.load(state, `flows.${index}`);
  return world;
}

export function stateBytes(origin: TerrainOrigin): number {
  const { rows, columns } = sizeOf(origin);
  const layers = origin.params.flows.reduce((sum, { kind }) => sum + FLOW_KINDS[kind].layers, 0);
  return rows * columns * layers * Float64Array.BYTES_PER_ELEMENT;
}
