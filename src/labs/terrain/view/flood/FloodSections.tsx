import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../kit/Button.tsx';
import type { PanelProps } from '../../../../kit/labView.ts';
import { ListEditor } from '../../../../kit/ListEditor.tsx';
import { Param } from '../../../../kit/Param.tsx';
import { Section } from '../../../../kit/Section.tsx';
import { edit } from '../../../../store/revisions.ts';
import { GROUND_SETTINGS, groundOf, isFlood } from '../../model/flood/settings.ts';
import { type Gauge, gaugeName } from '../../model/gauges.ts';
import type { Place } from '../../model/land/land.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { SourceControls } from '../panel/FlowControls.tsx';
import { freePlace } from '../tools/sources.ts';
import { addGauge } from './gaugeEdits.ts';
import { GAUGE_COLOR } from './gauges.ts';

/** Each shared setting is shown once, from the flood whose value holds, and is set in them all. */
function GroundControls({ params: { flows } }: PanelProps<TerrainWorld>): ReactNode {
  const ground = groundOf(flows.filter(isFlood));
  const places = flows.flatMap((flow, index) => (isFlood(flow) ? [index] : []));
  return GROUND_SETTINGS.map((name) => (
    <Param
      key={name}
      path={`flows.${flows.findIndex((flow) => isFlood(flow) && flow[name] === ground[name])}.${name}`}
      alongWith={(value) => Object.fromEntries(places.map((at) => [`flows.${at}.${name}`, value]))}
    />
  ));
}

/** Where the most water is passing, clear of the other gauges; or, on dry land, near the middle. */
function busiestPlace(world: TerrainWorld): Place {
  const { flood, params } = world;
  const apart = world.land.grid.columns / 10;
  let [best, most] = [freePlace(world), 0];
  flood?.depth.forEach((cell, row, column) => {
    const flux = flood.speedAt(cell) * flood.depth.values[cell];
    const isNear = (gauge: Gauge): boolean =>
      Math.hypot(gauge.row - row, gauge.column - column) < apart;
    if (flux > most && !params.gauges?.some(isNear)) [best, most] = [{ row, column }, flux];
  });
  return best;
}

function GaugeList({ run, params }: PanelProps<TerrainWorld>): ReactNode {
  const add = (): void => addGauge(params, busiestPlace(run.world), (set) => edit({ set }));
  return (
    <Section
      title="Gauges"
      actions={
        <Button icon={Plus} variant="quiet" aria-label="Add gauge" onClick={add}>
          Gauge
        </Button>
      }
    >
      {params.gauges?.length ? (
        <ListEditor<Gauge>
          path="gauges"
          entries={params.gauges}
          describe={(gauge) => ({
            title: gaugeName(gauge),
            detail: `at ${gauge.row}, ${gauge.column}`,
            color: GAUGE_COLOR,
          })}
          kinds={[]}
          isUnique={() => true}
          body={(gauge, path) => (
            <>
              <Param path={`${path}.name`} />
              <SourceControls path={path} place={gauge} size={run.world.land.grid} />
            </>
          )}
        />
      ) : (
        <p className="hint">A gauge charts the depth and the flow of the water that passes it.</p>
      )}
    </Section>
  );
}

export default function FloodSections(props: PanelProps<TerrainWorld>): ReactNode {
  return (
    <>
      {props.params.flows.some(isFlood) && (
        <Section title="Flood">
          <GroundControls {...props} />
        </Section>
      )}
      <GaugeList {...props} />
    </>
  );
}
