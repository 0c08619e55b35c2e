// The Terrain Tiles data set, as github.com/tilezen/joerd documents it.
import { InputError, quoted } from '../core/errors.ts';

/** The page's content policy allows this folder. */
export const TILES_FOLDER = 'https://s3.amazonaws.com/elevation-tiles-prod/terrarium/';
export const USUAL_TILES = `${TILES_FOLDER}{z}/{x}/{y}.png`;

export const TILES_CREDIT = 'Heights: Terrain Tiles (Mapzen, USGS, NOAA and others)';

/** In the words that each provider asks for. */
export const PROVIDERS = [
  'United States 3DEP (formerly NED) and global GMTED2010 and SRTM terrain data courtesy of the U.S. Geological Survey',
  'Global ETOPO1 terrain data U.S. National Oceanic and Atmospheric Administration',
  'ArcticDEM terrain data DEM(s) were created from DigitalGlobe, Inc., imagery and funded under National Science Foundation awards 1043681, 1559691, and 1542736',
  'Australia terrain data © Commonwealth of Australia (Geoscience Australia) 2017',
  'Austria terrain data © offene Daten Österreichs – Digitales Geländemodell (DGM) Österreich',
  'Canada terrain data contains information licensed under the Open Government Licence – Canada',
  'Europe terrain data produced using Copernicus data and information funded by the European Union - EU-DEM layers',
  'Mexico terrain data source: INEGI, Continental relief, 2016',
  'New Zealand terrain data Copyright 2011 Crown copyright (c) Land Information New Zealand and the New Zealand Government (All rights reserved)',
  'Norway terrain data © Kartverket',
  'United Kingdom terrain data © Environment Agency copyright and/or database right 2015. All rights reserved',
];

/** A tile of Web Mercator, counted from the north-west. */
export interface Tile {
  readonly z: number;
  readonly x: number;
  readonly y: number;
}

/** A browser's address bar escapes the braces. */
const BLANK = /\$?(?:\{|%7B)([zxy])(?:\}|%7D)/gi;

export function tileUrl(template: string, { z, x, y }: Tile): string {
  const numbers: Record<string, number> = { z, x, y };
  return template.trim().replace(BLANK, (_, name: string) => `${numbers[name.toLowerCase()]}`);
}

/** The host that an address of tiles names. Throws if it is not such an address. */
export function tileHost(template: string): string {
  const blanks = new Set([...template.matchAll(BLANK)].map(([, name]) => name.toLowerCase()));
  const first = tileUrl(template, { z: 0, x: 0, y: 0 });
  if (
    blanks.size < 3 ||
    /[{}]/.test(first) ||
    !/^https?:\/\//i.test(first) ||
    !URL.canParse(first)
  ) {
    throw new InputError(
      `expected an address of tiles such as https://example.org/{z}/{x}/{y}.png, found ${quoted(template)}`,
    );
  }
  const { host, username, password } = new URL(first);
  if (username || password) throw new InputError('an address of tiles cannot hold a password');
  return host;
}
