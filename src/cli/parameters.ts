// `emlab parameters`.
import { documentOf } from '../files/work.ts';
import { labOf } from '../labs/models.ts';
import { loadInput } from './input.ts';
import { parameterHelp } from './parameterHelp.ts';
import { print } from './terminal.ts';

export async function printParameters(file: string): Promise<void> {
  const document = documentOf(await loadInput(file, {}, 1));
  await print(`${parameterHelp(labOf(document))}\n`);
}
