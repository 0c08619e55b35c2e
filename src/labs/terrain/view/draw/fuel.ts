import { mixColors, packHex } from '../../../../kit/pixels.ts';
import type { Layer } from '../../model/land/layer.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { FUEL_COLORS, SEA_COLORS } from '../colors.ts';
import type { Canvas } from './overlays.ts';

export const LAKE_COLOR = SEA_COLORS[0];

const LAKE = packHex(LAKE_COLOR);
const PACKED = new Map(Object.entries(FUEL_COLORS).map(([kind, hex]) => [kind, packHex(hex)]));

export function fuelKindOf(fuel: number): keyof typeof FUEL_COLORS | 'ordinary' {
  if (fuel <= 0) return 'firebreak';
  return fuel < 1 ? 'thin' : fuel > 1 ? 'heavy' : 'ordinary';
}

/** The land's own lakes are shown only where they matter, which is to a wildfire in metres. */
export function lakesShown({ land, flows }: TerrainWorld): Layer | undefined {
  return flows.some(({ rule }) => rule.medium === 'flame' && rule.timed) ? land.lakes : undefined;
}

/** Returns the layers that it painted. */
export function paintFuel({ pixels }: Canvas, world: TerrainWorld): Layer[] {
  const [{ land }, lakes] = [world, lakesShown(world)];
  lakes?.forEach((cell) => {
    if (land.isLake(cell)) pixels[cell] = LAKE;
  });
  land.fuel?.forEach((cell) => {
    const kind = fuelKindOf(land.fuelAt(cell));
    // Ordinary fuel is the land's own look, so painting it rubs out the rest.
    if (kind === 'ordinary') return;
    pixels[cell] = mixColors(
      pixels[cell],
      PACKED.get(kind) ?? 0,
      kind === 'firebreak' ? 0.92 : 0.6,
    );
  });
  return [lakes, land.fuel].filter((layer) => layer !== undefined);
}
