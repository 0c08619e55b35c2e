// What the preview shows round a site.
import { boxOf, frameOf, middleOf, sharesIn, type Site } from '../../../../places/site.ts';

/** As many as the preview has pixels. */
const VIEW_CELLS = 240;

/** From west to east, in kilometres. */
export function extentOf(site: Site): number {
  const { columns, ground } = frameOf(site);
  return Number(((columns * ground.width) / 1000).toPrecision(3));
}

export function viewRound(site: Site): Site {
  const { latitude, longitude } = middleOf(site);
  return { latitude, longitude, extent: 2 * extentOf(site), cells: VIEW_CELLS };
}

/** The same view while it holds the site well, since another must fetch its relief again. */
export function viewFor(site: Site, view: Site): Site {
  const { x, y } = sharesIn(boxOf(frameOf(view)), middleOf(site));
  const half = extentOf(site) / extentOf(view) / 2;
  const holds = half > 0.1 && Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) + half <= 0.5;
  return holds ? view : viewRound(site);
}
