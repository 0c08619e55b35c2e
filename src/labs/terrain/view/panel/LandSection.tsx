import { Flame, MapPin, Mountain } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../../core/text/numbers.ts';
import { Button } from '../../../../kit/Button.tsx';
import { lazyDialog } from '../../../../kit/dialogs.tsx';
import type { PanelProps, RunProps } from '../../../../kit/labView.ts';
import { Param } from '../../../../kit/Param.tsx';
import { Section } from '../../../../kit/Section.tsx';
import { disasterOn } from '../../../../places/disaster.ts';
import { edit } from '../../../../store/revisions.ts';
import { DEFAULT_LAND } from '../../model/params.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { asNewFlow } from '../tools/newFlows.ts';
import { LandFacts, withoutCorrections } from './LandFacts.tsx';
import { rescaledSources } from '../tools/sources.ts';
import { landName } from '../inspect.ts';

const placeDialog = lazyDialog<RunProps<TerrainWorld>>(() => import('../places/PlaceDialog.tsx'));

function LandControls({ run, params }: PanelProps<TerrainWorld>): ReactNode {
  const { elevation } = params;
  const facts = <LandFacts landscape={run.world.land.grid} params={params} />;
  const { rows, columns } = run.world.land.grid;
  const size = { rows, columns };
  if ('generator' in elevation) {
    return (
      <>
        <Param path="elevation.generator" />
        {(['rows', 'columns'] as const).map((side) => (
          <Param
            key={side}
            path={`elevation.${side}`}
            alongWith={(count) => rescaledSources(params, size, { ...size, [side]: Number(count) })}
          />
        ))}
        <Param path="elevation.roughness" />
        <Param path="elevation.seed" />
        {facts}
      </>
    );
  }
  const generate = (): boolean =>
    edit({
      set: {
        elevation: DEFAULT_LAND,
        ...withoutCorrections(params),
        ...rescaledSources(params, size, DEFAULT_LAND),
      },
    });
  return (
    <>
      <p>
        {landName(elevation)}{' '}
        <span className="muted">
          {withCommas(rows)} × {withCommas(columns)} cells
        </span>
      </p>
      {facts}
      <Button icon={Mountain} title="Changing the land restarts the run" onClick={generate}>
        Generate land instead
      </Button>
    </>
  );
}

export function PlaceButton({ run }: RunProps<TerrainWorld>): ReactNode {
  return (
    <div className="section stack place-button">
      <Button
        icon={MapPin}
        aria-haspopup="dialog"
        title="Flood or burn any town on Earth"
        onClick={() => placeDialog.show({ run })}
      >
        Choose a real place…
      </Button>
    </div>
  );
}

export function LandSection(props: PanelProps<TerrainWorld>): ReactNode {
  const { run } = props;
  const putDisaster = (): boolean =>
    edit({ set: { flows: disasterOn(run.world.land.grid).map(asNewFlow) } });
  return (
    <Section title="Land">
      <LandControls {...props} />
      <Button
        icon={Flame}
        title="The assignment's fire and spring, in place of the flows"
        onClick={putDisaster}
      >
        Put Disaster on this land
      </Button>
      <p className="hint">
        For land of your own, open or drop an elevation file: GeoTIFF, ESRI ASCII, SRTM, PNG, CSV,
        XYZ or .elevation, with its .prj or .tfw if it has one.
      </p>
    </Section>
  );
}
