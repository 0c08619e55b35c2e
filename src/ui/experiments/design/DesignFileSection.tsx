import { FileUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../core/text/words.ts';
import { withDesign } from '../../../experiments/designFile.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Section } from '../../../kit/Section.tsx';
import { singleClick } from '../singleClick.ts';
import { chooseCsv } from './chooseCsv.ts';
import { labelOf } from './parameters.ts';
import { revise } from './revise.ts';

export function DesignFileSection({ plan }: { readonly plan: Plan }): ReactNode {
  const { design } = plan.experiment;
  return (
    <Section title="Cases from a file">
      {design ? (
        <div className="design-entry stack" role="group" aria-label="Design from a file">
          <div className="design-row row">
            <strong>
              {counted(design.rows.length, 'case')}
              {design.seeds && ', each with its own seed'}
            </strong>
            <IconButton
              icon={X}
              label="Remove the file’s cases"
              onClick={singleClick(() => revise(() => ({ design: undefined })))}
            />
          </div>
          <p className="hint">{design.paths.map((path) => labelOf(plan, path)).join(', ')}</p>
        </div>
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
