import type { ReactNode } from 'react';
import type { RunProps } from '../../../kit/labView.ts';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Section } from '../../../kit/Section.tsx';
import {
  FLOW_KINDS,
  flowNames,
  type FlowSettings,
  hasSource,
  SOURCE_KINDS,
} from '../model/flows/kinds.ts';
import type { TerrainParams } from '../model/params.ts';
import type { TerrainWorld } from '../model/world.ts';
import { LandSection } from './LandSection.tsx';
import { freePlace } from './sources.ts';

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

export function Panel(props: PanelProps): ReactNode {
  return (
    <>
      <Section title="Flows">
        <FlowList {...props} />
      </Section>
      <LandSection {...props} />
    </>
  );
}
