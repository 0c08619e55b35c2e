import type { ReactNode } from 'react';
import type { PanelProps } from '../../../kit/labView.ts';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Section } from '../../../kit/Section.tsx';
import { flowNames, type FlowSettings, hasSource, takesSource } from '../model/flows/settings.ts';
import type { TerrainWorld } from '../model/world.ts';
import { FlowControls } from './panel/FlowControls.tsx';
import { LandSection, PlaceButton } from './panel/LandSection.tsx';
import { asNewFlow, freePlace } from './tools/sources.ts';

function FlowList({ run, params }: PanelProps<TerrainWorld>): ReactNode {
  const { flows } = params;
  const names = flowNames(run.world.rules, flows);
  return (
    <ListEditor<FlowSettings>
      path="flows"
      entries={flows}
      describe={(flow, index) => ({
        title: names[index],
        detail: hasSource(flow) ? `at ${flow.row}, ${flow.column}` : 'everywhere',
        color: flow.color,
      })}
      kinds={run.world.rules.map((rule) => ({
        label: rule.label,
        make: () => asNewFlow({ kind: rule.kind, ...(takesSource(rule) && freePlace(run.world)) }),
      }))}
      // A second source in the same cell would be hidden, and a second wildfire would find no fuel.
      duplicate={(flow) => asNewFlow({ ...flow, ...(hasSource(flow) && freePlace(run.world)) })}
      body={(flow, path) => <FlowControls {...{ flow, path, params }} size={run.world.land.grid} />}
    />
  );
}

export function Panel(props: PanelProps<TerrainWorld>): ReactNode {
  return (
    <>
      <PlaceButton {...props} />
      <Section title="Flows">
        <FlowList {...props} />
      </Section>
      <LandSection {...props} />
    </>
  );
}
