import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../core/text/words.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { MAX_DESCRIPTION } from '../../../files/format.ts';
import { Facts } from '../../../kit/Facts.tsx';
import { TextBox } from '../../../kit/NumberBox.tsx';
import { Section } from '../../../kit/Section.tsx';
import { freeParameters, valueText } from './parameters.ts';
import { revise } from './revise.ts';

const MOST_FIXED_SHOWN = 16;

export function ScenarioSection({ plan }: { readonly plan: Plan }): ReactNode {
  const { document } = plan.experiment;
  const fixed = useMemo(() => freeParameters(plan).slice(0, MOST_FIXED_SHOWN), [plan]);
  const placements = Math.max(...document.panes.map(({ setup }) => setup.placements.length));
  const events = Math.max(...document.panes.map((pane) => pane.events.length));
  return (
    <Section title={`${plan.lab.title} scenario`}>
      <TextBox
        aria-label="Title"
        maxLength={200}
        value={document.title}
        onCommit={(text) =>
          revise(() => ({ document: { ...document, title: text.trim() || document.title } }))
        }
      />
      <TextBox
        aria-label="Description"
        placeholder="Description"
        maxLength={MAX_DESCRIPTION}
        value={document.description}
        onCommit={(text) => revise(() => ({ document: { ...document, description: text.trim() } }))}
      />
      <Facts
        className="design-fixed facts"
        facts={fixed.map(({ value: path, label }) => ({ label, value: valueText(plan, path) }))}
      />
      {placements > 0 && (
        <p className="hint">Trials start with {counted(placements, 'change')} made by hand.</p>
      )}
      {events > 0 && (
        <p className="hint">Every trial has the scenario’s {counted(events, 'event')}.</p>
      )}
    </Section>
  );
}
