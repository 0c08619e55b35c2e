// A flood in words: for the inspector, the map and a screen reader.
import { rounded } from '../../../../core/text/numbers.ts';
import { timeText } from '../../../../core/text/time.ts';
import { optionValue } from '../../../../kit/options.ts';
import type { Fact } from '../../../../store/store.ts';
import type { Flood } from '../../model/flood/flood.ts';
import { measureFlood } from '../../model/flood/metrics.ts';
import { type Gauge, gaugeName } from '../../model/gauges.ts';
import { FLOOD_DEPTH } from '../../model/handle.ts';
import type { TerrainWorld } from '../../model/world.ts';
import type { Mark } from '../draw/marks.ts';
import { FLOOD_MAP } from '../options.ts';
import { eastward, southward } from './current.ts';
import { GAUGE_COLOR, gaugeReadings, reading } from './gauges.ts';
import { FLOOD_MAPS, type FloodMap } from './maps.ts';

const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];
/** In m/s. Slower water is still. */
const STILL = 0.005;

function currentText(flood: Flood, cell: number): string {
  const speed = flood.speedAt(cell);
  const angle = Math.atan2(
    southward(flood, cell),
    eastward(flood, cell, cell % flood.depth.columns),
  );
  return speed < STILL
    ? 'none'
    : `${reading(speed, 'm/s')} ${COMPASS.at(Math.round((4 * angle) / Math.PI))}`;
}

/** What the flood is doing in a cell, and its records there. Without `inFull`, what the map shows. */
export function floodFacts({ flood }: TerrainWorld, cell: number, inFull: boolean): Fact[] {
  if (!flood) return [];
  const depth = reading(flood.depth.values[cell], 'm');
  const now = [{ label: 'Flood', value: depth === '0 m' ? 'none' : `${depth} deep` }];
  if (flood.peakDepth.values[cell] < FLOOD_DEPTH) return now;
  now.push({ label: 'Current', value: currentText(flood, cell) });
  const factOf = (map: FloodMap): Fact => ({
    label: map.label,
    value: map.text(map.layer(flood)[cell]),
  });
  if (inFull) return [...now, ...[...FLOOD_MAPS.values()].map(factOf)];
  const shown = FLOOD_MAPS.get(optionValue(FLOOD_MAP));
  return shown ? [factOf(shown)] : now;
}

function totalsInWords(flood: Flood): string[] {
  const { floodedArea, waterIn, waterStored, waterOut, waterSoaked, outflow } = measureFlood(flood);
  return [
    `The flood covers ${reading(floodedArea, 'km²')}, and ${reading(outflow, 'm³/s')} is leaving the land.`,
    `Of ${rounded(waterIn)} m³ so far, ${rounded(waterStored)} are on the land, ${rounded(waterOut)} have left it and ${rounded(waterSoaked)} have soaked in.`,
  ];
}

function gaugeInWords(world: TerrainWorld, gauge: Gauge): string {
  const { flow, depth } = gaugeReadings(world, gauge);
  const cell = world.land.cellAt(gauge);
  const { flood } = world;
  const past =
    flood && flood.peakDepth.values[cell] >= FLOOD_DEPTH
      ? `; it was flooded at ${timeText(flood.arrival.values[cell])}, and has been ${reading(flood.peakDepth.values[cell], 'm')} deep`
      : '';
  return `${gaugeName(gauge)} reads ${flow} at a depth of ${depth}${past}.`;
}

export function floodSummary(world: TerrainWorld): string {
  const {
    flood,
    params: { gauges = [] },
  } = world;
  return [
    ...(flood ? totalsInWords(flood) : []),
    ...gauges.map((gauge) => gaugeInWords(world, gauge)),
  ].join(' ');
}

export function gaugeMarks({ params }: TerrainWorld): Mark[] {
  return (params.gauges ?? []).map((gauge) => ({
    place: gauge,
    name: gaugeName(gauge),
    color: GAUGE_COLOR,
    pointed: true,
  }));
}
