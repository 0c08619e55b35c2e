import type { Stroke } from '../../../../kit/labView.ts';
import { CHART_OPTION } from '../../../../kit/options.ts';
import { setOption } from '../../../../store/looking.ts';
import { notifyRefusal } from '../../../../store/notices.ts';
import type { Settings } from '../../../../core/params/paths.ts';
import { activeSlot, type Point } from '../../../../store/store.ts';
import { GAUGE_IDS, gaugeMetrics, MAX_GAUGES } from '../../model/gauges.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import type { Place } from '../../model/land/land.ts';
import { misfit } from '../../model/land/landscape.ts';
import type { TerrainParams } from '../../model/params.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { TerrainContext } from '../tools/brushes.ts';
import { carryMark } from '../tools/carryMark.ts';
import { CHOSEN_GAUGE, GAUGE_COLOR, gaugeNear } from './gauges.ts';

/** The gauge that the tool's controls then act on, and whose hydrograph is charted. */
function choose(id: number): void {
  setOption(CHOSEN_GAUGE, id);
  // One pane's overview has every gauge's line already.
  const { params, options } = activeSlot();
  if (params.length > 1 || options[CHART_OPTION]) setOption(CHART_OPTION, gaugeMetrics(id)[0].name);
}

/** Adds a gauge through `edit`, under a number that no pane is using. */
export function addGauge(
  { gauges }: TerrainParams,
  place: Place,
  edit: (set: Settings) => boolean,
): void {
  const { session, params } = activeSlot();
  const inUse = new Set(params.flatMap((each) => session.lab.metricsInUse?.(each) ?? []));
  const id = GAUGE_IDS.find((each) => !inUse.has(gaugeMetrics(each)[1].name));
  if (id === undefined)
    return notifyRefusal(`The limit is ${MAX_GAUGES} gauges. Move one, or remove one.`);
  const gauge = { ...place, id };
  if (edit(gauges ? { 'gauges.-': gauge } : { gauges: [gauge] })) choose(id);
}

/**
 * A stream can be too narrow to hit. So a press on dry ground goes to the deepest flooded cell
 * within `reach` cells.
 */
function ontoStream({ flood, land }: TerrainWorld, place: Place, reach: number): Place {
  const peakAt = (each: Place): number =>
    misfit(each, land.grid) ? 0 : (flood?.peakDepth.values[land.cellAt(each)] ?? 0);
  if (peakAt(place) >= FLOOD_DEPTH) return place;
  let [best, deepest] = [place, FLOOD_DEPTH];
  for (let row = Math.max(0, place.row - reach); row <= place.row + reach; row++) {
    for (let column = Math.max(0, place.column - reach); column <= place.column + reach; column++) {
      const peak = peakAt({ row, column });
      if (peak > deepest) [best, deepest] = [{ row, column }, peak];
    }
  }
  return best;
}

export function pressGauge(start: Point, context: TerrainContext): Stroke | undefined {
  const { world } = context.run;
  const held = gaugeNear(context.params.gauges, start, context.reach);
  return carryMark(world, start, {
    held,
    look: { color: GAUGE_COLOR, pointed: true },
    snap: (place) => ontoStream(world, place, Math.floor(context.reach / 3)),
    putDown(place) {
      if (!held) return addGauge(context.params, place, (set) => context.edit({ set }));
      // Looked up only now, as an event may have changed the list during the drag.
      const index = context.params.gauges?.findIndex(({ id }) => id === held.id) ?? -1;
      if (index < 0) return;
      const path = `gauges.${index}`;
      if (place !== held)
        context.edit({ set: { [`${path}.row`]: place.row, [`${path}.column`]: place.column } });
      choose(held.id ?? 0);
    },
  });
}
