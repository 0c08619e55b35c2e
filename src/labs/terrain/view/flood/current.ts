import type { Flood } from '../../model/flood/flood.ts';

/** In m²/s: the mean of what passes a cell's two opposite sides, toward the east. */
export function eastward({ east }: Flood, cell: number, column: number): number {
  return (east.values[cell] + east.values[column > 0 ? cell - 1 : cell]) / 2;
}

export function southward({ south }: Flood, cell: number): number {
  return (
    (south.values[cell] + south.values[cell >= south.columns ? cell - south.columns : cell]) / 2
  );
}
