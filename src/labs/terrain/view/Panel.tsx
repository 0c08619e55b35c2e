import { Mountain } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../../core/numbers.ts';
import { Button } from '../../../kit/Button.tsx';
import type { RunProps } from '../../../kit/labView.ts';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Param } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';
import { edit } from '../../../store/revisions.ts';
import {
  FLOW_KINDS,
  flowNames,
  type FlowSettings,
  hasSource,
  SOURCE_KINDS,
} from '../model/flows/kinds.ts';
import { DEFAULT_LAND, type TerrainParams } from '../model/params.ts';
import type { TerrainWorld } from '../model/world.ts';
import { freePlace, rescaledSources } from './sources.ts';
import { landName } from './words.ts';

type PanelProps = RunProps<TerrainWorld> & { readonly params: TerrainParams };

function FlowList({ run, params: { flows } }: PanelProps): ReactNode {
  const { rows, columns } = run.world.land.grid;
  const names = flowNames(flows);
  return (
    <ListEditor<FlowSettings>
      path="flows"
      entries={flows}
      describe={(flow, index) => ({
        title: names[index],
        detail: hasSource(flow) ? `at ${flow.row}, ${flow.column}` : 'everywhere',
        color: flow.color,
      })}
      kinds={Object.entries(FLOW_KINDS).map(([kind, { label }]) => ({
        label,
        make: () => ({
          kind,
          ...(SOURCE_KINDS.some((each) => each === kind) && freePlace(run.world)),
        }),
      }))}
      duplicate={({ id: _id, ...flow }) => flow}
      sliders={{
        row: { min: 0, max: rows - 1, step: 1 },
        column: { min: 0, max: columns - 1, step: 1 },
      }}
    />
  );
}

function LandControls({ run, params: { elevation, flows } }: PanelProps): ReactNode {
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
      </>
    );
  }
  const generate = (): boolean =>
    edit({ set: { elevation: DEFAULT_LAND, ...rescaledSources(flows, size, DEFAULT_LAND) } });
  return (
    <>
      <p>
        {landName(elevation)}{' '}
        <span className="muted">
          {withCommas(rows)} × {withCommas(columns)} cells
        </span>
      </p>
      <Button icon={Mountain} title="Changing the land restarts the run" onClick={generate}>
        Generate land instead
      </Button>
    </>
  );
}

export function Panel(props: PanelProps): ReactNode {
  return (
    <>
      <Section title="Flows">
        <FlowList {...props} />
      </Section>
      <Section title="Land">
        <LandControls {...props} />
        <p className="hint">
          For a real place, open or drop an elevation file: GeoTIFF, ESRI ASCII, SRTM, PNG, CSV, XYZ
          or .elevation.
        </p>
      </Section>
    </>
  );
}
