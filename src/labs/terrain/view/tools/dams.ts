import type { Line } from '../../model/actions.ts';
import type { Land } from '../../model/land/land.ts';
import { type Cell, lengthOf } from './brushes.ts';

/** How many ways across a valley are tried. */
const BEARINGS = 24;

export function heightAt(land: Land, [row, column]: Cell): number {
  const { rows, columns } = land.grid;
  const inside = row >= 0 && row < rows && column >= 0 && column < columns;
  return inside ? land.heights[row * columns + column] : NaN;
}

/** The first cell on a bearing that stands as high as the crest, unless the land ends before it. */
function bankToward(
  land: Land,
  [row, column]: Cell,
  angle: number,
  crest: number,
): Cell | undefined {
  for (let far = 1; ; far++) {
    const cell: Cell = [
      Math.round(row + far * Math.sin(angle)),
      Math.round(column + far * Math.cos(angle)),
    ];
    const height = heightAt(land, cell);
    if (!(height < crest)) return height >= crest ? cell : undefined;
  }
}

/** The shortest line through a cell between two banks that are as high as the crest. */
export function narrowestCrossing(land: Land, floor: Cell, crest: number): Line | undefined {
  const crossings = Array.from({ length: BEARINGS }, (_, at): Line[] => {
    const angle = (Math.PI * at) / BEARINGS;
    const [from, to] = [angle, angle + Math.PI].map((way) => bankToward(land, floor, way, crest));
    return from && to ? [[from, to]] : [];
  });
  return crossings
    .flat()
    .toSorted((a, b) => lengthOf(a) - lengthOf(b))
    .at(0);
}
