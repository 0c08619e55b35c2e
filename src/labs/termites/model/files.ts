// The assignment's parameter file, as the lab offers it.
import type { Export, FileReader } from '../../../core/formats.ts';
import type { TermiteParams } from './params.ts';

export const parameterReader: FileReader<TermiteParams> = {
  description: 'a termite parameter file',
  kinds: ['termites', 'six-numbers'],
  read: async ({ bytes }) => (await import('./formats/parameterText.ts')).readParameters(bytes),
};

export function parameterExport(params: TermiteParams): Export {
  return {
    label: 'Termite parameter file',
    suffix: '-parameters.txt',
    caveat: 'It holds the parameters only: no seed, painted chips or dropped agents.',
    write: () =>
      Object.entries(params)
        .map(([name, value]) => `${name} = ${value}\n`)
        .join(''),
  };
}
