import './panel/panel.css';
import type { ReactNode } from 'react';
import { labelOf } from '../../../core/text/words.ts';
import { Button } from '../../../kit/Button.tsx';
import type { PanelProps, RunProps } from '../../../kit/labView.ts';
import { Param } from '../../../kit/Param.tsx';
import { Section } from '../../../kit/Section.tsx';
import { edit } from '../../../store/revisions.ts';
import type { ModelAction } from '../model/actions.ts';
import type { ModelWorld } from '../model/world.ts';

function press(action: string): void {
  edit({ act: { type: 'press', action } satisfies ModelAction });
}

export function Actions({ run }: RunProps<ModelWorld>): ReactNode {
  const { actions } = run.world.program;
  return (
    actions.length > 0 && (
      <div className="model-actions row">
        {actions.map(({ name, help }) => (
          <Button key={name} title={help} onClick={() => press(name)}>
            {labelOf(name)}
          </Button>
        ))}
      </div>
    )
  );
}

export function Panel({ run }: PanelProps<ModelWorld>): ReactNode {
  const { parameters, actions } = run.world.program;
  return (
    <>
      {actions.length > 0 && (
        <Section title="Actions">
          <Actions run={run} />
        </Section>
      )}
      <Section title="Parameters">
        {parameters.map(({ name, help }) => (
          <div key={name} className="model-parameter">
            <Param path={name} />
            {help && <p className="hint">{help}</p>}
          </div>
        ))}
        {parameters.length === 0 && (
          <p className="hint">
            This model has none. In its code, <code>const speed = slider(1, 0, 5)</code> makes one.
          </p>
        )}
      </Section>
    </>
  );
}
