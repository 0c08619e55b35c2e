import { expect, test } from 'vitest';
import { ENTRY, rowsOf } from '../../src/ui/files/autosave/entry.ts';

/** Each row's id and those of its repeats, for entries given newest first. */
function rows(...entries: object[]) {
  const usual = { kind: 'scenario', lab: 'swarm', title: 'A', tick: 0, untouched: false };
  const whole = entries.map((entry, at) =>
    ENTRY.parse({ ...usual, playing: false, assets: [], id: `${at}`, savedAt: -at, ...entry }),
  );
  return rowsOf(whole).map(({ entry, repeats }) =>
    [entry, ...repeats].map(({ id }) => id).join(''),
  );
}

test('visits to one run share a row, and another run has its own', () => {
  expect(rows({ fileHash: 'a' }, { fileHash: 'b' }, { fileHash: 'a' })).toEqual(['02', '1']);
});

test('the visit that went furthest keeps a row', () => {
  const visits = [10, 500, 9000, 5].map((tick) => ({ fileHash: 'a', tick }));
  expect(rows(...visits)).toEqual(['03', '21']);
});

test("watched scenes share a row in each lab, which never hides the user's own work", () => {
  const watched = { untouched: true, fileHash: 'a' };
  const entries = [watched, { fileHash: 'a' }, { ...watched, fileHash: 'b', tick: 9 }];
  expect(rows(...entries, { ...watched, lab: 'robots' })).toEqual(['02', '1', '3']);
});

test('entries without a hash, as format 1 stored them, each keep a row', () => {
  expect(rows({}, {})).toEqual(['0', '1']);
});

test('a damaged view does not cost the entry', () => {
  expect(rows({ view: { speed: null } })).toEqual(['0']);
});
