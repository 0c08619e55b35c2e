import { MapPin } from 'lucide-react';
import type { Tool } from '../../../../kit/labView.ts';
import { distance, nearest } from '../../../../kit/picking.ts';
import type { TerrainAction } from '../../model/actions.ts';
import { hasSource, type SourceSettings } from '../../model/flows/settings.ts';
import { misfit } from '../../model/land/landscape.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { middleOf, placeAt } from '../draw/cells.ts';
import { paintCarriedMark } from '../draw/marks.ts';
import { chosenRule, SOURCE_KIND } from '../options.ts';
import { placeSource } from './sources.ts';

/** A source is put down only on release, or it would light or flood every cell on its way. */
export const sourceTool: Tool<TerrainWorld, TerrainAction> = {
  id: 'source',
  label: 'Place or drag a source',
  icon: MapPin,
  help: 'Click the land to add a source, or drag one to where it should be.',
  options: [SOURCE_KIND],
  handles: (_, { flows }) => flows.filter(hasSource).map(middleOf),
  press(start, context) {
    const { world } = context.run;
    const sources = context.params.flows.filter(hasSource);
    const reach = Math.max(context.reach, Math.SQRT1_2);
    const held = nearest(sources, reach, (source) => distance(middleOf(source), start));
    const pressed = placeAt(world, start);
    if (!held && misfit(pressed, world.land.grid)) return undefined;
    const { color } = held ?? chosenRule(world);
    let place = held ?? pressed;
    let dragged = false;

    function putDown({ id, row, column }: SourceSettings): void {
      // Looked up only now, as an event may have changed the list during the drag.
      const index = context.params.flows.findIndex((flow) => flow.id === id);
      if (index < 0 || (place.row === row && place.column === column)) return;
      const path = `flows.${index}`;
      context.edit({ set: { [`${path}.row`]: place.row, [`${path}.column`]: place.column } });
    }

    return {
      move(to) {
        const under = placeAt(world, to);
        dragged ||= under.row !== pressed.row || under.column !== pressed.column;
        if (dragged && !misfit(under, world.land.grid)) place = under;
      },
      end() {
        if (held) return putDown(held);
        const added = placeSource(context.run.world, place);
        if (added) context.edit(added);
      },
      preview: (canvas, viewport) => paintCarriedMark(canvas, viewport, { place, color }),
    };
  },
};
