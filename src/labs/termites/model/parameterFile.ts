// The assignment's parameter file, as the lab offers it.
import type { Export, FileReader } from '../../../core/formats.ts';
import type { TermiteParams } from './params.ts';

export const parameterReader: FileReader<TermiteParams> = {
  description: 'a termite parameter file',
  kinds: ['termites', 'six-numbers'],
  async read({ bytes }) {
    const { textOf } = await import('../../../core/decode.ts');
    const { readParameters } = await import('./parameterText.ts');
    return readParameters(textOf(bytes));
  },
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
