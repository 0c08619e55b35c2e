import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch.ts';

/** Runs one task of an array as Slurm would, with `echo` for emlab. */
function task(folder: string, id: number, array: number[]) {
  const env = {
    ...process.env,
    EMLAB: 'echo',
    SLURM_ARRAY_TASK_ID: `${id}`,
    SLURM_ARRAY_TASK_MIN: `${Math.min(...array)}`,
    SLURM_ARRAY_TASK_MAX: `${Math.max(...array)}`,
    SLURM_ARRAY_TASK_COUNT: `${array.length}`,
  };
  return spawnSync('bash', ['docs/sweep.sbatch', 'design.json', folder], { env, encoding: 'utf8' });
}

const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];

function begunFolder() {
  const folder = join(scratchFolder(), 'shards');
  expect(task(folder, 5, EIGHT).stdout).toMatch(/--shard 5\/8 .*shard-5\.csv$/m);
  writeFileSync(join(folder, 'shard-5.csv'), '');
  return folder;
}

test.each([[[3, 7]], [[3, 4]], [[1, 2]], [[7]], [EIGHT]])(
  'tasks %j of an array of eight run their own shards again',
  (array) => {
    const folder = begunFolder();
    for (const id of array) {
      expect(task(folder, id, array).stdout).toMatch(
        new RegExp(`--shard ${id}/8 .*shard-${id}\\.csv$`, 'm'),
      );
    }
  },
);

test('a first array that does not give the number of shards is refused', () => {
  const folder = join(scratchFolder(), 'shards');
  expect(task(folder, 3, [3, 7])).toMatchObject({ status: 2, stdout: '' });
  expect(existsSync(folder)).toBe(false);
});

test('a longer array on the same folder is refused', () => {
  expect(task(begunFolder(), 1, [...EIGHT, 9]).stderr).toMatch(/holds shards 1 to 8/);
});
