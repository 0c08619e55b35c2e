import { expect, test } from 'vitest';
import { positionText } from '../../src/elevation/facts.ts';
import { readPosition } from '../../src/places/coordinates.ts';

test.each([
  '40.585,-105.085',
  ' 40.585, -105.085\n',
  '40.585 -105.085',
  '40.585\t-105.085',
  '+40.585-105.085',
  '(40.585, −105.085)',
  '[40.585, –105.085]',
  '"40.585, -105.085"',
  '40.585°, -105.085°',
  '40,585; -105,085',
  '40,585 -105,085',
  '40,585, -105,085',
  '40,585,-105,085',
  '40.585 / -105.085',
  '40.585° N, 105.085° W',
  '40.585° N, -105.085° W',
  '40.585N105.085W',
  '105.085 W 40.585 N',
  'N40.585 W105.085',
  'N 40° 35.100 W 105° 05.100',
  '40.585 north, 105.085 west',
  '40.585 degrees N, 105.085 degrees W',
  `40°35'06.0"N 105°05'06.0"W`,
  `40 deg 35' 6.00" N, 105 deg 5' 6.00" W`,
  '40°35′06″N 105°05′06″W',
  '40º35’06”N, 105º05’06”W',
  "40°35'06''N 105°05'06''W",
  `40°35'06", -105°05'06"`,
  '40 35 06 N 105 05 06 W',
  '40 35 06, -105 05 06',
  '40:35:06N 105:05:06W',
  'Coordinates: 40°35′06″N 105°05′06″W\ufeff / \ufeff40.585°N 105.085°W\ufeff / 40.585; -105.085',
  'Latitude: 40.585, Longitude: -105.085',
  'Latitude: 40.585° N\nLongitude: 105.085° W',
  'lon=-105.085 lat=40.585',
  '{"lng": -105.085, "lat": 40.585}',
  'POINT(-105.085 40.585)',
  'geo:40.585,-105.085?z=12',
  'https://www.google.com/maps/@40.585,-105.085,13z',
  'https://www.google.com/maps/place/X/@40.5,-105.2,12z/data=!4m6!8m2!3d40.585!4d-105.085!16z',
  'https://www.google.com/maps/search/?api=1&query=40.585%2C-105.085',
  'google.com/maps/@40.585,-105.085,13z',
  'maps.google.com/?q=40.585,-105.085',
  'openstreetmap.org/#map=12/40.585/-105.085',
  '@40.585,-105.085,13z',
  'https://maps.apple.com/?ll=40.585,-105.085&q=Pin',
  'https://www.bing.com/maps?cp=40.585%7E-105.085&lvl=11',
  'https://www.openstreetmap.org/#map=12/40.585/-105.085',
  'https://www.openstreetmap.org/?mlat=40.585&mlon=-105.085#map=9/40.1/-105.9',
])('%s is in Fort Collins', (text) => {
  expect(readPosition(text)).toEqual({
    latitude: expect.closeTo(40.585, 9),
    longitude: expect.closeTo(-105.085, 9),
  });
});

test.each([
  ['40,-105', 40, -105],
  ['-33.9 18.4', -33.9, 18.4],
  ['0°30′S 0°15′E', -0.5, 0.25],
  [`-0°30', -0°15'`, -0.5, -0.25],
  ['48,137 11,575', 48.137, 11.575],
  ['48,137, 11,575', 48.137, 11.575],
  ['S 33 E 18', -33, 18],
])('%s', (text, latitude, longitude) => {
  expect(readPosition(text)).toEqual({ latitude, longitude });
  expect(readPosition(positionText({ latitude, longitude }))).toEqual({ latitude, longitude });
});

test.each([
  ['-105.08, 40.58', /latitude comes first: did you mean 40.58, -105.08/],
  ['40.58, -205', /longitude is from -180 to 180/],
  ['492000 4492000', /Expected degrees/],
  ['48,13,11', /more than one way/],
  ['40 35 10', /more than one way/],
  ['40.58', /not a position/],
  ['40.58 N, 105.08 N', /not a position/],
  ['40.58 N, -105.08 E', /not a position/],
  ['40°75′N 105°05′W', /not a position/],
  // Ost is east, and oeste is west.
  ['48.1 N 11.5 O', /not a position/],
  ['https://maps.app.goo.gl/abc', /holds no coordinates/],
])('%s is refused', (text, message) => {
  expect(() => readPosition(text)).toThrow(message);
});

test.each([
  'Paris',
  'Lyon 03',
  '100 Mile House',
  'Sneo',
  'Long Beach',
  'Biel/Bienne',
  'St.Gallen/SG',
  '',
])('%s is a name', (text) => {
  expect(readPosition(text)).toBeUndefined();
});
