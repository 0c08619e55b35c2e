import type { GeoTIFFImage } from 'geotiff';
import { describedByItems, type Description, type GeoKeys, merged } from '../place/description.ts';
import { shifted, type Transform, transformOf } from '../place/transform.ts';

const PIXEL_IS_POINT = 2;

function transformInTags(image: GeoTIFFImage, keys: GeoKeys): Transform | undefined {
  const tags = image.getFileDirectory();
  const [scale, matrix] = [tags.getValue('ModelPixelScale'), tags.getValue('ModelTransformation')];
  // The position is that of the first cell's middle, or else of its outer corner.
  const edge = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? -0.5 : 0;
  if (scale?.[0] && scale[1]) {
    // Writers that give a negative scale mean north up all the same, and GDAL reads it so.
    const steps = { across: { x: scale[0], y: 0 }, down: { x: 0, y: -Math.abs(scale[1]) } };
    const [column, row, , x, y] = tags.getValue('ModelTiepoint') ?? [];
    return y === undefined
      ? steps
      : shifted({ ...steps, origin: { x, y } }, edge - column, edge - row);
  }
  if (!matrix) return undefined;
  const [xAcross, xDown, , x, yAcross, yDown, , y] = matrix;
  return shifted(transformOf([xAcross, yAcross, xDown, yDown, x, y]), edge, edge);
}

/** With a vertical system, the third pixel scale and the tie point turn stored numbers into heights. */
function verticalScalingOf(image: GeoTIFFImage, keys: GeoKeys): Description {
  const tags = image.getFileDirectory();
  const scale = tags.getValue('ModelPixelScale')?.[2];
  const [, , stored = 0, , , height = 0] = tags.getValue('ModelTiepoint') ?? [];
  const vertical = Object.keys(keys).some((name) => name.startsWith('Vertical'));
  if (!scale || !vertical || image.getSamplesPerPixel() > 1) return {};
  return { scale, offset: height - stored * scale };
}

/** What a TIFF's tags say of its place and of its first band. */
export async function describeTiff(image: GeoTIFFImage): Promise<Description> {
  const keys = image.getGeoKeys() ?? {};
  const items = { ...(await image.getGDALMetadata()), ...(await image.getGDALMetadata(0)) };
  // geotiff's own getter drops the last digit where the text lacks its closing zero byte.
  const noData = image.getFileDirectory().getValue('GDAL_NODATA');
  const namesSystem = Object.entries(keys).some(
    ([name, value]) => !/RasterType|Citation/.test(name) || String(value).includes('['),
  );
  return merged(
    describedByItems((name) => (typeof items[name] === 'string' ? items[name] : undefined)),
    verticalScalingOf(image, keys),
    {
      transform: transformInTags(image, keys),
      system: namesSystem ? keys : undefined,
      noData: noData === undefined ? undefined : Number.parseFloat(noData.replace(',', '.')),
    },
  );
}
