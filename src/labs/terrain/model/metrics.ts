import type { Distribution, Metric, Metrics, OptionalMetrics } from '../../../core/lab.ts';
import { childOf, isList } from '../../../core/params/paths.ts';
import { rounded } from '../../../core/text/numbers.ts';
import { counted } from '../../../core/text/words.ts';
import { FLOOD_METRICS, measureFlood } from './flood/metrics.ts';
import { isFlood } from './flood/settings.ts';
import type { Flow } from './flows/flow.ts';
import { hasSource, ruleOf } from './flows/settings.ts';
import { GAUGE_IDS, gaugeMetrics, readGauges } from './gauges.ts';
import { FLOOD_DEPTH, type Medium, type Rules } from './handle.ts';
import type { Layer } from './land/layer.ts';
import { RowSpans } from './land/rowSpans.ts';
import { cellSizeOf } from './land/stencil.ts';
import type { TerrainParams } from './params.ts';
import { stepSeconds } from './time.ts';
import { namesWildfire } from './wildfireRule.ts';
import { layersOf, type TerrainWorld } from './world.ts';

const VOLUME = 'm × cells';

const startsFlood = (value: unknown): boolean =>
  value === 'flood' ||
  childOf(value, 'kind') === 'flood' ||
  (isList(value) && value.some(startsFlood));
const isGauge = (value: unknown): boolean =>
  childOf(value, 'row') !== undefined && childOf(value, 'kind') === undefined;

export const OPTIONAL_METRICS: readonly OptionalMetrics<TerrainParams>[] = [
  { metrics: FLOOD_METRICS, isOn: ({ flows }) => flows.some(isFlood), isStartedBy: startsFlood },
  {
    metrics: [{ name: 'burntArea', label: 'Area burnt', unit: 'km²' }],
    isOn: ({ flows }) => flows.some(({ kind }) => kind === 'wildfire'),
    isStartedBy: namesWildfire,
  },
  ...GAUGE_IDS.map((id): OptionalMetrics<TerrainParams> => ({
    metrics: gaugeMetrics(id),
    isOn: ({ gauges = [] }) => gauges.some((gauge) => gauge.id === id),
    // A gauge that is set alone may get any id. In a list, gauges without ids are numbered from 1.
    isStartedBy: (value) =>
      isList(value)
        ? value.some((each, at) => isGauge(each) && (at + 1 === id || childOf(each, 'id') === id))
        : isGauge(value),
  })),
];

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
  { name: 'lavaReach', label: 'Lava’s reach', unit: 'cells' },
  { name: 'rockThickest', label: 'Thickest rock', unit: 'm' },
  ...OPTIONAL_METRICS.flatMap(({ metrics }) => metrics),
];

/** The metrics that these flows can change. With no flows, those of the first two rules. */
export function metricsInUse(rules: Rules, { flows, gauges = [] }: TerrainParams): string[] {
  const inUse = flows.length > 0 ? flows.map((flow) => ruleOf(rules, flow)) : rules.slice(0, 2);
  const used = new Set(inUse.flatMap(({ metrics }) => metrics));
  const hasFlood = flows.some(isFlood);
  const gauged = gauges.flatMap(({ id }) => gaugeMetrics(id).slice(hasFlood ? 0 : 1));
  const listed = [...FLOOD_METRICS, ...METRICS].filter(({ name }) => used.has(name));
  return [...new Set([...gauged, ...listed].map(({ name }) => name))];
}

interface Survey {
  covered: number;
  flooded: number;
  deepest: number;
  total: number;
}

/** Measures the sum of the layers, so that a cell which two flows cover counts once. `amounts` gets each sum. */
function survey(layers: readonly Layer[], amounts?: number[]): Survey {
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
      amounts?.push(amount);
      covered++;
      total += amount;
      if (amount >= FLOOD_DEPTH) flooded++;
      if (amount > deepest) deepest = amount;
    }
  }
  return { covered, flooded, deepest, total };
}

/** In cells: the greatest distance of any lava, molten or cooled, from the vent nearest to it. */
function lavaReach(world: TerrainWorld): number {
  const { rock } = world.land;
  const vents = world.flows.flatMap(({ rule, settings }) =>
    rule.medium === 'lava' && hasSource(settings) ? [settings] : [],
  );
  if (vents.length === 0) return 0;
  let farthest = 0;
  for (const layer of [...layersOf(world, 'lava'), ...(rock ? [rock] : [])]) {
    layer.forEach((_, row, column) => {
      let nearest = Infinity;
      for (const vent of vents) {
        const [down, across] = [row - vent.row, column - vent.column];
        nearest = Math.min(nearest, down * down + across * across);
      }
      if (nearest > farthest) farthest = nearest;
    });
  }
  return Math.sqrt(farthest);
}

export function measure(world: TerrainWorld): Metrics {
  const { land, flows } = world;
  const water = survey(layersOf(world, 'water'));
  const lava = survey(layersOf(world, 'lava'));
  const rock = survey(land.rock ? [land.rock] : []);
  const { width, height } = cellSizeOf(land.grid);
  const flames = flows.filter(({ alight }) => alight > 0);
  const drained = (medium: Medium): number =>
    flows.reduce(
      (sum, { rule, liquid }) => sum + (liquid && rule.medium === medium ? liquid.drained : 0),
      0,
    );
  return {
    wetCells: water.covered,
    floodedCells: water.flooded,
    burningCells:
      flames.length === 1 ? flames[0].alight : survey(flames.map(({ layer }) => layer)).covered,
    deepest: water.deepest,
    waterHeld: water.total,
    waterDrained: drained('water'),
    burntCells: land.scarredCells,
    burntArea: (land.scarredCells * width * height) / 1e6,
    lavaCells: lava.covered,
    lavaHeld: lava.total,
    lavaCooled: rock.total,
    lavaDrained: drained('lava'),
    lavaReach: lavaReach(world),
    rockThickest: rock.deepest,
    ...measureFlood(world.flood),
    ...readGauges(world.params.gauges ?? [], layersOf(world, 'water'), world.flood),
  };
}

const DEPTHS = [
  { name: 'water', label: 'Water depths', unit: 'm' },
  { name: 'lava', label: 'Lava depths', unit: 'm' },
] as const;

/** Of the cells that are covered. */
export function distributions(world: TerrainWorld): Distribution[] {
  return DEPTHS.filter(({ name }) => layersOf(world, name).length > 0).map((depths) => ({
    ...depths,
    values() {
      const amounts: number[] = [];
      survey(layersOf(world, depths.name), amounts);
      return amounts;
    },
  }));
}

/** Further sources in trouble are only counted, so that the notice does not hide the map. */
const MOST_TOLD = 2;

function troubleWith(flow: Flow): string | undefined {
  if (flow.rule.trouble) return flow.rule.trouble(flow);
  const { land, settings } = flow;
  const onBorder = hasSource(settings) && !land.isInner(land.cellAt(settings));
  return onBorder ? 'cannot spread: its source is on the border of the map' : undefined;
}

function troubleWithFlood({ flood, tick, params }: TerrainWorld): string[] {
  if (!flood) return [];
  const isFed = flood.feeds.some(({ settings }) => settings.rain > 0 || settings.inflow > 0);
  if (!isFed && flood.totals.added === 0) {
    return ['The flood has no water: give it rain, a river or a starting depth.'];
  }
  const behind = tick * stepSeconds(params) - flood.time;
  // A smaller gap is rounding.
  if (behind < 1e-6 * flood.time + 1e-9) return [];
  return [`The flood is ${rounded(behind)} s behind the clock: its water is too deep to follow.`];
}

export function notice(world: TerrainWorld): string | undefined {
  const sentences = world.flows.flatMap((flow) => {
    const trouble = troubleWith(flow);
    return trouble ? [`${flow.name} ${trouble}.`] : [];
  });
  const untold = sentences.splice(MOST_TOLD).length;
  if (untold > 0) sentences.push(`${counted(untold, 'more source')} cannot spread.`);
  return [...sentences, ...troubleWithFlood(world)].join(' ') || undefined;
}
