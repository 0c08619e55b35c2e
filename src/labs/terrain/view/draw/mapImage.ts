import { PixelImage } from '../../../../kit/pixels.ts';
import type { LiveRun } from '../../../../kit/labView.ts';
import type { Paint } from '../../../../kit/viewport.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { floodLook } from '../flood/load.ts';
import { CellColors } from './cellColors.ts';
import type { FloodLook } from './overlays.ts';

/** From this many CSS pixels a cell, cells are drawn as squares rather than blended. */
const SQUARES_FROM = 9;

/** Paints a run's land and flows, as one image with a pixel for each cell. */
export function mapPainter(run: LiveRun<TerrainWorld>): Paint {
  const image = new PixelImage();
  let colors: CellColors | undefined;
  let revision: number | undefined;
  let shown: FloodLook | undefined;
  return (context, { scale }) => {
    const { grid } = run.world.land;
    if (colors?.landscape !== grid) {
      image.resize(grid.columns, grid.rows);
      colors = new CellColors(grid, true, image.pixels);
      revision = undefined;
    }
    const look = floodLook(run.world);
    const isCurrent = revision === run.revision && look === shown;
    const changed = isCurrent ? undefined : colors.update(run.world, look);
    if (changed) image.flush(changed.column, changed.row, changed.columns, changed.rows);
    [revision, shown] = [run.revision, look];
    context.imageSmoothingEnabled = scale < SQUARES_FROM;
    context.drawImage(image.canvas, 0, 0);
  };
}
