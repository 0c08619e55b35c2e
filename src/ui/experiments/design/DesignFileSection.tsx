import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/words.ts';
import { withDesign } from '../../../experiments/designFile.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { Button } from '../../../kit/Button.tsx';
import { Section } from '../../../kit/Section.tsx';
import { chooseCsv } from './chooseCsv.ts';
import { DesignEntry } from './DesignEntry.tsx';
import { labelOf } from './parameters.ts';
import { revise } from './revise.ts';

export function DesignFileSection({ plan }: { readonly plan: Plan }): ReactNode {
  const { design } = plan.experiment;
  return (
    <Section title="Cases from a file">
      {design ? (
        <DesignEntry
          label="Design from a file"
          heading={
            <strong>
              {counted(design.rows.length, 'case')}
              {design.seeds && ', each with its own seed'}
            </strong>
          }
          removal="Remove the file’s cases"
          onRemove={() => revise(() => ({ design: undefined }))}
        >
          <p className="hint">{design.paths.map((path) => labelOf(plan, path)).join(', ')}</p>
        </DesignEntry>
      ) : (
        <p className="hint">
          A design made elsewhere: a column for each parameter, and a row for each case.
        </p>
      )}
      <Button icon={FileUp} onClick={() => chooseCsv(withDesign)}>
        Load cases from CSV
      </Button>
    </Section>
  );
}
