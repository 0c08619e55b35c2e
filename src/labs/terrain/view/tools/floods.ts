import type { Settings } from '../../../../core/params/paths.ts';
import { withFreshId } from '../../../../kit/freshIds.ts';
import { groundOf, isFlood } from '../../model/flood/settings.ts';
import { flowId } from '../../model/flows/settings.ts';
import type { TerrainParams } from '../../model/params.ts';

/** What the page adds under each name. */
const FEEDS = { Storm: { rain: 50 }, River: { inflow: 200 }, Lake: {} };

/** The first of "River", "River 2" and so on that no flow has. */
function freeName({ flows }: TerrainParams, stem: string): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    if (flows.every((flow) => flow.name !== name)) return name;
  }
}

/** A new entry of `flows`. It repeats the floods' shared settings, which then outlast the others. */
export function newFlood(params: TerrainParams, feed: keyof typeof FEEDS, more?: Settings): object {
  const floods = params.flows.filter(isFlood);
  const ground = floods.length > 0 && groundOf(floods);
  const flow = { kind: 'flood', name: freeName(params, feed), ...FEEDS[feed], ...ground, ...more };
  return withFreshId('flows', flow, flowId);
}
