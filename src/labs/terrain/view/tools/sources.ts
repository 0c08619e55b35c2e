import type { Change } from '../../../../core/document/document.ts';
import type { Settings } from '../../../../core/params/paths.ts';
import type { TerrainAction } from '../../model/actions.ts';
import { type FlowSettings, hasSource } from '../../model/flows/settings.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import { misfit } from '../../model/land/landscape.ts';
import type { Size } from '../../model/land/rowSpans.ts';
import type { TerrainParams } from '../../model/params.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { Place } from '../../model/land/land.ts';
import { chosenRule } from '../options.ts';
import { asNewFlow, newFlood } from './newFlows.ts';

function sourcesAt({ params }: TerrainWorld, { row, column }: Place): FlowSettings[] {
  return params.flows.filter(
    (flow) => hasSource(flow) && flow.row === row && flow.column === column,
  );
}

/** A flood with a source is a river. */
function newSource({ params }: TerrainWorld, kind: string, { row, column }: Place): object {
  return kind === 'flood'
    ? newFlood(params, 'River', { row, column })
    : asNewFlow({ kind, row, column });
}

/** The edit that adds a source of the chosen kind, unless the cell is a hole or already has one. */
export function placeSource(world: TerrainWorld, place: Place): Change<TerrainAction> | undefined {
  const { kind } = chosenRule(world);
  const taken = sourcesAt(world, place).some((flow) => flow.kind === kind);
  if (taken || misfit(place, world.land.grid)) return undefined;
  return { set: { 'flows.-': newSource(world, kind, place) } };
}

/** How many spots are tried in the search for bare ground. */
const TRIES = 200;

/** Where a source added from the panel starts: near the middle, on bare, dry ground if there is any. */
export function freePlace(world: TerrainWorld): Place {
  const { land, flows } = world;
  const { rows, columns } = land.grid;
  const spots = Array.from({ length: TRIES }, (_, turn): Place => {
    const along = (count: number, stride: number): number =>
      Math.floor(count * (0.25 + ((0.25 + (flows.length + turn) * stride) % 0.5)));
    return { row: along(rows, 0.1913), column: along(columns, 0.3109) };
  });
  const isBare = (cell: number): boolean =>
    land.heights[cell] >= land.seaLevel &&
    !land.scar?.values[cell] &&
    !land.rock?.values[cell] &&
    flows.every(({ layer }) => layer.values[cell] < FLOOD_DEPTH);
  const spot = spots.find((each) => isBare(land.cellAt(each)) && !sourcesAt(world, each).length);
  let cell = land.cellAt(spot ?? spots[0]);
  while (Number.isNaN(land.heights[cell])) cell = (cell + 1) % land.heights.length;
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** Keeps each source and gauge at the same spot on the map when the land takes another size. */
export function rescaledSources(
  { flows, gauges = [] }: TerrainParams,
  from: Size,
  to: Size,
): Settings {
  const scaled = (index: number, side: keyof Size): number =>
    Math.max(0, Math.floor(((index + 0.5) * to[side]) / from[side]));
  const moved = (path: string, { row, column }: Place): [string, number][] => [
    [`${path}.row`, scaled(row, 'rows')],
    [`${path}.column`, scaled(column, 'columns')],
  ];
  return Object.fromEntries([
    ...flows.flatMap((flow, index) => (hasSource(flow) ? moved(`flows.${index}`, flow) : [])),
    ...gauges.flatMap((gauge, index) => moved(`gauges.${index}`, gauge)),
  ]);
}
