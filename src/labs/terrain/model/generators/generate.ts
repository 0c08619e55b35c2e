import type { Landscape } from '../land/land.ts';
import type { Generated } from '../params.ts';
import { canyon } from './canyon.ts';
import { erode } from './erosion.ts';
import { foothills } from './foothills.ts';
import { island } from './island.ts';
import { type Landform, refine, type Relief, weather } from './relief.ts';
import { valley } from './valley.ts';
import { volcano } from './volcano.ts';

const LANDFORMS: Readonly<Record<Generated['generator'], Landform>> = {
  foothills,
  volcano,
  canyon,
  island,
  valley,
};

const CELL_METRES = 15;
/** Cells along the longer side: of the grid that the broad shape is drawn on, and of usual land. */
const COARSEST = 80;
const USUAL = 600;

/** Sets each height from the old one and the cell's place in the landform's coordinates. */
function mapPlaces(
  { rows, columns, heights }: Relief,
  { round }: Landform,
  heightAt: (height: number, x: number, y: number) => number,
): void {
  const shorter = Math.min(rows, columns);
  const [across, down] = round ? [shorter - 1, shorter - 1] : [columns - 1, rows - 1];
  for (let row = 0, cell = 0; row < rows; row++) {
    const y = (2 * row - (rows - 1)) / down;
    for (let column = 0; column < columns; column++, cell++) {
      heights[cell] = heightAt(heights[cell], (2 * column - (columns - 1)) / across, y);
    }
  }
}

function outline(landform: Landform, rows: number, columns: number, seed: number): Relief {
  const summits = new Float32Array(rows * columns);
  const relief = { rows, columns, heights: new Float32Array(rows * columns), summits };
  mapPlaces(relief, landform, (_, x, y) => landform.shape(x, y, seed));
  summits.set(relief.heights);
  return relief;
}

/** Works from a coarse grid to the full one: great valleys come cheaply, and each adds smaller. */
function sculpt(settings: Generated, rows: number, columns: number): Relief {
  const { generator, roughness, seed } = settings;
  const landform = LANDFORMS[generator];
  const side = Math.max(rows, columns);
  const half = (count: number): number => Math.max(3, Math.ceil(count / 2));
  const relief =
    side <= COARSEST
      ? outline(landform, rows, columns, seed)
      : refine(sculpt(settings, half(rows), half(columns)), rows, columns, seed + side);
  const fineness = Math.max(1, side / COARSEST);
  const bumps = (0.2 + 1.6 * roughness) / Math.max(side, COARSEST / 2);
  const rounds = side <= COARSEST ? 5 : side <= 2 * COARSEST ? 2 : 1;
  for (let round = 0; round < rounds; round++) {
    weather(relief, bumps, seed + side + round);
    erode(relief, {
      cutting: 4 * landform.erosion,
      creep: fineness * Math.max(1, 21 - 40 * roughness),
      inertia: 4 * fineness * landform.erosion,
      drainsEast: landform.drainsEast ?? false,
    });
  }
  return relief;
}

function heightsOf(settings: Generated): Float64Array {
  const { rows, columns, generator } = settings;
  const landform = LANDFORMS[generator];
  const { base, finish } = landform;
  const relief = sculpt(settings, rows, columns);
  if (finish) mapPlaces(relief, landform, finish);
  // Larger land is higher, so that its slopes stay the same.
  const rise = (landform.rise * Math.sqrt(rows * columns)) / USUAL;
  const heights = new Float64Array(relief.heights);
  for (let cell = 0; cell < heights.length; cell++) heights[cell] = base + rise * heights[cell];
  return heights;
}

/**
 * The same settings give the same heights on every machine. They are made when first read, since
 * checking, hashing and saving a world that has not yet stepped need only its size.
 */
export function generate(settings: Generated): Landscape {
  let heights: Float64Array | undefined;
  return {
    rows: settings.rows,
    columns: settings.columns,
    cell: { width: CELL_METRES, height: CELL_METRES, unit: 'metre' },
    seaLevel: LANDFORMS[settings.generator].seaLevel,
    get heights() {
      return (heights ??= heightsOf(settings));
    },
  };
}
