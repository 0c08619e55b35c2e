import { expect, test } from 'vitest';
import { readFitData } from '../../src/experiments/search/data.ts';
import { termites } from '../../src/index.ts';

const CLEAN = { ticks: [0, 1000], values: { piles: [1250, 30], pileSize: [1.5, null] } };

test.each([
  ['plain', 'tick,piles,pileSize\n0,1250,1.5\n1000,30,\n'],
  [
    'from a German Excel',
    'sep=;\r\ntick;piles;pileSize;;\r\n0;1.250;1,5;;\r\n1.000;30;;;\r\n;;;;\r\n',
  ],
  ['with thousands', 'tick,piles,pileSize\n0,"1,250",1.5\n"1,000",30,#N/A\n'],
  ['from R', '"","tick","piles","pileSize"\n"1",0,1250,1.5\n"2",1000,30,NA\n'],
  ['from pandas', ',tick,piles,pileSize\n0,0.0,1250.0,1.5\n1,1000.0,30.0,\n'],
  [
    'pasted, with a title',
    'Counts by tick\n\nStep\tPiles\tMean pile (chips)\n0\t1250\t1.5\n1000\t30\n',
  ],
  ['typed', '# my data\rpile size, TICK, piles\r-, 1000, 30\r1.5, 0, 1250'],
  ['with remarks', 'tick,piles,Remarks,pileSize\n0,1250,"dry, warm",1.5\n1000,30,,\n'],
  ['from emlab sweep', 'trial,seed,tick,piles,pileSize\n1,1,0,1250,1.5\n1,1,1000,30,\n'],
])('data %s are read', (_, text) => {
  expect(readFitData(text, termites)).toEqual(CLEAN);
});

test.each([
  ['day,piles\n1,2', /header has tick and any of piles, alive/],
  ['tick,pyles\n1,2', /the column "pyles" is not a metric/],
  ['tick,piles\n', /no data to fit/],
  ['tick,piles\n1,many', /line 2, piles: expected a number, found "many"/],
  ['tick,piles\n1,2\n-1,2', /line 3, tick: expected a whole number of steps/],
  ['tick,piles\n0.5,2', /line 2, tick: expected a whole number of steps/],
  ['tick,piles\n1,2,5', /line 2: this row has more cells than the header/],
  ['tick;piles\n1;1.250', /"1.250" could mean 1250 or 1.25/],
  ['tick,piles,Piles\n1,2,3', /two columns hold piles/],
])('%j is refused', (text, message) => {
  expect(() => readFitData(text, termites)).toThrow(message);
});
