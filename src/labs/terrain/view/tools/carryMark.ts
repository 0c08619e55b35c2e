import type { Stroke } from '../../../../kit/labView.ts';
import type { Point } from '../../../../store/store.ts';
import type { Place } from '../../model/land/land.ts';
import { misfit } from '../../model/land/landscape.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { placeAt } from '../draw/cells.ts';
import { paintCarriedMark } from '../draw/marks.ts';

interface Carrying {
  /** The mark that was pressed. Without one, a new mark starts under the pointer. */
  readonly held?: Place;
  readonly look: { readonly color: string; readonly pointed?: boolean };
  /** Where the mark goes when the pointer is over a cell. By default, to that cell. */
  readonly snap?: (place: Place) => Place;
  readonly putDown: (place: Place) => void;
}

/** Drags the mark of a source or a gauge, which keeps to cells that have a height. */
export function carryMark(
  world: TerrainWorld,
  start: Point,
  { held, look, snap = (place) => place, putDown }: Carrying,
): Stroke | undefined {
  const pressed = placeAt(world, start);
  if (!held && misfit(pressed, world.land.grid)) return undefined;
  let place = held ?? snap(pressed);
  let dragged = false;
  return {
    move(to) {
      const under = placeAt(world, to);
      dragged ||= under.row !== pressed.row || under.column !== pressed.column;
      if (dragged && !misfit(under, world.land.grid)) place = snap(under);
    },
    end: () => putDown(place),
    preview: (pen, viewport) => paintCarriedMark(pen, viewport, { place, ...look }),
  };
}
