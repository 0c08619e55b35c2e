// Most land has no flood, so what draws and describes one is fetched when the first is shown.
import { isMissingPart } from '../../../../core/errors.ts';
import { optionValue } from '../../../../kit/options.ts';
import { repaint, useFrames } from '../../../../store/frames.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { FloodLook } from '../draw/overlays.ts';
import { FLOOD_MAP } from '../options.ts';
import type * as FloodView from './index.ts';

let loaded: typeof FloodView | undefined;
let loading: Promise<void> | undefined;

/** If it cannot be fetched, a flood is drawn as any other water, and its legend says what is missing. */
export function loadFloodView(): Promise<void> {
  return (loading ??= import('./index.ts').then(
    (view) => {
      loaded = view;
      repaint();
      useFrames.setState(({ readout }) => ({ readout: readout + 1 }));
    },
    (error: unknown) => {
      if (!isMissingPart(error)) throw error;
    },
  ));
}

export function needsFloodView({ flood, params }: TerrainWorld): boolean {
  return Boolean(flood ?? params.gauges?.length);
}

/** Undefined for a world with no flood and no gauge, and until the code has arrived. */
export function floodView(world: TerrainWorld): typeof FloodView | undefined {
  if (!needsFloodView(world)) return undefined;
  void loadFloodView();
  return loaded;
}

export function floodLook(world: TerrainWorld): FloodLook | undefined {
  return world.flood && floodView(world)?.lookOf(optionValue(FLOOD_MAP));
}
