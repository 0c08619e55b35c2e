// Entries and classes for the tests and the benchmark. It imports nothing of the product's.
import { strToU8, zipSync } from 'fflate';

export const robot = (body: string, head = '') =>
  `export const lab = 'robots';\n${head}\nexport function step(robot) {\n${body}\n}\n`;

export const BOUNCE = 'if (robot.bumped) robot.direction = random(0, 360);';

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [
        name,
        typeof data === 'string' ? strToU8(data) : data,
      ]),
    ),
  );

const scenario = (more: object, params = {}) =>
  JSON.stringify({
    lab: 'robots',
    programs: { mine: robot(BOUNCE) },
    params: { strategy: 'mine', ...params },
    ...more,
  });

/** For a robots challenge that allows `memory` and no parameters: a file's name, its text and its status. */
export const FAULTY: readonly (readonly [string, string, string])[] = [
  ['robot.js', robot('while (true) {}'), 'error'],
  ['robot.js', robot('if (robot.bumped) robot.dirction = 90;'), 'error'],
  [
    'robot.js',
    robot('if (room.dirt(robot.x, robot.y) === 0) robot.direction = random(0, 360);'),
    'refused',
  ],
  ['entry.json', scenario({}, { speed: 2 }), 'refused'],
  ['entry.json', scenario({ edits: [{ tick: 5, set: { coverage: 0.01 } }] }), 'refused'],
  ['robot.js', robot(BOUNCE, 'export const metrics = { ticks: () => 1 };'), 'refused'],
  ['robot.js', robot(`${BOUNCE} if (tick === 3) stop('done');`), 'unfinished'],
  ['robot.js', robot('robot.wait();'), 'unfinished'],
  [
    'robot.js',
    robot('let turn = 0; for (let i = 0; i < 2e6; i++) turn += random(); robot.direction = turn;'),
    'error',
  ],
  [
    'robot.js',
    robot(
      BOUNCE,
      'export function setup(robot) { for (let i = 0; i >= 0; ) robot.direction = i; }',
    ),
    'error',
  ],
  ['robot.js', robot('const seen = []; while (true) seen.push(robot.x);'), 'error'],
  [
    'robot.js',
    robot(`${BOUNCE} while (tick > 20 && robot.bumped) robot.direction += Math.sin(robot.x);`),
    'error',
  ],
];

/** No two have the same code. Half of them remember where they have been. */
export function soundEntry(number: number) {
  if (number % 2 === 0) return robot(`${BOUNCE} else robot.direction += normal(0, ${number / 2});`);
  return robot(
    `const key = (x, y) => Math.floor(x) * 100 + Math.floor(y);
robot.seen.add(key(robot.x, robot.y));
const isNew = (heading) => {
  const angle = (heading * Math.PI) / 180;
  return !robot.seen.has(key(robot.x + Math.sin(angle), robot.y + Math.cos(angle)));
};
if (robot.bumped || chance(${number / 1000})) robot.direction = random(0, 360);
else if (!isNew(robot.direction)) robot.direction = shuffled([0, 90, 180, 270]).find(isNew) ?? robot.direction;`,
    'export const fields = { seen: new Set() };',
  );
}

/** A zip as Moodle makes it, with a report beside each entry. Its last students hand in `faulty`. */
export function moodleClass(size: number, faulty = FAULTY) {
  const files: Record<string, string> = {};
  for (let number = 1; number <= size; number++) {
    const [name, text] = faulty[size - number] ?? ['robot.js', soundEntry(number)];
    const folder = `Student ${number}_${5000 + number}_assignsubmission_file`;
    files[`${folder}/${name}`] = text;
    files[`${folder}/report.pdf`] = '%PDF-1.7';
  }
  return zipOf(files);
}
