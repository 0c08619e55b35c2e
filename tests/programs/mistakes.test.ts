import { expect, test } from 'vitest';
import { MISTAKES } from './mistakes.ts';
import { errorOf } from './support.ts';

const cases = MISTAKES.map((marked) => {
  const lines = marked.split('\n');
  const index = lines.findIndex((line) => line.includes('»'));
  return {
    text: lines[index].replace('»', '').trim(),
    line: index + 1,
    source: marked.replace('»', ''),
  };
});

test.each(cases)('$text is refused at its line', ({ source, line }) => {
  expect(errorOf(source).line).toBe(line);
});

test('each mistake gets the message that is on record', async () => {
  const record = cases.map(({ text, source }) => `${text}\n    ${errorOf(source).problem}\n`);
  await expect(record.join('\n')).toMatchFileSnapshot('./mistakes.txt');
});
