import { fillDiscs } from '../../../../kit/shapes.ts';
import type { TownOnGrid } from '../../../../places/onGrid.ts';
import type { Point } from '../../../../store/store.ts';
import { type Box, boxAround, isInside, overlap } from '../draw/labels.ts';
import { fontOf, INK, PAPER, write } from '../draw/sheet.ts';
import type { Geography } from './index.ts';

/** In CSS pixels, as is everything here. */
const DOT_RADIUS = 3.5;
/** From a dot to its name, and kept clear round a name. */
const GAP = 3;
const AREA_FOR_A_NAME = 12_000;
const FEWEST_NAMES = 4;
/** Towns in view that are tried for each name that there is room for. */
const TRIES = 8;

export interface TownLabel {
  readonly town: TownOnGrid;
  readonly dot: Point;
  readonly box: Box;
}

function textSizeOf({ population }: TownOnGrid): number {
  return population >= 100_000 ? 14 : population >= 10_000 ? 12 : 11;
}

function widened({ left, top, right, bottom }: Box): Box {
  return { left: left - GAP, top: top - GAP, right: right + GAP, bottom: bottom + GAP };
}

/** Names the largest towns in view that fit, so that zooming in brings out smaller ones. */
export function placeTowns(
  towns: readonly TownOnGrid[],
  sheet: { at(point: Point): Point; widthOf(town: TownOnGrid): number },
  bounds: Box,
  others: readonly Box[],
): TownLabel[] {
  const area = (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
  const most = Math.max(FEWEST_NAMES, area / AREA_FOR_A_NAME);
  const taken = [...others];
  const isFree = (box: Box): boolean => !taken.some((other) => overlap(box, other));
  const labels: TownLabel[] = [];
  let tried = 0;
  for (const town of towns) {
    const dot = sheet.at(town);
    const { x, y } = dot;
    const dotBox = boxAround(x - DOT_RADIUS, 2 * DOT_RADIUS, y, 2 * DOT_RADIUS);
    if (!isInside(dotBox, bounds)) continue;
    if (labels.length >= most || ++tried > most * TRIES) break;
    // A source or a gauge is often put on the town itself, whose name then goes beside that mark.
    if (taken.slice(others.length).some((other) => overlap(dotBox, other))) continue;
    const [width, height] = [sheet.widthOf(town), textSizeOf(town) + 2];
    const reach = (isFree(dotBox) ? 1 : 4) * DOT_RADIUS + GAP;
    const box = [
      boxAround(x + reach, width, y, height),
      boxAround(x - reach - width, width, y, height),
      boxAround(x - width / 2, width, y - reach - height / 2, height),
      boxAround(x - width / 2, width, y + reach + height / 2, height),
    ].find((choice) => isInside(choice, bounds) && isFree(choice));
    if (!box) continue;
    taken.push(widened(dotBox), widened(box));
    labels.push({ town, dot, box });
  }
  return labels;
}

export function townPainter(
  towns: readonly TownOnGrid[],
): NonNullable<Geography['towns']>['paint'] {
  return (sheet, bounds, taken) => {
    const { context } = sheet;
    function widthOf(town: TownOnGrid): number {
      context.font = fontOf(textSizeOf(town));
      return context.measureText(town.name).width;
    }
    context.textAlign = 'left';
    for (const { town, dot, box } of placeTowns(towns, { ...sheet, widthOf }, bounds, taken)) {
      if (!taken.some((other) => overlap(boxAround(dot.x, 0, dot.y, 0), other))) {
        fillDiscs(context, dot, [DOT_RADIUS, PAPER], [DOT_RADIUS - 1.2, INK]);
      }
      const look = { fill: INK, halo: `${PAPER}d0` };
      write(sheet, town.name, box.left, (box.top + box.bottom) / 2, textSizeOf(town), look);
    }
  };
}
