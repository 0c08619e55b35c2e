// Gauges stand on the map and measure the water that passes them. They change nothing.
import * as z from 'zod';
import type { Metric, Metrics } from '../../../core/lab.ts';
import { customField, textField, withEntryNames } from '../../../core/params/fields.ts';
import { withIds } from '../../../core/params/ids.ts';
import type { Flood } from './flood/flood.ts';
import { WAYS } from './flood/sides.ts';
import { sourceFields } from './flows/settings.ts';
import { FLOOD_DEPTH } from './handle.ts';
import type { Place } from './land/land.ts';
import type { Layer } from './land/layer.ts';

export const MAX_GAUGES = 8;
export const GAUGE_IDS = Array.from({ length: MAX_GAUGES }, (_, index) => index + 1);

const gauge = z.strictObject({
  name: textField({ label: 'Name', help: "The gauge's name on the map." }).optional(),
  ...sourceFields,
  /** The number in its metrics' names, which it keeps while others come and go. Filled in where it is left out. */
  id: z.int().min(1).max(MAX_GAUGES).optional(),
});
export type Gauge = z.output<typeof gauge>;

export function gaugeName({ name, id }: Gauge): string {
  return name || `Gauge ${id}`;
}

export const gaugeList = customField(
  { label: 'Gauges', help: 'Places where the depth and the flow of a flood are measured.' },
  withEntryNames(z.array(gauge), (gauges, index) => gaugeName(gauges[index]))
    .max(MAX_GAUGES)
    .overwrite(withIds),
).optional();

export function gaugeMetrics(id = 0, name = `Gauge ${id}`): [flow: Metric, depth: Metric] {
  return [
    { name: `gauge${id}Flow`, label: `${name}: flow`, unit: 'm³/s', charted: true },
    { name: `gauge${id}Depth`, label: `${name}: depth`, unit: 'm' },
  ];
}

/** A metric's label with its gauge's own name, if it is a gauge's. */
export function gaugeLabel(metric: string, gauges: readonly Gauge[] = []): string | undefined {
  return gauges
    .flatMap((each) => gaugeMetrics(each.id, gaugeName(each)))
    .find(({ name }) => name === metric)?.label;
}

/**
 * The m³/s that leave a gauge's row or column one way, over the whole width of the stream: that is
 * as far to each side as the cells are flooded and their water goes the same way.
 */
function flowAcross(flood: Flood, { row, column }: Place, down: number, across: number): number {
  const { rows, columns, values } = flood.depth;
  const { width, height } = flood.bed.cell;
  const [place, count, stride] = down ? [column, columns, 1] : [row, rows, columns];
  const outlets = flood.outlets.filter((each) => each.down === down && each.across === across);
  function flowFrom(cell: number): number {
    const inland = flood.fluxFrom(cell, down, across) * (down ? width : height);
    const outlet = inland === 0 && outlets.find((each) => each.cell === cell);
    return outlet ? flood.outflowAt(outlet) : inland;
  }
  const start = row * columns + column;
  let total = Math.max(0, flowFrom(start));
  for (const way of values[start] >= FLOOD_DEPTH ? [-1, 1] : []) {
    for (let at = place + way; at >= 0 && at < count; at += way) {
      const cell = start + (at - place) * stride;
      const flow = values[cell] >= FLOOD_DEPTH ? flowFrom(cell) : 0;
      if (flow <= 0) break;
      total += flow;
    }
  }
  return total;
}

/** In m³/s: the flood's flow past a place, whichever way it goes. */
export function flowPast(flood: Flood, place: Place): number {
  return Math.max(...WAYS.map(([down, across]) => flowAcross(flood, place, down, across)));
}

/** In metres, of all these waters together. */
export function depthAt(waters: readonly Layer[], { row, column }: Place): number {
  return waters.reduce((sum, { values, columns }) => sum + values[row * columns + column], 0);
}

/** 0 for a gauge that is not there, and for a flow without a flood. */
export function readGauges(
  gauges: readonly Gauge[],
  waters: readonly Layer[],
  flood: Flood | undefined,
): Metrics {
  return Object.fromEntries(
    GAUGE_IDS.flatMap((id) => {
      const [flow, depth] = gaugeMetrics(id);
      const place = gauges.find((each) => each.id === id);
      return [
        [flow.name, place && flood ? flowPast(flood, place) : 0],
        [depth.name, place ? depthAt(waters, place) : 0],
      ];
    }),
  );
}
