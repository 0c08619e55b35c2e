import type { FileReader, Imported } from '../core/formats.ts';
import type { Params } from '../core/lab.ts';
import type { Grid } from './grid.ts';
import { OPTIONS } from './options.ts';

/** `adopt` puts a grid, with its file's name, into the parameters that the lab has now. */
export function elevationReader<P extends Params>(
  adopt: (grid: Grid, name: string, current: P) => Imported<P>,
  needsCellSize?: (size: Pick<Grid, 'rows' | 'columns'>, current: P) => string | undefined,
): FileReader<P> {
  return {
    description: 'an elevation file',
    kinds: ['numbers', 'six-numbers', 'grid-header', 'tiff', 'png', 'srtm', 'zip', 'gzip'],
    options: Object.entries(OPTIONS).map(([option, help]) => ({ option, help })),
    async read(file, current, answers) {
      const { readGrid } = await import('./readGrid.ts');
      const reading = await readGrid(file, answers, (size) => needsCellSize?.(size, current));
      if ('questions' in reading) return reading;
      const adopted = adopt(reading.grid, file.name, current);
      return { ...adopted, notes: [...reading.notes, ...(adopted.notes ?? [])] };
    },
  };
}
