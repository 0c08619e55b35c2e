import { oncePer } from '../../../../core/oncePer.ts';
import { clamp } from '../../../../core/text/numbers.ts';
import { mixColors, packHex } from '../../../../kit/pixels.ts';
import { stencilOf } from '../../model/land/stencil.ts';
import type { Land, Landscape } from '../../model/land/land.ts';
import { whiteNoise } from '../../model/land/noise.ts';
import { colorAt, LAND_COLORS, type Ramp, rampThrough, ROCK_COLOR, SEA_COLORS } from '../colors.ts';

/** How one landscape is coloured and lit. It does not follow later changes of the ground. */
export interface Tints {
  /** Metres, of dry land. */
  readonly lowest: number;
  readonly highest: number;
  /** Metres from the sea's level to its lowest floor. */
  readonly seaDepth: number;
  readonly ramp: Ramp;
  readonly holes: boolean;
  /** Factors that turn a difference in height across two cells into the slope used for shading. */
  readonly eastScale: number;
  readonly southScale: number;
}

/** Relief is lit as if this were its mean slope, so that plains and Alps are both easy to read. */
const LIT_SLOPE = 0.6;
const STEEPEST_LIT = 1.8;
/** Where on the colour ramp the mean height falls. */
const MEAN_TINT = 0.36;
/** Metres of cooled lava that hide the ground beneath. */
const OPAQUE_ROCK = 0.12;

const SEA = rampThrough(SEA_COLORS.map(packHex), 0.6);
const ROCK = packHex(ROCK_COLOR);
const SHADOW = packHex('#1f2a44');
const SUNLIGHT = packHex('#fff8e0');

export const tintsOf = oncePer((landscape: Landscape): Tints => {
  const { heights, columns, seaLevel = -Infinity } = landscape;
  const { width, height } = stencilOf(landscape);
  let [floor, highest, sum, count, slopes] = [Infinity, -Infinity, 0, 0, 0];
  for (let cell = 0; cell < heights.length; cell++) {
    const here = heights[cell];
    if (here < floor) floor = here;
    if (here > highest) highest = here;
    if (!(here >= seaLevel)) continue;
    const east = cell % columns > 0 ? (here - heights[cell - 1]) / width || 0 : 0;
    const south = cell >= columns ? (here - heights[cell - columns]) / height || 0 : 0;
    slopes += Math.sqrt(east * east + south * south);
    sum += here;
    count++;
  }
  const lowest = Math.min(highest, Math.max(floor, seaLevel));
  const mean = clamp((sum / count - lowest) / (highest - lowest) || MEAN_TINT, 0.1, 0.9);
  const bend = clamp(Math.log(MEAN_TINT) / Math.log(mean), 0.55, 1.8);
  // Level land has no slope to go by, yet a mound brushed onto it should show.
  const scale = slopes > 0 ? (LIT_SLOPE * count) / slopes / 2 : 0.1;
  return {
    lowest,
    highest,
    seaDepth: lowest - floor,
    holes: heights.includes(NaN),
    ramp: rampThrough(LAND_COLORS.map(packHex), bend),
    eastScale: scale / width,
    southScale: scale / height,
  };
});

/** From -1 in deep shade through 0 on the level to about 0.4 facing the sun, in the north-west. */
function sunlight(land: Land, tints: Tints, row: number, column: number): number {
  const { heights } = land;
  const { rows, columns } = land.grid;
  const cell = row * columns + column;
  const here = heights[cell];
  // A hole's NaN, like the edge of the land, counts as level.
  const west = (column > 0 && heights[cell - 1] - here) || 0;
  const east = (column < columns - 1 && heights[cell + 1] - here) || 0;
  const north = (row > 0 && heights[cell - columns] - here) || 0;
  const south = (row < rows - 1 && heights[cell + columns] - here) || 0;
  const eastward = (east - west) * tints.eastScale;
  const southward = (south - north) * tints.southScale;
  const steepness = Math.sqrt(eastward * eastward + southward * southward);
  // Cliffs beside a plain would otherwise all be one black.
  const eased = 1 / (1 + steepness / STEEPEST_LIT);
  const facing = 1 + eased * (0.8 * eastward + 0.7 * southward);
  return Math.max(-1, facing / Math.sqrt(1 + (eased * steepness) ** 2) - 1);
}

/** Colours part of a row of bare ground. Holes are transparent. */
export function paintGround(
  pixels: Uint32Array,
  land: Land,
  shaded: boolean,
  [row, first, end]: readonly [row: number, first: number, end: number],
): void {
  const { heights, seaLevel, rock, grid } = land;
  const tints = tintsOf(grid);
  const perMetre = 1 / (tints.highest - tints.lowest || 1);
  for (let column = first, cell = row * grid.columns + first; column < end; column++, cell++) {
    const height = heights[cell];
    if (!(height >= seaLevel)) {
      const depth = (seaLevel - height) / (tints.seaDepth || 1);
      pixels[cell] = Number.isNaN(height) ? 0 : colorAt(SEA, depth);
      continue;
    }
    let color = colorAt(tints.ramp, (height - tints.lowest) * perMetre);
    const cooled = rock ? rock.values[cell] : 0;
    if (cooled > 0) {
      const grain = mixColors(ROCK, SUNLIGHT, 0.04 + 0.04 * whiteNoise(column, row, 0));
      color = mixColors(color, grain, Math.min(0.94, cooled / OPAQUE_ROCK));
    }
    const light = shaded ? sunlight(land, tints, row, column) : 0;
    pixels[cell] =
      light < 0
        ? mixColors(color, SHADOW, (-0.95 * light) / (1 - 0.4 * light))
        : mixColors(color, SUNLIGHT, light * (cooled > 0 ? 0.4 : 1));
  }
}
