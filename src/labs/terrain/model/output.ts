import type { TextRoom } from '../../../core/lab.ts';
import { groundCellSize } from '../../../elevation/grid.ts';
import { FLOOD_MAPS } from './flood/maps.ts';
import { FLOOD_DEPTH, type Medium } from './handle.ts';
import type { Layer } from './land/layer.ts';
import type { Size } from './land/rowSpans.ts';
import { layersOf, type TerrainWorld } from './world.ts';

const CELL_WIDTH = '%5.1f '.length;
/** From the lowest ground to the highest. */
const RELIEF = ' .:-=+';
/** A later mark hides an earlier one. A film of water is not shown. */
const MARKS: readonly { medium: Medium; character: string; least: number }[] = [
  { medium: 'water', character: '~', least: FLOOD_DEPTH },
  { medium: 'flame', character: '^', least: 0 },
  { medium: 'lava', character: '@', least: 0 },
];

function tableOf<Entry>(
  values: Float64Array,
  { rows, columns }: Size,
  entry: (value: number) => Entry,
): Entry[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from(values.subarray(row * columns, (row + 1) * columns), entry),
  );
}

const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

export function toJson({ land: { heights, grid }, flows, flood }: TerrainWorld): unknown {
  return {
    elevation: tableOf(heights, grid, orNull),
    cellSize: groundCellSize(grid) ?? null,
    flows: flows.map(({ rule, layer }) => ({
      kind: rule.kind,
      amount: tableOf(layer.values, grid, Number),
    })),
    ...(flood && {
      flood: Object.fromEntries(
        FLOOD_MAPS.map((map) => [map.name, tableOf(map.valuesOf(flood), grid, orNull)]),
      ),
    }),
  };
}

/**
 * An amount as Java's `%5.1f ` prints it. Java rounds the shortest decimal half up, so 0.35 gives
 * 0.4, where `toFixed` rounds the binary value just below it and gives 0.3.
 */
export function javaFixed(amount: number): string {
  const below = Math.floor(amount * 10);
  const tenths = amount >= (2 * below + 1) / 20 ? below + 1 : below;
  return `${(tenths / 10).toFixed(1).padStart(CELL_WIDTH - 1)} `;
}

function printed({ values, grid }: Layer): string {
  const dry = javaFixed(0);
  const table = tableOf(values, grid, (amount) => (amount === 0 ? dry : javaFixed(amount)));
  return table.map((row) => row.join('')).join('\n');
}

/** The whole land in one character for each block of cells, a block being twice as tall as wide. */
function picture(world: TerrainWorld, room: TextRoom): string {
  const { land } = world;
  const { rows, columns } = land.grid;
  const block = Math.max(columns / room.columns, rows / room.rows / 2);
  const width = Math.max(1, Math.min(columns, Math.floor(columns / block)));
  const height = Math.max(1, Math.min(rows, Math.floor(rows / block / 2)));
  const ground = Array.from({ length: width * height }, (_, at) => {
    const row = Math.floor(((Math.floor(at / width) + 0.5) * rows) / height);
    return land.heights[row * columns + Math.floor((((at % width) + 0.5) * columns) / width)];
  });
  const known = ground.filter((level) => !Number.isNaN(level)).toSorted((a, b) => a - b);
  const [lowest, range] = [known[0], known[known.length - 1] - known[0] || 1];
  const characters = ground.map((level) => {
    if (Number.isNaN(level)) return '?';
    if (level < land.seaLevel) return '~';
    return RELIEF[Math.round(((level - lowest) / range) * (RELIEF.length - 1))];
  });
  const mark = (layer: Layer | undefined, character: string, least: number): void =>
    layer?.forEach((cell, row, column) => {
      const at = Math.floor((row * height) / rows) * width + Math.floor((column * width) / columns);
      if (layer.values[cell] >= least) characters[at] = character;
    });
  mark(land.scar, 'x', 0);
  mark(land.rock, '#', 0);
  for (const { medium, character, least } of MARKS) {
    for (const layer of layersOf(world, medium)) mark(layer, character, least);
  }
  return Array.from({ length: height }, (_, row) =>
    characters.slice(row * width, (row + 1) * width).join(''),
  ).join('\n');
}

/** The assignment's grids, one a flow; or a picture, if they would not fit the room. */
export function toText(world: TerrainWorld, room?: TextRoom): string {
  const { rows, columns } = world.land.grid;
  const lines = world.flows.length * (rows + 1) - 1;
  if (room && (columns * CELL_WIDTH > room.columns || lines > room.rows || lines < 0)) {
    return picture(world, room);
  }
  return world.flows.map(({ layer }) => printed(layer)).join('\n\n');
}
