import { type ReactNode, useEffect, useRef } from 'react';
import type { Grid } from '../../../../elevation/grid.ts';
import { pictureOf } from '../../../../elevation/preview.ts';

const SEA = [96, 150, 196, 255];

function imageOf(grid: Grid): ImageData {
  const { rows, columns, heights, seaLevel = -Infinity } = grid;
  const surface = heights.map((height) => Math.max(height, seaLevel));
  const { width, height, pixels } = pictureOf({ ...grid, heights: surface });
  for (let pixel = 0; pixel < width * height; pixel++) {
    const row = Math.floor(((Math.floor(pixel / width) + 0.5) * rows) / height);
    const column = Math.floor((((pixel % width) + 0.5) * columns) / width);
    if (heights[row * columns + column] < seaLevel) pixels.set(SEA, pixel * 4);
  }
  return new ImageData(pixels, width, height);
}

/** A small shaded map, with its sea in blue. */
export function Relief({ grid }: { readonly grid: Grid }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const picture = imageOf(grid);
    if (!ref.current) return;
    Object.assign(ref.current, { width: picture.width, height: picture.height });
    ref.current.getContext('2d')?.putImageData(picture, 0, 0);
  }, [grid]);
  return <canvas ref={ref} aria-hidden />;
}
