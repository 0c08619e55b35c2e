import { floodFields, overruled } from '../flood/settings.ts';
import { defineRule } from '../handle.ts';

/** Water in real units. How it moves between cells is in `flood/solver.ts`. */
export const flood = defineRule({
  setup({ flood: water, settings }) {
    water?.pourEverywhere(settings.initialDepth);
  },

  beforeStep({ flood: water, holdsFlood, secondsPerStep }) {
    // All floods are one body of water, which moves on the first one's turn.
    if (!water || !holdsFlood) return;
    for (const seconds of water.subSteps(secondsPerStep)) {
      water.accelerate(seconds);
      water.drainOffLand(seconds);
      water.pourRivers(seconds);
      water.flow(seconds);
    }
  },

  trouble(flow) {
    const { flood: water, settings } = flow;
    const lost = water && overruled(settings, water.ground);
    if (lost)
      return `shares its ground with an earlier flood, so its ${lost} is ${water.ground[lost]}`;
    return settings.inflow > 0 && flow.source.inSea ? 'has its source in the sea' : undefined;
  },
  needsCellSize: true,
  timed: true,

  kind: 'flood',
  label: 'Flood',
  help: 'Rain and rivers in real units, moved by the shallow-water equations.',
  medium: 'water',
  color: '#1668c9',
  metrics: [
    'outflow',
    'floodedArea',
    'deepest',
    'waterIn',
    'waterStored',
    'waterOut',
    'waterSoaked',
  ],
  fields: floodFields,
});
