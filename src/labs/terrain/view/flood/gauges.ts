import { rounded } from '../../../../core/text/numbers.ts';
import { distance, nearest } from '../../../../kit/picking.ts';
import type { Point, Subject } from '../../../../store/store.ts';
import { depthAt, flowPast, type Gauge, gaugeName } from '../../model/gauges.ts';
import { layersOf, type TerrainWorld } from '../../model/world.ts';
import { middleOf } from '../draw/cells.ts';

/** Gauges have a mark of their own shape, so they need no colour each. */
export const GAUGE_COLOR = '#ffd23f';

/** The view option that holds the id of the gauge that was last placed or pressed. */
export const CHOSEN_GAUGE = 'chosenGauge';

/** A reading. Less than a thousandth is none. */
export function reading(value: number, unit: string): string {
  return `${rounded(Number(value.toFixed(3)))} ${unit}`;
}

export function gaugeReadings(world: TerrainWorld, gauge: Gauge): { flow: string; depth: string } {
  return {
    flow: reading(world.flood ? flowPast(world.flood, gauge) : 0, 'm³/s'),
    depth: reading(depthAt(layersOf(world, 'water'), gauge), 'm'),
  };
}

/** `reach` is in cells. A gauge's own cell is always within it. */
export function gaugeNear(
  gauges: readonly Gauge[] = [],
  point: Point,
  reach: number,
): Gauge | undefined {
  return nearest(gauges, Math.max(reach, Math.SQRT1_2), (gauge) =>
    distance(middleOf(gauge), point),
  );
}

/** The gauge at a point, for the inspector. `factsAt` tells of the cell that it stands on. */
export function gaugeSubject(
  world: TerrainWorld,
  point: Point,
  reach: number,
  factsAt: (world: TerrainWorld, gauge: Gauge) => ReturnType<Subject['facts']>,
): Subject<TerrainWorld> | undefined {
  const picked = gaugeNear(world.params.gauges, point, reach);
  const find = ({ params }: TerrainWorld): Gauge | undefined =>
    params.gauges?.find(({ id }) => id === picked?.id);
  return (
    picked && {
      title: gaugeName(picked),
      moves: false,
      locate(now) {
        const gauge = find(now);
        return gauge && middleOf(gauge);
      },
      facts(now) {
        const gauge = find(now);
        return gauge
          ? [{ label: 'Flow', value: gaugeReadings(now, gauge).flow }, ...factsAt(now, gauge)]
          : [];
      },
    }
  );
}
