import { brightness, mixColors, packColor, packHex } from '../../../../kit/pixels.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import type { Land } from '../../model/land/land.ts';
import type { FloodLook } from '../draw/overlays.ts';
import { colorOn, FLOOD_MAPS, type FloodMap } from './maps.ts';
import { paintFloodWater } from './water.ts';

export const BUILT_COLOR = '#f3e3cf';
const BUILT = packHex(BUILT_COLOR);
/** Metres of raised ground that take that colour in full. */
const TALL = 2;

/** A levee is too low to show in the relief, so raised ground has a colour of its own. */
function withBuilding(color: number, { sculpted }: Land, cell: number): number {
  const raised = sculpted ? sculpted.values[cell] : 0;
  return raised > 0 ? mixColors(color, BUILT, 0.7 * Math.min(1, raised / TALL)) : color;
}

const WATER_NOW: FloodLook = {
  tint: withBuilding,
  paint(canvas, world, flood) {
    paintFloodWater(canvas, world, flood);
    return flood.depth;
  },
};

/** The land turns grey, so that its colours are not taken for the map's. */
function mapLook(map: FloodMap): FloodLook {
  return {
    tint(color, land, cell) {
      const grey = 85 + 0.58 * brightness(color);
      return color === 0 ? 0 : withBuilding(packColor(grey, grey, grey + 3), land, cell);
    },
    paint({ pixels, glow }, _, flood) {
      const { values: peaks, first, end, rows, columns } = flood.peakDepth;
      const values = map.layer(flood);
      for (let row = 0, start = 0; row < rows; row++, start += columns) {
        for (let cell = start + first[row]; cell < start + end[row]; cell++) {
          if (peaks[cell] < FLOOD_DEPTH) continue;
          pixels[cell] = colorOn(map, values[cell]);
          glow[cell] = 0;
        }
      }
      return flood.peakDepth;
    },
  };
}

const MAP_LOOKS = new Map([...FLOOD_MAPS].map(([name, map]) => [name, mapLook(map)]));

/** The same object for the same value of the `FLOOD_MAP` option. */
export function lookOf(choice: string): FloodLook {
  return MAP_LOOKS.get(choice) ?? WATER_NOW;
}
