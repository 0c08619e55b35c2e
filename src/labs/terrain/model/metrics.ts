import type { Metric, Metrics } from '../../../core/lab.ts';
import { FLOOD_DEPTH, type Medium } from './flows/flow.ts';
import { FLOW_KINDS, type FlowKind } from './rules/index.ts';
import type { Layer } from './land/layer.ts';
import type { TerrainParams } from './params.ts';
import { RowSpans } from './land/rowSpans.ts';
import { layersOf, type TerrainWorld } from './world.ts';

const VOLUME = 'm × cells';

export const METRICS: readonly Metric[] = [
  { name: 'wetCells', label: 'Wet', unit: 'cells', charted: true },
  { name: 'burningCells', label: 'Burning', unit: 'cells', charted: true },
  { name: 'floodedCells', label: 'Flooded', unit: 'cells', charted: true },
  { name: 'deepest', label: 'Deepest water', unit: 'm' },
  { name: 'waterHeld', label: 'Water held', unit: VOLUME },
  { name: 'waterDrained', label: 'Rain drained', unit: VOLUME },
  { name: 'burntCells', label: 'Wildfire scar', unit: 'cells' },
  { name: 'lavaCells', label: 'Molten', unit: 'cells', charted: true },
  { name: 'lavaHeld', label: 'Lava held', unit: VOLUME },
  { name: 'lavaCooled', label: 'Lava cooled', unit: VOLUME },
  { name: 'lavaDrained', label: 'Lava drained', unit: VOLUME },
];

/** The metrics that say something of these flows. */
export function metricsInUse({ flows }: TerrainParams): string[] {
  const kinds: FlowKind[] = flows.length > 0 ? flows.map(({ kind }) => kind) : ['water', 'fire'];
  const used = new Set(kinds.flatMap((kind) => FLOW_KINDS[kind].metrics));
  return METRICS.map(({ name }) => name).filter((name) => used.has(name));
}

interface Survey {
  covered: number;
  flooded: number;
  deepest: number;
  total: number;
}

/** Of the layers added together, so that a cell which two flows cover counts once. */
function survey(layers: readonly Layer[]): Survey {
  let [covered, flooded, deepest, total] = [0, 0, 0, 0];
  if (layers.length === 0) return { covered, flooded, deepest, total };
  const [{ values, grid }, ...others] = layers;
  const spans = new RowSpans(grid);
  for (const layer of layers) spans.cover(layer);
  for (let row = 0; row < grid.rows; row++) {
    const stop = row * grid.columns + spans.end[row];
    for (let cell = row * grid.columns + spans.first[row]; cell < stop; cell++) {
      let amount = values[cell];
      for (let other = 0; other < others.length; other++) amount += others[other].values[cell];
      if (amount === 0) continue;
      covered++;
      total += amount;
      if (amount >= FLOOD_DEPTH) flooded++;
      if (amount > deepest) deepest = amount;
    }
  }
  return { covered, flooded, deepest, total };
}

export function measure(world: TerrainWorld): Metrics {
  const { land, flows } = world;
  const water = survey(layersOf(world, 'water'));
  const lava = survey(layersOf(world, 'lava'));
  const flames = flows.filter(({ alight }) => alight > 0);
  const drained = (medium: Medium): number =>
    flows.reduce((sum, flow) => sum + (flow.medium === medium ? flow.drained : 0), 0);
  return {
    wetCells: water.covered,
    floodedCells: water.flooded,
    burningCells:
      flames.length === 1 ? flames[0].alight : survey(flames.map(({ layer }) => layer)).covered,
    deepest: water.deepest,
    waterHeld: water.total,
    waterDrained: drained('water'),
    burntCells: land.scarredCells,
    lavaCells: lava.covered,
    lavaHeld: lava.total,
    lavaCooled: survey(land.rock ? [land.rock] : []).total,
    lavaDrained: drained('lava'),
  };
}
