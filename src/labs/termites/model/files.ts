import type { LabFiles } from '../../../core/lab.ts';
import type { ParamTable, TermiteParams } from './params.ts';

/** The assignment's parameter file, which the lab both opens and exports. */
export function termiteFiles(table: ParamTable): LabFiles<TermiteParams> {
  return {
    readers: [
      {
        description: 'a termite parameter file',
        kinds: ['termites', 'six-numbers'],
        read: async ({ bytes }) =>
          (await import('./formats/parameterText.ts')).readParameters(bytes, table),
      },
    ],
    exports: ({ params }) => [
      {
        label: 'Termite parameter file',
        suffix: '-parameters.txt',
        caveat: 'It holds the parameters only: no seed, painted chips or dropped agents.',
        write: () =>
          Object.entries(params)
            .map(([name, value]) => `${name} = ${value}\n`)
            .join(''),
      },
    ],
  };
}
