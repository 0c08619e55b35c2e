import { Mountain } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../../core/text/numbers.ts';
import { Button } from '../../../../kit/Button.tsx';
import type { PanelProps } from '../../../../kit/labView.ts';
import { Param } from '../../../../kit/Param.tsx';
import { Section } from '../../../../kit/Section.tsx';
import { edit } from '../../../../store/revisions.ts';
import { DEFAULT_LAND } from '../../model/params.ts';
import type { TerrainWorld } from '../../model/world.ts';
import { LandFacts, withoutCorrections } from './LandFacts.tsx';
import { rescaledSources } from '../tools/sources.ts';
import { landName } from '../inspect.ts';

function LandControls({ run, params }: PanelProps<TerrainWorld>): ReactNode {
  const { elevation, flows } = params;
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
            alongWith={(count) => rescaledSources(flows, size, { ...size, [side]: count })}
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
        ...rescaledSources(flows, size, DEFAULT_LAND),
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

export function LandSection(props: PanelProps<TerrainWorld>): ReactNode {
  return (
    <Section title="Land">
      <LandControls {...props} />
      <p className="hint">
        For a real place, open or drop an elevation file: GeoTIFF, ESRI ASCII, SRTM, PNG, CSV, XYZ
        or .elevation, with its .prj or .tfw if it has one.
      </p>
    </Section>
  );
}
