// What is known of land that has a place on the globe. Its code and its towns load on demand.
import { useEffect } from 'react';
import { create } from 'zustand';
import { isMissingPart } from '../../../../core/errors.ts';
import { useOption } from '../../../../kit/options.ts';
import type { Point } from '../../../../store/store.ts';
import type { Landscape } from '../../model/land/land.ts';
import type { Box } from '../draw/labels.ts';
import type { Sheet } from '../draw/sheet.ts';
import { TOWNS } from '../options.ts';

export interface Geography {
  /** The latitude and longitude. */
  positionAt(point: Point): string | undefined;
  /** Only where there are any. `taken` is what the names must keep clear of. */
  readonly towns?: {
    readonly credit: string;
    /** The largest first. */
    readonly names: readonly string[];
    paint(this: void, sheet: Sheet, bounds: Box, taken: readonly Box[]): void;
  };
}

const known = new WeakMap<Landscape, Geography>();
const useArrivals = create(() => 0);

/** A corrected cell size leaves each cell where it was. */
const asOpened = (grid: Landscape): Landscape => grid.uncorrected ?? grid;

export function geographyOf(grid: Landscape): Geography | undefined {
  return known.get(asOpened(grid));
}

async function load(grid: Landscape, withTowns: boolean): Promise<void> {
  const { locate, townsOn } = await import('./locate.ts');
  const located = known.get(grid) ?? locate(grid);
  if (!located) return;
  const publish = (geography: Geography): void => {
    known.set(grid, geography);
    useArrivals.setState((count) => count + 1, true);
  };
  if (!known.has(grid)) publish(located);
  if (withTowns && !('towns' in located)) publish({ ...located, towns: await townsOn(grid) });
}

/** Loads the land's geography, and gives its towns while they are to be shown. */
export function useTowns(landscape: Landscape): Geography['towns'] {
  const [grid, shown] = [asOpened(landscape), useOption(TOWNS)];
  useArrivals();
  useEffect(() => {
    if (!grid.corner) return;
    load(grid, shown).catch((error: unknown) => {
      // Offline, the map goes without.
      if (!isMissingPart(error)) throw error;
    });
  }, [grid, shown]);
  return shown ? known.get(grid)?.towns : undefined;
}
