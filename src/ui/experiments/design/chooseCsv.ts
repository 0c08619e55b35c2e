import { within } from '../../../core/errors.ts';
import { textOf } from '../../../core/text/decode.ts';
import type { Experiment } from '../../../experiments/design.ts';
import { checkFileSize } from '../../../files/open.ts';
import { notifyError } from '../../../store/notices.ts';
import { replaceExperiment } from './revise.ts';

type Reader = (experiment: Experiment, text: string) => Experiment;

async function load(file: File, read: Reader): Promise<void> {
  within(file.name, () => checkFileSize(file.size));
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  replaceExperiment((experiment) => within(file.name, () => read(experiment, text)));
}

/**
 * Asks for a CSV, and changes the experiment by it. The input is kept out of the page, whose one
 * file input is Open's.
 */
export function chooseCsv(read: Reader): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.csv,.tsv,.txt',
  });
  input.addEventListener('change', () => {
    const file = input.files?.item(0);
    if (file) load(file, read).catch(notifyError);
  });
  input.click();
}
