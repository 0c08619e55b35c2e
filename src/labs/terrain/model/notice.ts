import { type AnyFlow, flowNames, hasSource } from './rules/index.ts';
import { Wildfire } from './rules/wildfire.ts';
import { layersOf, type TerrainWorld } from './world.ts';

/** Any more are only counted, so that the words do not hide the map. */
const MOST_TOLD = 2;

/** Why nothing comes of a flow's source, as the rest of a sentence that starts with its name. */
function troubleWith(world: TerrainWorld, flow: AnyFlow): string | undefined {
  if (flow instanceof Wildfire) return flow.whyUnlit(layersOf(world, 'water'));
  if (!hasSource(flow.settings)) return undefined;
  const { row, column } = flow.settings;
  const { rows, columns } = world.land.grid;
  const inner = row > 0 && row < rows - 1 && column > 0 && column < columns - 1;
  return inner ? undefined : 'cannot spread: its source is on the border of the map';
}

export function notice(world: TerrainWorld): string | undefined {
  const names = flowNames(world.params.flows);
  const sentences = world.flows.flatMap((flow, index) => {
    const trouble = troubleWith(world, flow);
    return trouble ? [`${names[index]} ${trouble}.`] : [];
  });
  const untold = sentences.splice(MOST_TOLD).length;
  if (untold > 0) sentences.push(`Nothing comes of ${untold} more.`);
  return sentences.join(' ') || undefined;
}
