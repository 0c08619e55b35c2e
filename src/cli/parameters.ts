// `emlab parameters`.
import { labOf } from '../labs/models.ts';
import { loadInput } from './input.ts';
import { parameterHelp } from './parameterHelp.ts';
import { print } from './terminal.ts';

export async function printParameters(file: string): Promise<void> {
  const input = await loadInput(file, {}, 1);
  const { document } = input.kind === 'scenario' ? input.saved : input.experiment;
  await print(`${parameterHelp(labOf(document))}\n`);
}
