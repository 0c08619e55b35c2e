import { hasSource } from '../model/flows/settings.ts';
import type { TerrainWorld } from '../model/world.ts';
import type { Mark } from './draw/marks.ts';
import { floodView } from './flood/load.ts';

/** The sources, and then the gauges. */
export function marksOf(world: TerrainWorld): Mark[] {
  const sources = world.flows.flatMap(({ settings, name }) =>
    hasSource(settings) ? [{ place: settings, name, color: settings.color }] : [],
  );
  return [...sources, ...(floodView(world)?.gaugeMarks(world) ?? [])];
}
