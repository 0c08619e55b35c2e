import { clockText } from '../../../../core/text/time.ts';
import { optionValue } from '../../../../kit/options.ts';
import { cssColor } from '../../../../kit/pixels.ts';
import type { Pen, Viewport } from '../../../../kit/viewport.ts';
import { stepSeconds } from '../../model/time.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { sheetFor, write } from '../draw/sheet.ts';
import { FLOOD_MAP } from '../options.ts';
import { FLOOD_MAPS } from './maps.ts';

/** In CSS pixels: the room round the caption, and the size of a class in its key. */
const [MARGIN, CLASS_WIDTH, CLASS_HEIGHT] = [12, 24, 9];

/** A picture or a video has no clock or legend beside it, so there the map carries its own. */
export function paintCaption(
  pen: Pen,
  viewport: Viewport,
  { flood, params, tick }: TerrainWorld,
): void {
  if (!flood || pen.canvas.isConnected) return;
  const sheet = sheetFor(pen, viewport);
  const corner = sheet.at({ x: Math.max(0, viewport.minX), y: Math.max(0, viewport.minY) });
  const [left, top] = [Math.round(corner.x) + MARGIN, Math.round(corner.y) + MARGIN];
  const map = FLOOD_MAPS.get(optionValue(FLOOD_MAP));
  const time = clockText(tick * stepSeconds(params));
  pen.textAlign = 'left';
  write(sheet, map ? `${map.label} (${map.unit}) after ${time}` : time, left, top + 4, 13);
  if (!map) return;
  for (const [at, start] of map.starts.entries()) {
    const x = left + at * CLASS_WIDTH;
    pen.fillStyle = cssColor(map.colors[at]);
    pen.fillRect(x, top + 16, CLASS_WIDTH, CLASS_HEIGHT);
    write(sheet, String(start), x, top + 24 + CLASS_HEIGHT, 9);
  }
}
