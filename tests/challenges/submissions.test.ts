import { expect, test } from 'vitest';
import { sortOut } from '../../src/challenges/marking.ts';
import { BOUNCE, robot, zipOf } from './classes.ts';
import { marked, unpacked } from './support.ts';

const CODE = robot(BOUNCE);
const signed = (name: string) => robot(BOUNCE, `// Author: ${name}`);

const rows = async (files) =>
  (await marked(files)).map(({ file, author, status, message }) =>
    [file, author, status, message].filter(Boolean).join(' | '),
  );

test("Moodle's folders give the names, with clutter and reports left out", async () => {
  const zip = zipOf({
    'Ann Lee_11_assignsubmission_file/robot.js': CODE,
    'Ann Lee_11_assignsubmission_file/report.pdf': '%PDF',
    'Ann Lee_11_assignsubmission_file/report.docx': zipOf({ 'word/macro.js': '' }),
    'Ann Lee_12_assignsubmission_file_/work.zip': zipOf({
      'work/robot.js': CODE,
      'work/package.json': '{}',
      'work/node_modules/a/index.js': '',
      'work/.vscode/settings.json': '{}',
      '__MACOSX/work/._robot.js': '\0\x05',
    }),
    'Bo Wu_13_assignsubmission_onlinetext/onlinetext.html': '<p>Sorry</p>',
    'Cy Zé_14_assignsubmission_file_robot.js.txt': CODE,
  });
  expect(await rows({ 'class.zip': zip })).toEqual([
    'Ann Lee_11_assignsubmission_file/robot.js | Ann Lee | ok',
    'Ann Lee_12_assignsubmission_file_/work.zip/work/robot.js | Ann Lee | ok',
    'Cy Zé_14_assignsubmission_file_robot.js.txt | Cy Zé | ok',
    'Bo Wu_13_assignsubmission_onlinetext/onlinetext.html | Bo Wu | error | This student handed in no program or scenario.',
  ]);
  expect(sortOut(await unpacked({ 'class.zip': zip })).skipped).toHaveLength(2);
});

test("Canvas's later upload replaces the earlier, and a signature only spells the site's name", async () => {
  const zip = zipOf({
    'leeann_11_900_robot.js': signed('Ann Lee'),
    'leeann_LATE_11_1000_robot-1.js': signed('Ann Lee'),
    'wubo_12_950_robot.js': signed('Ann Lee'),
  });
  expect(await rows({ 'cs_101_2026_spring.zip': zip })).toEqual([
    'leeann_LATE_11_1000_robot-1.js | Ann Lee | ok',
    'wubo_12_950_robot.js | wubo | ok | It is signed "Ann Lee".',
    'leeann_11_900_robot.js | leeann | refused | A later upload replaces it: leeann_LATE_11_1000_robot-1.js',
  ]);
});

test("Blackboard's later attempt replaces the earlier", async () => {
  const table = await marked({
    'Task_1_alee_attempt_2026-03-02-09-00-00_robot.js': CODE,
    'Task_1_alee_attempt_2026-03-01-23-59-59_robot.js': CODE,
    'Task_1_alee_attempt_2026-03-02-09-00-00.txt': 'Name: Ann Lee',
  });
  expect(table.map(({ file, author, status }) => [file.slice(20, 30), author, status])).toEqual([
    ['2026-03-02', 'alee', 'ok'],
    ['2026-03-01', 'alee', 'refused'],
  ]);
});

test('where nothing says which is the later, both are ranked and say so', async () => {
  const note = 'Ann | ok | It is one of 2 entries by this author.';
  expect(await rows({ 'robot.js': signed('Ann'), 'robot (1).js': signed('Ann') })).toEqual([
    `robot (1).js | ${note}`,
    `robot.js | ${note}`,
  ]);
});

test('two files of one path both get a row', async () => {
  const zip = zipOf({ 'a/robot.js': CODE, 'a\\robot.js': CODE, 'b/robot.js': CODE });
  expect((await unpacked({ 'class.zip': zip })).map(({ path }) => path)).toEqual([
    'a/robot.js',
    'a/robot.js (2)',
    'b/robot.js',
  ]);
});

test('a program reads the same in UTF-16, after a byte-order mark, and with Windows line ends', async () => {
  const text = `\ufeff${signed('Zoë 李').replaceAll('\n', '\r\n')}`;
  const [plain] = await marked({ 'a.js': CODE });
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ]) {
    expect(await marked({ 'a.js': new Uint8Array(bytes) })).toMatchObject([
      { author: 'Zoë 李', mean: plain.mean },
    ]);
  }
  const latin = new Uint8Array(Buffer.from(`// Author: Zoë \x8aimek\n${CODE}`, 'latin1'));
  expect(await marked({ 'a.js': latin })).toMatchObject([
    { author: 'Zoë Šimek', mean: plain.mean },
  ]);
});

test('a name in a zip is right whether a Mac or an old Windows wrote it', async () => {
  async function authorFrom(spelling: Buffer) {
    // fflate marks only names beyond ASCII as UTF-8, so swapping the bytes in leaves this one unmarked.
    const stand = 'X'.repeat(spelling.length);
    const zip = Buffer.from(zipOf({ [`${stand}_11_assignsubmission_file/a.js`]: CODE }));
    for (let at; (at = zip.indexOf(stand)) >= 0;) spelling.copy(zip, at);
    return (await unpacked({ 'class.zip': new Uint8Array(zip) }))[0].author;
  }
  expect(await authorFrom(Buffer.from('José'.normalize('NFD')))).toBe('José');
  expect(await authorFrom(Buffer.from('Jos\x82', 'latin1'))).toBe('José');
});

test("one student's bad archive holds up no other", async () => {
  const many = Object.fromEntries(Array.from({ length: 1100 }, (_, at) => [`${at}.js`, '']));
  const zip = zipOf({
    'cut.zip': zipOf({ 'a.js': CODE }).slice(0, 40),
    'empty.zip': zipOf({}),
    'good.js': CODE,
    'many.zip': zipOf({ 'a.js': CODE, 'inner.zip': zipOf(many) }),
    'work.rar': 'Rar!',
  });
  for (const given of [zip, zipOf({ 'download.zip': zip })]) {
    expect(await rows({ 'class.zip': given })).toEqual([
      'good.js | ok',
      expect.stringMatching(/^cut.zip \| error \| The zip file is damaged/),
      'empty.zip | error | The zip is empty.',
      'many.zip | error | It is over the limit for one student, of 64 MB or 1024 files.',
      'work.rar | error | A .rar archive is not read; unpack it first.',
    ]);
  }
});
