import { FileUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { within } from '../../../core/errors.ts';
import { textOf } from '../../../core/text/decode.ts';
import { counted } from '../../../core/text/words.ts';
import { withDesign } from '../../../experiments/designFile.ts';
import type { Plan } from '../../../experiments/plan.ts';
import { checkFileSize } from '../../../files/open.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { Section } from '../../../kit/Section.tsx';
import { notifyError } from '../../../store/notices.ts';
import { singleClick } from '../singleClick.ts';
import { labelOf } from './parameters.ts';
import { replaceExperiment, revise } from './revise.ts';

async function load(file: File): Promise<void> {
  within(file.name, () => checkFileSize(file.size));
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  replaceExperiment((experiment) => within(file.name, () => withDesign(experiment, text)));
}

/** The input is kept out of the page, whose one file input is Open's. */
function chooseFile(): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.csv,.tsv,.txt',
  });
  input.addEventListener('change', () => {
    const file = input.files?.item(0);
    if (file) load(file).catch(notifyError);
  });
  input.click();
}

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
      <Button icon={FileUp} onClick={chooseFile}>
        Load cases from CSV
      </Button>
    </Section>
  );
}
