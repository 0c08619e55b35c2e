import { PixelImage } from '../../../../kit/pixels.ts';
import type { LiveRun } from '../../../../kit/labView.ts';
import type { Paint } from '../../../../kit/viewport.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { CellColors } from './cellColors.ts';

/** From this many CSS pixels a cell, cells are drawn as squares rather than blended. */
const SQUARES_FROM = 9;

/** Paints a run's land and flows, as one image with a pixel for each cell. */
export function mapPainter(run: LiveRun<TerrainWorld>): Paint {
  const image = new PixelImage();
  let colors: CellColors | undefined;
  let revision: number | undefined;
  return (context, { scale }) => {
    const { grid } = run.world.land;
    if (colors?.landscape !== grid) {
      image.resize(grid.columns, grid.rows);
      colors = new CellColors(grid, true, image.pixels);
      revision = undefined;
    }
    const changed = revision === run.revision ? undefined : colors.update(run.world);
    if (changed) image.flush(changed.column, changed.row, changed.columns, changed.rows);
    revision = run.revision;
    context.imageSmoothingEnabled = scale < SQUARES_FROM;
    context.drawImage(image.canvas, 0, 0);
  };
}
