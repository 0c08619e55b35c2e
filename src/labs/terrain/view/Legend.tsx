import { type ReactNode, Suspense } from 'react';
import { rounded } from '../../../core/text/numbers.ts';
import type { RunProps } from '../../../kit/labView.ts';
import { LegendItem } from '../../../kit/Legend.tsx';
import { useOption } from '../../../kit/options.ts';
import { lazyPart } from '../../../kit/parts.tsx';
import { useReadout } from '../../../store/frames.ts';
import { isFlood } from '../model/flood/settings.ts';
import type { Flow } from '../model/flows/flow.ts';
import type { TerrainWorld } from '../model/world.ts';
import { LAKE_COLOR, lakesShown } from './draw/fuel.ts';
import { tintsOf } from './draw/ground.ts';
import { DEEP_WATER, rampOf } from './draw/overlays.ts';
import { cssStops, FUEL_COLORS, ROCK_COLOR, SCAR_COLOR, SEA_COLORS } from './colors.ts';
import { contourInterval } from './draw/contours.ts';
import { useTowns } from './geography/index.ts';
import { CONTOURS, FLOOD_MAP } from './options.ts';

const FloodKey = lazyPart(() => import('./flood/FloodKey.tsx'));

function FlowKey({ flow }: { readonly flow: Flow }): ReactNode {
  const { label, medium } = flow.rule;
  if (medium === 'flame') return <LegendItem color={flow.settings.color}>{label}</LegendItem>;
  const [low, high] = medium === 'water' ? ['0', `${DEEP_WATER} m deep`] : ['thin', 'thick'];
  return (
    <LegendItem from={`${label} ${low}`} color={cssStops(rampOf(flow))}>
      {high}
    </LegendItem>
  );
}

export function Legend({ run }: RunProps<TerrainWorld>): ReactNode {
  useReadout();
  const contours = useOption(CONTOURS);
  const { land, flood } = run.world;
  const mapped = useOption(FLOOD_MAP) !== FLOOD_MAP.initial && flood;
  const flows = run.world.flows.filter(({ settings }) => !isFlood(settings));
  const towns = useTowns(land.grid);
  const { lowest, highest, seaDepth, ramp, holes } = tintsOf(land.grid);
  const looks = new Map(flows.map((flow) => [flow.settings.kind + flow.settings.color, flow]));
  return (
    <>
      <Suspense>{flood && <FloodKey run={run} />}</Suspense>
      {!mapped && (
        <LegendItem from={`Land ${rounded(lowest)}`} color={cssStops(ramp)}>
          {rounded(highest)} m
        </LegendItem>
      )}
      {!mapped && seaDepth > 0 && <LegendItem color={SEA_COLORS[1]}>Sea</LegendItem>}
      {[...looks].map(([look, flow]) => (
        <FlowKey key={look} flow={flow} />
      ))}
      {land.rock && <LegendItem color={ROCK_COLOR}>Cooled lava</LegendItem>}
      {lakesShown(run.world) && <LegendItem color={LAKE_COLOR}>Lake</LegendItem>}
      {land.fuel && (
        <>
          <LegendItem color={FUEL_COLORS.firebreak}>Firebreak</LegendItem>
          <LegendItem from="Fuel thin" color={[FUEL_COLORS.thin, FUEL_COLORS.heavy]}>
            heavy
          </LegendItem>
        </>
      )}
      {land.scar && <LegendItem color={SCAR_COLOR}>Scar</LegendItem>}
      {holes && <LegendItem color="transparent">No data</LegendItem>}
      {contours && (
        <LegendItem color="#8a6a48" shape="line">
          Contours every {contourInterval(land)} m
        </LegendItem>
      )}
      {towns && <span>{towns.credit}</span>}
    </>
  );
}
