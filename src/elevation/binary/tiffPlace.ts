import type { GeoTIFFImage } from 'geotiff';
import type { CellSize, CellUnit, Layout } from '../grid.ts';
import type { Interview } from '../interview.ts';
import { askCellUnit } from '../units.ts';

export interface TiffPlace extends Pick<Layout, 'cell' | 'corner'> {
  /** Whether the first row is the southernmost, and the first column the easternmost. */
  readonly southFirst?: boolean;
  readonly eastFirst?: boolean;
  readonly rotated?: boolean;
}

const [PROJECTED, GEOGRAPHIC] = [1, 2];
const PIXEL_IS_POINT = 2;
const WEB_MERCATOR_CODES = [3857, 3785];

/** By EPSG code. The survey foot differs from the foot by two parts in a million. */
const LENGTH_UNITS = new Map<unknown, 'metre' | 'foot'>([
  [9001, 'metre'],
  [9002, 'foot'],
  [9003, 'foot'],
]);

/** A file may give only the code of its projection or its heights' datum, and leave the unit to that. */
const UTM_CODE = /^(?:32[67]\d\d|269[01]\d|2692[0-3]|258[23]\d)$/;
const DATUM_UNITS = new Map<unknown, 'metre' | 'foot'>([
  [5703, 'metre'],
  [5702, 'foot'],
  [6360, 'foot'],
  [8228, 'foot'],
]);

export function heightUnitOf(image: GeoTIFFImage): 'metre' | 'foot' | undefined {
  const keys = image.getGeoKeys() ?? {};
  return LENGTH_UNITS.get(keys.VerticalUnitsGeoKey) ?? DATUM_UNITS.get(keys.VerticalCSTypeGeoKey);
}

function unitOf(image: GeoTIFFImage, cell: CellSize, interview: Interview): CellUnit | undefined {
  const keys = image.getGeoKeys() ?? {};
  if (keys.GTModelTypeGeoKey === GEOGRAPHIC) return 'degree';
  if (WEB_MERCATOR_CODES.includes(Number(keys.ProjectedCSTypeGeoKey))) return 'web-mercator';
  const declared = LENGTH_UNITS.get(keys.ProjLinearUnitsGeoKey);
  if (declared || keys.GTModelTypeGeoKey !== PROJECTED) return declared;
  if (UTM_CODE.test(String(keys.ProjectedCSTypeGeoKey))) return 'metre';
  return askCellUnit(cell, 'metre', interview);
}

/** The first two rows of the matrix that takes a column and a row to a place. */
function transformOf(image: GeoTIFFImage): readonly number[] | undefined {
  const tags = image.getFileDirectory();
  const scale = tags.getValue('ModelPixelScale');
  if (!scale) return tags.getValue('ModelTransformation');
  const [column, row, , x, y] = tags.getValue('ModelTiepoint') ?? [];
  // Writers that give a negative scale mean north up all the same, and GDAL reads it so.
  const [width, height] = [scale[0], Math.abs(scale[1])];
  return [width, 0, 0, x - column * width, 0, -height, 0, y + row * height];
}

export function placeOf(image: GeoTIFFImage, interview: Interview): TiffPlace {
  const transform = transformOf(image);
  if (!transform) return {};
  const [xAcross, xDown, , x, yAcross, yDown, , y] = transform;
  const size = {
    width: Math.sqrt(xAcross * xAcross + yAcross * yAcross),
    height: Math.sqrt(xDown * xDown + yDown * yDown),
  };
  const unit = unitOf(image, size, interview);
  const cell = { ...size, ...(unit && { unit }) };
  if (xDown !== 0 || yAcross !== 0) return { cell, rotated: true };

  // The position is that of the first cell's middle, or else of its outer corner.
  const edge = image.getGeoKeys()?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? -0.5 : 0;
  const west = x + Math.min(edge * xAcross, (image.getWidth() + edge) * xAcross);
  const south = y + Math.min(edge * yDown, (image.getHeight() + edge) * yDown);
  return {
    cell,
    ...(!Number.isNaN(west + south) && { corner: { west, south } }),
    southFirst: yDown > 0,
    eastFirst: xAcross < 0,
  };
}
