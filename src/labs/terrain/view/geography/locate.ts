import { oncePer } from '../../../../core/oncePer.ts';
import { clamp } from '../../../../core/text/numbers.ts';
import { positionText } from '../../../../elevation/facts.ts';
import { groundCellSize, type Layout } from '../../../../elevation/grid.ts';
import { locatorOf } from '../../../../elevation/place/locator.ts';
import { townsOnGrid } from '../../../../places/onGrid.ts';
import { TOWNS_CREDIT } from '../../../../places/towns.ts';
import type { Geography } from './index.ts';
import { townPainter } from './townLabels.ts';

const METRES_IN_A_DEGREE = 111_000;

export function locate(layout: Layout): Geography | undefined {
  const locator = locatorOf(layout);
  if (!locator) return undefined;
  // Enough to tell one cell from the next.
  const metres = groundCellSize(layout)?.height ?? 30;
  const decimals = clamp(Math.ceil(Math.log10(METRES_IN_A_DEGREE / metres)), 2, 6);
  return {
    positionAt(point) {
      const position = locator.positionOf(point);
      return position && positionText(position, decimals);
    },
  };
}

export const townsOn = oncePer(async (layout: Layout): Promise<Geography['towns']> => {
  const towns = await townsOnGrid(layout);
  if (towns.length === 0) return undefined;
  return { credit: TOWNS_CREDIT, names: towns.map(({ name }) => name), paint: townPainter(towns) };
});
