import { rounded, withCommas } from '../../../core/text/numbers.ts';
import type { Metrics } from '../../../core/lab.ts';
import type { FaultPlace } from '../../../core/ruleFault.ts';
import { programFacts } from '../../../kit/programFacts.ts';
import type { Fact, Point, Subject } from '../../../store/store.ts';
import { isFlood } from '../model/flood/settings.ts';
import type { Flow } from '../model/flows/flow.ts';
import { measure } from '../model/metrics.ts';
import type { Elevation } from '../model/params.ts';
import type { TerrainWorld } from '../model/world.ts';
import type { Place } from '../model/land/land.ts';
import { isOnLand, middleOf, placeAt } from './draw/cells.ts';
import { lakesShown } from './draw/fuel.ts';
import { tintsOf } from './draw/ground.ts';
import { floodView } from './flood/load.ts';
import { geographyOf } from './geography/index.ts';

/** Metres. Below this a depth is not worth a number. */
const TRACE = 0.001;
const TOWNS_TOLD = 3;

function metres(value: number): string {
  return `${withCommas(Number(value.toFixed(1)))} m`;
}

function amountText({ rule, layer }: Flow, cell: number): string {
  const amount = layer.values[cell];
  if (amount === 0) return 'none';
  if (rule.amountText) return rule.amountText(amount);
  if (rule.medium === 'flame') return 'burning';
  return amount < TRACE ? 'under 1 mm deep' : `${rounded(amount)} m deep`;
}

function fuelText(world: TerrainWorld, cell: number): string | undefined {
  const { land } = world;
  if (!land.fuel?.values[cell])
    return lakesShown(world)?.values[cell] ? 'none, in a lake' : undefined;
  return land.fuelAt(cell) > 0 ? `× ${rounded(land.fuelAt(cell))}` : 'none, on a firebreak';
}

/** Without `inFull`, only what fits in a line under the pointer. */
function factsAt(world: TerrainWorld, place: Place, inFull = false): Fact[] {
  const { land, flows } = world;
  const cell = land.cellAt(place);
  const height = land.heights[cell];
  if (Number.isNaN(height)) return [{ label: 'Height', value: 'no data' }];
  const [sculpted, rock] = [land.sculpted?.values[cell], land.rock?.values[cell]];
  const fuel = fuelText(world, cell);
  const reshaped = land.reshaped?.values[cell] && height - land.grid.heights[cell];
  return [
    { label: height < land.seaLevel ? 'Sea floor' : 'Height', value: metres(height) },
    ...flows.flatMap((flow) =>
      isFlood(flow.settings)
        ? []
        : [
            { label: flow.name, value: amountText(flow, cell) },
            ...(inFull ? programFacts(flow.program?.instance, 'cell', cell) : []),
          ],
    ),
    ...(floodView(world)?.floodFacts(world, cell, inFull) ?? []),
    ...(rock ? [{ label: 'Cooled lava', value: `${rounded(rock)} m thick` }] : []),
    ...(sculpted
      ? [{ label: sculpted > 0 ? 'Raised' : 'Lowered', value: metres(Math.abs(sculpted)) }]
      : []),
    ...(reshaped ? [{ label: 'Changed by', value: `${rounded(reshaped)} m` }] : []),
    ...(fuel ? [{ label: 'Fuel', value: fuel }] : []),
    ...(land.scar?.values[cell] ? [{ label: 'Ground', value: 'scorched' }] : []),
  ];
}

function placeText({ row, column }: Place): string {
  return `Row ${row}, column ${column}`;
}

export function pick(
  world: TerrainWorld,
  point: Point,
  reach: number,
): Subject<TerrainWorld> | undefined {
  const gauge = floodView(world)?.gaugeSubject(world, point, reach, (now, place) =>
    factsAt(now, place, true),
  );
  return gauge ?? pickCell(world, point);
}

function pickCell(world: TerrainWorld, point: Point): Subject<TerrainWorld> | undefined {
  if (!isOnLand(world, point)) return undefined;
  const place = placeAt(world, point);
  const middle = middleOf(place);
  return {
    title: placeText(place),
    moves: false,
    locate: (now) => (isOnLand(now, middle) ? middle : undefined),
    facts(now) {
      if (!isOnLand(now, middle)) return [];
      const position = geographyOf(now.land.grid)?.positionAt(middle);
      const facts = factsAt(now, place, true);
      return position ? [{ label: 'Position', value: position }, ...facts] : facts;
    },
  };
}

/** The cell whose turn it was when a program went wrong. */
export function culprit(
  world: TerrainWorld,
  { agent }: FaultPlace,
): Subject<TerrainWorld> | undefined {
  const { columns } = world.land.grid;
  return agent && pickCell(world, { x: agent.id % columns, y: Math.floor(agent.id / columns) });
}

export function pointerText(world: TerrainWorld, point: Point): string | undefined {
  if (!isOnLand(world, point)) return undefined;
  const place = placeAt(world, point);
  const facts = factsAt(world, place)
    .filter(({ value }) => value !== 'none')
    .map(({ label, value }) => `${label} ${value}`);
  const position = geographyOf(world.land.grid)?.positionAt(middleOf(place));
  return [placeText(place), position, ...facts].filter(Boolean).join(' · ');
}

export function landName(elevation: Elevation): string {
  if (Array.isArray(elevation)) return 'Heights written in the scenario';
  return 'heights' in elevation ? elevation.name : `Generated ${elevation.generator}`;
}

const COUNTS = [
  ['floodedCells', 'flooded'],
  ['burningCells', 'burning'],
  ['lavaCells', 'molten'],
] as const;

/** How many cells are in each state. A flood is measured in km² instead. */
function counts({ flood }: TerrainWorld, metrics: Metrics): string[] {
  return COUNTS.slice(flood ? 1 : 0)
    .filter(([name]) => metrics[name] > 0)
    .map(([name, word]) => `${withCommas(metrics[name])} ${word}`);
}

export function badge(world: TerrainWorld): string {
  const metrics = measure(world);
  const burnt = metrics.burntArea > 0 ? [`${rounded(metrics.burntArea)} km² burnt`] : [];
  const area = world.flood ? [`${rounded(metrics.floodedArea)} km² flooded`] : [];
  // With both, a pane's title bar would have no room for its name.
  const counted = burnt.length > 0 ? { ...metrics, burningCells: 0 } : metrics;
  return [...area, ...burnt, ...counts(world, counted)].join(' · ');
}

export function summarise(world: TerrainWorld): string {
  const { grid } = world.land;
  const { lowest, highest } = tintsOf(grid);
  const metrics = measure(world);
  const { deepest, burntArea } = metrics;
  const kinds = world.flows.map(({ rule }) => rule.label.toLowerCase());
  const towns = geographyOf(grid)?.towns?.names.slice(0, TOWNS_TOLD);
  const cells = counts(world, metrics).join(', ');
  return [
    `${landName(world.params.elevation)}, ${grid.rows} rows by ${grid.columns} columns, from ${metres(lowest)} to ${metres(highest)} high.`,
    towns && `Towns: ${towns.join(', ')}.`,
    kinds.length > 0 ? `Flows: ${kinds.join(', ')}.` : 'There are no flows.',
    cells && `Cells: ${cells}.`,
    floodView(world)?.floodSummary(world),
    deepest > 0 && `The deepest water is ${rounded(deepest)} m.`,
    burntArea > 0 && `Wildfire has burnt ${rounded(burntArea)} km².`,
  ]
    .filter(Boolean)
    .join(' ');
}
