import { type ReactNode, Suspense } from 'react';
import type { PanelProps } from '../../../kit/labView.ts';
import { ListEditor } from '../../../kit/ListEditor.tsx';
import { Param } from '../../../kit/Param.tsx';
import { lazyPart } from '../../../kit/parts.tsx';
import { Section } from '../../../kit/Section.tsx';
import { isFlood } from '../model/flood/settings.ts';
import { flowNames, type FlowSettings, hasSource, takesSource } from '../model/flows/settings.ts';
import { isTimed, stepSeconds } from '../model/time.ts';
import type { TerrainWorld } from '../model/world.ts';
import { needsFloodView } from './flood/load.ts';
import { FlowControls } from './panel/FlowControls.tsx';
import { LandSection, PlaceButton } from './panel/LandSection.tsx';
import { asNewFlow, newFlood } from './tools/newFlows.ts';
import { freePlace } from './tools/sources.ts';

const FeedControls = lazyPart(() => import('./flood/FeedControls.tsx'));
const FloodSections = lazyPart(() => import('./flood/FloodSections.tsx'));

function whereOf(flow: FlowSettings): string | undefined {
  if (hasSource(flow)) return `at ${flow.row}, ${flow.column}`;
  // A flood that brings nothing only holds the lakes that were filled.
  return isFlood(flow) && flow.rain + flow.initialDepth === 0 ? undefined : 'everywhere';
}

function FlowList({ run, params }: PanelProps<TerrainWorld>): ReactNode {
  const { flows } = params;
  const names = flowNames(run.world.rules, flows);
  const size = run.world.land.grid;
  const feeds = [
    { label: 'Storm', make: () => newFlood(params, 'Storm') },
    { label: 'River', make: () => newFlood(params, 'River', { ...freePlace(run.world) }) },
  ];
  return (
    <ListEditor<FlowSettings>
      path="flows"
      entries={flows}
      describe={(flow, index) => ({
        title: names[index],
        detail: whereOf(flow),
        color: flow.color,
      })}
      kinds={run.world.rules.flatMap((rule) =>
        rule.kind === 'flood'
          ? feeds
          : {
              label: rule.label,
              make: () =>
                asNewFlow({ kind: rule.kind, ...(takesSource(rule) && freePlace(run.world)) }),
            },
      )}
      // A second source in the same cell would be hidden, and a second wildfire would find no fuel.
      duplicate={(flow) => asNewFlow({ ...flow, ...(hasSource(flow) && freePlace(run.world)) })}
      body={(flow, path) =>
        isFlood(flow) ? (
          <Suspense>
            <FeedControls {...{ flow, path, size }} first={flow === flows.find(isFlood)} />
          </Suspense>
        ) : (
          <FlowControls {...{ flow, path, params, size }} />
        )
      }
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
      <Suspense>{needsFloodView(props.run.world) && <FloodSections {...props} />}</Suspense>
      {isTimed(props.run.world.rules, props.params) && (
        <Section title="Time">
          <Param path="secondsPerStep" unset={stepSeconds(props.params)} />
        </Section>
      )}
      <LandSection {...props} />
    </>
  );
}
