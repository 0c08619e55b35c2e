import type { Change } from '../../../core/document.ts';
import type { Settings } from '../../../core/paths.ts';
import { type ChoiceOption, optionValue } from '../../../kit/options.ts';
import type { TerrainAction } from '../model/brush.ts';
import { FLOW_KINDS, type FlowSettings, hasSource, SOURCE_KINDS } from '../model/flows/kinds.ts';
import { misfit, type Size } from '../model/landscape.ts';
import type { TerrainWorld } from '../model/world.ts';
import type { Place } from './cells.ts';

export const SOURCE_KIND: ChoiceOption = {
  kind: 'choice',
  id: 'sourceKind',
  label: 'Source',
  initial: 'water',
  choices: SOURCE_KINDS.map((value) => ({
    value,
    label: FLOW_KINDS[value].label,
    help: FLOW_KINDS[value].help,
  })),
};

/** The edit that adds a source of the chosen kind, or undefined on a hole. */
export function placeSource(world: TerrainWorld, place: Place): Change<TerrainAction> | undefined {
  if (misfit(place, world.land.grid)) return undefined;
  const { row, column } = place;
  return { set: { 'flows.-': { kind: optionValue(SOURCE_KIND), row, column } } };
}

/** Where a source added from the panel starts: near the middle, and clear of the earlier ones. */
export function freePlace({ land, flows }: TerrainWorld): Place {
  const { rows, columns, heights } = land.grid;
  const along = (count: number, stride: number): number =>
    Math.floor(count * (0.25 + ((0.25 + flows.length * stride) % 0.5)));
  let cell = along(rows, 0.19) * columns + along(columns, 0.31);
  while (Number.isNaN(heights[cell])) cell = (cell + 1) % heights.length;
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** Keeps each source at the same spot on the map when the land takes another size. */
export function rescaledSources(flows: readonly FlowSettings[], from: Size, to: Size): Settings {
  const scaled = (index: number, side: keyof Size): number =>
    Math.max(0, Math.floor(((index + 0.5) * to[side]) / from[side]));
  return Object.fromEntries(
    flows.flatMap((flow, index) =>
      hasSource(flow)
        ? [
            [`flows.${index}.row`, scaled(flow.row, 'rows')],
            [`flows.${index}.column`, scaled(flow.column, 'columns')],
          ]
        : [],
    ),
  );
}
