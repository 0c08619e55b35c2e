// Formats that people may well try to open and that are not read, each with the way to convert it.

export interface UnreadFormat {
  /** With its article. */
  readonly name: string;
  /** Matches the file's first bytes, one character a byte. */
  readonly signature?: RegExp;
  /** Matches the file's name. It counts only where the content shows no other kind. */
  readonly ending?: RegExp;
  /** FILE stands for the file's name. */
  readonly remedy: string;
}

const GDAL = 'convert it with GDAL: gdal_translate FILE land.tif';
const GDAL_VARIABLE = `${GDAL} (gdalinfo lists the parts, if it has several)`;
const GDAL_POINTS = 'make a grid of its heights with GDAL: gdal_grid -zfield HEIGHT FILE land.tif';
const PICTURE = 'a picture of land holds no heights; if its greys are heights, save it as a PNG';
const PLAIN_TEXT = 'save it as plain text';
const AS_CSV = 'save the sheet as CSV';
const UNPACK = 'unpack it, and open the file inside';
const COMPANION = 'it holds no heights, so open it together with the land that it describes';

export const WORLD_FILE: UnreadFormat = {
  name: 'a world file, which places a map',
  ending: /\.(?:tfw|tiff?w|pgw|pngw|jgw|wld)$/i,
  remedy: COMPANION,
};

/* oxlint-disable no-control-regex -- Signatures are bytes. */
export const UNREAD_FORMATS: readonly UnreadFormat[] = [
  { name: 'a NetCDF file', signature: /^CDF[\x01\x02\x05]/, remedy: GDAL_VARIABLE },
  { name: 'a NetCDF-4 or HDF5 file', signature: /^\x89HDF/, remedy: GDAL_VARIABLE },
  { name: 'an HDF4 file', signature: /^\x0e\x03\x13\x01/, remedy: GDAL_VARIABLE },
  { name: 'a GRIB file', signature: /^GRIB[^]{3}[\x01\x02]/, remedy: GDAL },
  { name: 'an ERDAS Imagine file', signature: /^EHFA_HEADER/, remedy: GDAL },
  { name: 'a Surfer grid', signature: /^(?:\xef\xbb\xbf)?DS(?:AA\s|BB|RB)/, remedy: GDAL },
  { name: 'a DTED tile', signature: /^UHL1\d{7}[EW]/, remedy: GDAL },
  { name: 'a Binary Terrain file', signature: /^binterr1/, remedy: GDAL },
  { name: 'a Terragen file', signature: /^TERRAGEN/, remedy: GDAL },
  { name: 'a FITS file', signature: /^SIMPLE {2}=/, remedy: GDAL },
  { name: 'a USGS DEM', signature: /^[^\n]{150}(?: {5}\d){2}.*\dD[+-]\d/, remedy: GDAL },
  { name: 'a ZMap grid', signature: /^(?:!.*\r?\n)*@.*, *GRID *,/, remedy: GDAL },
  { name: 'a GXF grid', signature: /^#[^]*#ROWS\s[^]*\n#GRID\s/, remedy: GDAL },
  { name: 'a GeoPackage or other SQLite file', signature: /^SQLite format 3/, remedy: GDAL },
  { name: 'a GDAL virtual raster', signature: /^\s*<VRTDataset/, remedy: GDAL },
  { name: 'a JPEG 2000 file', signature: /^(?:\0{3}\x0cjP|\xff\x4f\xff\x51)/, remedy: GDAL },
  { name: 'an ArcInfo binary grid', ending: /\.adf$/i, remedy: GDAL },
  {
    name: 'a SAGA grid',
    signature: /^NAME\s*=[^]*\nPOSITION_XMIN/,
    ending: /\.sdat$/i,
    remedy: GDAL,
  },
  {
    name: 'an Idrisi raster',
    signature: /^file format *: *IDRISI/i,
    ending: /\.rst$/i,
    remedy: GDAL,
  },
  {
    name: 'a raw raster (.bil, .flt, .img or the like)',
    ending: /\.(?:bil|bip|bsq|flt|img|dem|raw|r16|r32|ers)$/i,
    remedy: `with its .hdr beside it, ${GDAL}`,
  },
  {
    name: 'the header of a raw raster',
    signature: /^(?:ENVI\s+\w+\s*=|(?:\w+\s+\S+\s+)*(?:byteorder|nbands)\s)/i,
    remedy: 'convert the raster beside it with GDAL: gdal_translate land.bil land.tif',
  },
  {
    name: 'a LAS or LAZ point cloud',
    signature: /^LASF/,
    remedy: 'make a grid of it with PDAL: pdal translate FILE land.tif --writers.gdal.resolution=1',
  },
  { name: 'a shapefile', signature: /^\0\0\x27\x0a\0{8}/, remedy: GDAL_POINTS },
  { name: 'a GeoJSON file', signature: /^\s*\{[^{]*"type"\s*:\s*"Feature/, remedy: GDAL_POINTS },
  {
    name: 'a KML or GPX file',
    signature: /^(?:<\?xml[^]*?)?<(?:kml|gpx)[\s>]/,
    remedy: GDAL_POINTS,
  },
  {
    name: 'a NumPy array',
    signature: /^\x93NUMPY/,
    remedy: "write it as text: numpy.savetxt('land.csv', heights, delimiter=',')",
  },
  {
    name: 'a MATLAB file',
    signature: /^MATLAB \d\.\d MAT-file/,
    remedy: "write it as text: writematrix(heights, 'land.csv')",
  },
  {
    name: 'a .prj file, which names a coordinate system',
    signature:
      /^\s*(?:(?:PROJ|GEOG|GEOD|COMPD_|COMPOUND|LOCAL_|VERT_?)CR?S\[|Projection +[A-Z]+\s+(?:Zone|Datum|Units|Zunits)\b)/,
    ending: /\.prj$/i,
    remedy: COMPANION,
  },
  { name: "GDAL's notes on a raster", signature: /^\s*<PAMDataset/, remedy: COMPANION },
  WORLD_FILE,
  { name: 'a JPEG picture', signature: /^\xff\xd8\xff/, remedy: `${PICTURE}, or ${GDAL}` },
  { name: 'a GIF picture', signature: /^GIF8[79]a/, remedy: PICTURE },
  { name: 'a WebP picture', signature: /^RIFF[^]{4}WEBP/, remedy: PICTURE },
  { name: 'a BMP picture', signature: /^BM[^]{4}\0{4}/, remedy: PICTURE },
  { name: 'a PGM or PPM picture', signature: /^P[2356]\s+(?:#.*\r?\n)*\d+\s+\d+\s/, remedy: GDAL },
  {
    name: 'a video or a HEIC picture',
    signature: /^(?:[^]{4}ftyp|\x1aE\xdf\xa3)/,
    remedy: PICTURE,
  },
  {
    name: 'rich text (RTF)',
    signature: /^\{\\rtf/,
    remedy: `${PLAIN_TEXT} (in TextEdit: Format, Make Plain Text)`,
  },
  { name: 'a PDF document', signature: /^%PDF-/, remedy: `copy its text and ${PLAIN_TEXT}` },
  {
    name: 'a web page',
    signature: /^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)/i,
    remedy: 'download the file itself (on GitHub: Raw), and not the page that shows it',
  },
  {
    name: 'a Git LFS pointer',
    signature: /^version https:\/\/git-lfs/,
    remedy: 'fetch the file itself: git lfs pull',
  },
  {
    name: 'an Excel workbook',
    signature: /^PK\x03\x04[^]*xl\/(?:_rels\/)?work(?:book|sheets)/,
    ending: /\.xls[xmb]?$/i,
    remedy: AS_CSV,
  },
  {
    name: 'an OpenDocument or Numbers spreadsheet',
    signature: /^PK\x03\x04[^]*opendocument\.spreadsheet/,
    ending: /\.(?:ods|numbers)$/i,
    remedy: AS_CSV,
  },
  {
    name: "a word processor's document",
    signature: /^PK\x03\x04[^]*(?:word\/(?:_rels\/)?document|opendocument\.text)/,
    ending: /\.(?:docx?|odt|pages)$/i,
    remedy: PLAIN_TEXT,
  },
  {
    name: 'an Excel or Word file',
    signature: /^(?:\xd0\xcf\x11\xe0|PK\x03\x04[^]{26}\[Content_Types\])/,
    remedy: `${PLAIN_TEXT} or CSV`,
  },
  { name: 'a 7-Zip archive', signature: /^7z\xbc\xaf/, remedy: UNPACK },
  { name: 'a RAR archive', signature: /^Rar!\x1a/, remedy: UNPACK },
  { name: 'a tar archive', signature: /^[^]{257}ustar[\0 ]/, remedy: UNPACK },
  { name: 'a bzip2 archive', signature: /^BZh\d1AY/, remedy: UNPACK },
  {
    name: 'an xz or Zstandard archive',
    signature: /^(?:\xfd7zXZ|\x28\xb5\x2f\xfd)/,
    remedy: UNPACK,
  },
];
