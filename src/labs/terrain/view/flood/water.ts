import { oncePer } from '../../../../core/oncePer.ts';
import { mixColors, packHex } from '../../../../kit/pixels.ts';
import type { Flood } from '../../model/flood/flood.ts';
import type { FlowSettings } from '../../model/flows/settings.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { colorAt, type Ramp, rampThrough } from '../colors.ts';
import { type Canvas, mottle } from '../draw/overlays.ts';
import { eastward, southward } from './current.ts';

/** Metres of flood water that take the darkest colour. */
export const DEEP_FLOOD = 10;
/** Metres of water below which the ground looks dry. */
const DAMP = 0.002;
/** In m/s: where water starts to foam, and where it is at its whitest. */
const [CALM, WILD] = [1.5, 9];
/** Steps for which a patch of foam is carried along, and the cells that it goes in that time. */
const [FOAM_LIFE, FOAM_REACH] = [16, 6];

const SHALLOWS = packHex('#9ff0ee');
const DEPTHS = packHex('#061c4a');
export const FOAM_COLOR = '#f4fdff';
const FOAM = packHex(FOAM_COLOR);

const rampFor = oncePer(({ color }: FlowSettings): Ramp => {
  const own = packHex(color);
  const toward = (other: number, share: number): number => mixColors(own, other, share);
  return rampThrough([
    toward(SHALLOWS, 0.7),
    toward(SHALLOWS, 0.2),
    toward(DEPTHS, 0.2),
    toward(DEPTHS, 0.55),
  ]);
});

/** The water has the colour of the flow that holds it. */
export function floodRamp({ flows, flood }: TerrainWorld): Ramp {
  return rampFor((flows.find(({ layer }) => layer === flood?.depth) ?? flows[0]).settings);
}

/**
 * From about -1 to 1. Two mottlings drift downstream, and each fades out before it jumps back, so
 * foam seems to travel although it depends on nothing but the step.
 */
function froth(row: number, column: number, east: number, south: number, phase: number): number {
  const drifted = (share: number): number =>
    mottle(Math.round(3 * (row - south * share)), Math.round(3 * (column - east * share)));
  const weight = Math.abs(2 * phase - 1);
  return drifted(phase) * (1 - weight) + drifted((phase + 0.5) % 1) * weight;
}

/** Rain darkens the ground, shallows let it show through, and fast water turns white. */
export function paintFloodWater({ pixels, glow }: Canvas, world: TerrainWorld, flood: Flood): void {
  const { values, first, end, rows, columns } = flood.depth;
  const ramp = floodRamp(world);
  const phase = (world.tick % FOAM_LIFE) / FOAM_LIFE;
  for (let row = 0; row < rows; row++) {
    for (
      let column = first[row], cell = row * columns + column;
      column < end[row];
      column++, cell++
    ) {
      const depth = values[cell];
      if (depth < DAMP) continue;
      const ratio = depth / FLOOD_DEPTH;
      const cover = (ratio * ratio) / (ratio * ratio + 0.7);
      let color = colorAt(ramp, Math.sqrt(depth / DEEP_FLOOD));
      const speed = ratio >= 1 ? flood.speedAt(cell) : 0;
      if (speed > CALM) {
        const east = eastward(flood, cell, column);
        const south = southward(flood, cell);
        const reach = FOAM_REACH / (Math.sqrt(east * east + south * south) || 1);
        const grain = 0.6 + 0.6 * froth(row, column, east * reach, south * reach, phase);
        const wildness = Math.min(1, (speed - CALM) / (WILD - CALM));
        color = mixColors(color, FOAM, Math.max(0, Math.min(0.8, 0.7 * wildness * grain)));
      }
      const ground = mixColors(pixels[cell], DEPTHS, Math.min(0.1, 0.6 * ratio));
      pixels[cell] = mixColors(ground, color, cover * (0.97 - 0.2 / (1 + 2 * depth)));
      if (glow[cell] > 0) glow[cell] *= 1 - cover;
    }
  }
}
