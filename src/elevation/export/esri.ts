// An ESRI ASCII grid, zipped with the companions that hold what the grid itself cannot.
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { strToU8 } from 'fflate';
import { UNKNOWN_UNIT } from '../place/description.ts';
import { type Frame, type Raster, type Sheet, sheetOf } from './sheet.ts';

/** The format must give a cell size, so its `.prj` says that this one means nothing. */
const NO_FRAME: Frame = {
  cell: { width: 1, height: 1 },
  corner: { west: 0, south: 0 },
  system: { wkt: `LOCAL_CS["Cells of unknown size",UNIT["${UNKNOWN_UNIT}",1]]` },
};

/** Cells that are written between two chances for the page to draw. */
const CELLS_AT_ONCE = 20_000;

function header({ rows, columns, noData, frame: { cell, corner } = NO_FRAME }: Sheet): string {
  return [
    `ncols ${columns}`,
    `nrows ${rows}`,
    `xllcorner ${corner.west}`,
    `yllcorner ${corner.south}`,
    // The format itself has only square cells; dx and dy are GDAL's addition, which QGIS reads.
    cell.width === cell.height ? `cellsize ${cell.width}` : `dx ${cell.width}\ndy ${cell.height}`,
    `NODATA_value ${noData}\n`,
  ].join('\n');
}

function gridText(sheet: Sheet): ReadableStream<Uint8Array> {
  const { values, columns } = sheet;
  let cell = 0;
  return new ReadableStream({
    start: (stream) => stream.enqueue(strToU8(header(sheet))),
    async pull(stream) {
      let lines = '';
      const stop = Math.min(cell + CELLS_AT_ONCE, values.length);
      for (; cell < stop; cell += columns) {
        lines += `${values.subarray(cell, cell + columns).join(' ')}\n`;
      }
      stream.enqueue(strToU8(lines));
      if (cell === values.length) stream.close();
      else await new Promise((resume) => setTimeout(resume));
    },
  });
}

function xmlText(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function gdalNotes({ items, unit }: Sheet, credit?: string): string {
  // GDAL writes an item of this name as the copyright of a TIFF that it makes from the grid.
  const all = credit ? [...items, ['TIFFTAG_COPYRIGHT', xmlText(credit)]] : items;
  const notes = all.map(([name, value]) => `<MDI key="${name}">${value}</MDI>`).join('');
  const band = unit ? `<PAMRasterBand band="1"><UnitType>${unit}</UnitType></PAMRasterBand>` : '';
  return `<PAMDataset><Metadata>${notes}</Metadata>${band}</PAMDataset>\n`;
}

/** The files in the zip are named `stem`, with their own endings. */
export async function writeEsriZip(raster: Raster, stem: string): Promise<Uint8Array<ArrayBuffer>> {
  const sheet = sheetOf(raster);
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, zip64: false });
  await zip.add(`${stem}.asc`, gridText(sheet));
  await zip.add(`${stem}.prj`, new TextReader((sheet.frame ?? NO_FRAME).system.wkt));
  await zip.add(`${stem}.asc.aux.xml`, new TextReader(gdalNotes(sheet, raster.credit)));
  return zip.close();
}
