import { expect, test } from 'vitest';
import { fileHash, fileText } from '../../src/ui/files/autosave/fileText.ts';

const elements = Array.from({ length: 2500 }, (_, id) => ({ id, color: '#102030' }));
const fileOf = (list) => ({
  title: 'A "title" with ], and \n',
  left: undefined,
  params: { elements: list, heights: list.map(({ id }) => id / 7), gaps: [undefined, null, []] },
});
const LISTS = [
  elements,
  elements.with(1500, { id: 1500, color: '#ffffff' }),
  elements.with(0, { id: 0, color: '#ffffff' }),
  elements.slice(1),
  elements.slice(0, -1),
  elements.slice(0, 2000),
  [...elements, { id: 2500 }],
  elements.slice(0, 3),
];

test('the text is the JSON, whatever was written before', () => {
  for (const list of [...LISTS, ...LISTS]) {
    expect(fileText(fileOf(list))).toBe(JSON.stringify(fileOf(list)));
  }
});

test('equal files share a hash, and no others do', () => {
  const hashes = LISTS.map((list) => fileHash(fileOf(list)));
  expect(new Set(hashes).size).toBe(LISTS.length);
  expect(LISTS.map((list) => fileHash(structuredClone(fileOf(list))))).toEqual(hashes);
});
