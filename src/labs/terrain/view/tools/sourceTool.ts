import { MapPin } from 'lucide-react';
import type { Tool } from '../../../../kit/labView.ts';
import { distance, nearest } from '../../../../kit/picking.ts';
import type { TerrainAction } from '../../model/actions.ts';
import { hasSource, type SourceSettings } from '../../model/flows/settings.ts';
import type { Place } from '../../model/land/land.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { middleOf } from '../draw/cells.ts';
import { chosenRule, SOURCE_KIND } from '../options.ts';
import { carryMark } from './carryMark.ts';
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
    const { color } = held ?? chosenRule(world);
    function add(place: Place): void {
      const added = placeSource(context.run.world, place);
      if (added) context.edit(added);
    }
    function move({ id, row, column }: SourceSettings, place: Place): void {
      // Looked up only now, as an event may have changed the list during the drag.
      const index = context.params.flows.findIndex((flow) => flow.id === id);
      if (index < 0 || (place.row === row && place.column === column)) return;
      const path = `flows.${index}`;
      context.edit({ set: { [`${path}.row`]: place.row, [`${path}.column`]: place.column } });
    }
    return carryMark(world, start, {
      held,
      look: { color },
      putDown: (place) => (held ? move(held, place) : add(place)),
    });
  },
};
