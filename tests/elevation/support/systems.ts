// Coordinate systems, and the ways that a file can name one.
export const codes = (authority, list) =>
  list.split(' ').map((code) => ({ system: `${authority}:${code}` }));
export const SYSTEMS = [
  // UTM and national grids in metres
  ...codes(
    'EPSG',
    '32613 32756 26710 25832 27700 2154 28992 2056 31467 2193 27200 3006 6677 5514 27572 3375 31370',
  ),
  // In feet, survey feet and older units
  ...codes('EPSG', '2231 6430 2263 2992 2222 6557 2314 24370 29872'),
  // Continents, poles and the world
  ...codes(
    'EPSG',
    '5070 3035 3034 3577 3978 3857 3395 3832 3994 3413 3031 3995 32661 6933 6931 4087 8857',
  ),
  ...codes('ESRI', '54009 54008 54030 54017 54032 54004 102003 102033'),
  // Degrees
  ...codes('EPSG', '4326 4269 4258 4283 4979'),
  { system: '+proj=merc +lat_ts=40 +datum=WGS84 +units=km', place: [5, 62] },
  { system: '+proj=merc +k=0.9 +lon_0=20 +datum=WGS84 +units=ft', place: [25, -40] },
  { system: '+proj=stere +lat_0=90 +lat_ts=60 +lon_0=-45 +datum=WGS84', place: [-40, 80] },
  { system: '+proj=stere +lat_0=-90 +k=0.95 +datum=WGS84', place: [100, -70] },
  {
    system: '+proj=lcc +lat_1=20 +lat_2=60 +lat_0=40 +lon_0=-96 +datum=NAD83 +units=us-ft',
    place: [-100, 40],
  },
  { system: '+proj=tmerc +lon_0=9 +x_0=500000 +ellps=GRS80 +to_meter=0.5', place: [30, 20] },
  { system: '+proj=sinu +R=6371007.181', place: [60, 45] },
  { system: '+proj=eqc +lat_ts=30 +R=3396190', place: [137, -5] },
  { system: '+proj=longlat +R=1737400', place: [20, 50] },
  { system: 'LOCAL_CS["Site",UNIT["foot",0.3048]]', transform: [1000, 3, 0, 5000, 0, -3] },
];

export const FLAVOURS = {
  GeoTIFF: { file: 'a.tif' },
  "GeoTIFF with ArcGIS's keys": { file: 'a.tif', options: ['GEOTIFF_KEYS_FLAVOR=ESRI_PE'] },
  'TIFF with an .aux.xml': { file: 'a.tif', options: ['PROFILE=BASELINE'] },
  'ESRI grid with a .prj': { file: 'a.asc', driver: 'AAIGrid' },
};
