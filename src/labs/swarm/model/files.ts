// The assignment's text file. It carries no rules, so it can hold only the built-in kinds.
import type { Export, FileReader } from '../../../core/formats.ts';
import { isSame } from '../../../core/params/paths.ts';
import { withCommas } from '../../../core/text/numbers.ts';
import type { Flower } from './elements/flower.ts';
import { breedsOf, insectCount, isFlower, isPlayer, startOf } from './elements/kinds.ts';
import { paramsFor, type SwarmParams } from './params.ts';
import { BUILT_IN } from './rules/index.ts';
import { wrapShifts } from './geometry/polygon.ts';
import { writeSwarmText } from './formats/textWriter.ts';

const MOST_FLOWERS_NAMED = 8;

export const swarmTextReader: FileReader<SwarmParams> = {
  description: 'a swarm text file',
  kinds: ['swarm'],
  read: async ({ bytes }) => ({
    params: (await import('./formats/textReader.ts')).readSwarmText(bytes),
  }),
};

/** The shifts at which a flower shows in a field: across, and up. Two on one axis cut it in two. */
function shiftsIn({ width, height }: SwarmParams, { points }: Flower): number[][] {
  return [wrapShifts(points, 0, width), wrapShifts(points, 1, height)];
}

/** Says how a flower will differ in the text file's field, if it will. */
function changeOf(flower: Flower, level: SwarmParams, field: SwarmParams): string | undefined {
  const [before, after] = [shiftsIn(level, flower), shiftsIn(field, flower)];
  if (isSame(before, after)) return undefined;
  const cornerAfter = (shifts: number[][]): string =>
    `(${flower.points[0].map((value, axis) => Math.round(value + shifts[axis][0])).join(', ')})`;
  const fate = after.some(({ length }) => length > 1)
    ? 'will be cut by an edge'
    : `will move to ${cornerAfter(after)}`;
  return `The flower at ${cornerAfter(before)} ${fate}.`;
}

/** Exactly what will differ when the text is opened, since the format holds only the elements. */
function changesOf(level: SwarmParams): string[] {
  const field = paramsFor(BUILT_IN).parse({});
  const sizeOf = ({ width, height }: SwarmParams): string => `${width} × ${height}`;
  const flowers = level.elements
    .filter(isFlower)
    .flatMap((flower) => changeOf(flower, level, field) ?? []);
  const unnamed = flowers.length - MOST_FLOWERS_NAMED;
  const placed = insectCount(BUILT_IN, level.elements.filter(startOf));
  const added = level.elements.filter(
    (each) => !isFlower(each) && !isPlayer(each) && breedsOf(BUILT_IN, each).length === 0,
  );
  return [
    level.elements.some(isPlayer) && 'The player will be left out.',
    added.length > 0 &&
      `Elements with rules of their own will be left out: ${withCommas(added.length)}.`,
    sizeOf(level) !== sizeOf(field) &&
      `The field will be the assignment's ${sizeOf(field)}, not ${sizeOf(level)}.`,
    ...flowers.slice(0, MOST_FLOWERS_NAMED),
    unnamed > 0 && `Flowers that will also move or be cut: ${withCommas(unnamed)}.`,
    placed === 1 && 'The insect that has a starting point will start anywhere.',
    placed > 1 &&
      `The ${withCommas(placed)} insects that have a starting point will start anywhere.`,
    level.background !== field.background && 'The background will be green.',
  ].filter((change) => change !== false);
}

export function textExport(level: SwarmParams): Export {
  const changes = changesOf(level);
  return {
    label: 'Swarm text file',
    suffix: '.txt',
    caveat:
      changes.length === 0
        ? 'It opens as this same level. It holds no seed, so the insects take new paths.'
        : `${changes.join(' ')} To keep everything, save the setup.`,
    write: () => writeSwarmText(level.elements),
  };
}
