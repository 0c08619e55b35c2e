import type { Settings } from '../../../../core/params/paths.ts';
import { withFreshId } from '../../../../kit/freshIds.ts';
import { groundOf, isFlood } from '../../model/flood/settings.ts';
import { flowId } from '../../model/flows/settings.ts';
import type { TerrainParams } from '../../model/params.ts';

/** Gives a flow the id under which it joins the list. */
export function asNewFlow(flow: object): object {
  return withFreshId('flows', flow, flowId);
}

/** What the page adds under each name. */
const FEEDS = { Storm: { rain: 50 }, River: { inflow: 200 }, Lake: {} };

/** The first of "River", "River 2" and so on that no flow has. */
function freeName({ flows }: TerrainParams, stem: string): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    if (flows.every((flow) => flow.name !== name)) return name;
  }
}

/**
 * A new entry of `flows`. It copies the floods' shared settings, so that they stay if the other
 * floods are removed.
 */
export function newFlood(params: TerrainParams, feed: keyof typeof FEEDS, more?: Settings): object {
  const floods = params.flows.filter(isFlood);
  const ground = floods.length > 0 && groundOf(floods);
  const flow = { kind: 'flood', name: freeName(params, feed), ...FEEDS[feed], ...ground, ...more };
  return asNewFlow(flow);
}
