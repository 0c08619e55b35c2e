import './flood.css';
import type { ReactNode } from 'react';
import { Select } from '../../../../kit/inputs.tsx';
import type { RunProps } from '../../../../kit/labView.ts';
import { LegendItem } from '../../../../kit/Legend.tsx';
import { useOption } from '../../../../kit/options.ts';
import { cssColor } from '../../../../kit/pixels.ts';
import { setOption } from '../../../../store/looking.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { cssStops } from '../colors.ts';
import { FLOOD_MAP } from '../options.ts';
import { GAUGE_COLOR } from './gauges.ts';
import { BUILT_COLOR } from './looks.ts';
import { FLOOD_MAPS, type FloodMap } from './maps.ts';
import { DEEP_FLOOD, floodRamp, FOAM_COLOR } from './water.ts';

const CHOICES = [
  { value: FLOOD_MAP.initial, label: 'Water now' },
  ...[...FLOOD_MAPS].map(([value, { label }]) => ({ value, label })),
];

function Classes({ map: { label, unit, starts, colors } }: { readonly map: FloodMap }): ReactNode {
  const name = `${label}, in classes that start at ${starts.join(', ')} ${unit}`;
  return (
    <span className="map-classes" role="img" aria-label={name}>
      {starts.map((start, at) => (
        <span key={start} style={{ borderColor: cssColor(colors[at]) }}>
          {start}
        </span>
      ))}
      <span>{unit}</span>
    </span>
  );
}

/** The flood's part of the legend, where its map is also chosen. */
export default function FloodKey({ run: { world } }: RunProps<TerrainWorld>): ReactNode {
  const choice = useOption(FLOOD_MAP);
  const map = FLOOD_MAPS.get(choice);
  return (
    <>
      <Select
        label={FLOOD_MAP.label}
        value={choice}
        choices={CHOICES}
        onChange={(next) => setOption(FLOOD_MAP.id, next)}
      />
      {map ? (
        <Classes map={map} />
      ) : (
        <>
          <LegendItem from="0" color={cssStops(floodRamp(world))}>
            {DEEP_FLOOD} m deep
          </LegendItem>
          <LegendItem color={FOAM_COLOR}>Fast</LegendItem>
        </>
      )}
      {world.land.sculpted && <LegendItem color={BUILT_COLOR}>Built</LegendItem>}
      {Boolean(world.params.gauges?.length) && (
        <LegendItem color={GAUGE_COLOR} shape="triangle">
          Gauge
        </LegendItem>
      )}
    </>
  );
}
