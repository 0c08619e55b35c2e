import { open, rm } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { InputError } from '../../core/errors.ts';
import { childOf } from '../../core/params/paths.ts';
import { attempt } from '../disk.ts';
import { checkWritable, hiddenBeside, removeDrafts } from '../writing.ts';

/**
 * Milliseconds between the holder's updates of a lock, and between another command's checks of it.
 */
const TOUCH_EVERY = 1000;
const LOOK_EVERY = 200;
/** If a lock is not updated for this many checks, its holder has died. */
const QUIET_LOOKS = 25;
/** A lock this old is taken over at once. Two machines' clocks differ by far less. */
const LONG_ABANDONED = 3_600_000;

/**
 * When the lock was last updated, or undefined if it is gone. The lock is opened first, because a
 * network disk answers `stat` from a cache.
 */
async function touchedAt(lockPath: string): Promise<number | undefined> {
  const folder = await open(lockPath).catch(() => undefined);
  try {
    return (await folder?.stat())?.mtimeMs;
  } finally {
    await folder?.close();
  }
}

/**
 * Waits to see whether the lock is updated. Its age cannot be trusted, since another machine's
 * clock set it.
 */
async function isInUse(lockPath: string): Promise<boolean> {
  const first = await touchedAt(lockPath);
  for (let look = 0; look < QUIET_LOOKS; look++) {
    await setTimeout(LOOK_EVERY);
    const latest = await touchedAt(lockPath);
    if (latest === undefined) return false;
    if (latest !== first) return true;
  }
  await rm(lockPath, { recursive: true, force: true });
  return false;
}

/**
 * Runs `task` as the only command that writes `path`, or refuses. A command that is suspended for
 * long looks dead and loses its lock, so `task` must still check that the file stays its own.
 */
export async function withLock(path: string, task: () => Promise<void>): Promise<void> {
  const { target } = await checkWritable(path);
  const lockfilePath = hiddenBeside(target, '.lock');
  let release: (() => Promise<void>) | undefined;

  async function take(): Promise<boolean> {
    release = undefined;
    try {
      release = await lock(target, {
        lockfilePath,
        realpath: false,
        update: TOUCH_EVERY,
        stale: LONG_ABANDONED,
        // A suspended command that lost this lock still removes it when it wakes and ends.
        onCompromised: () => void take().catch(() => false),
      });
    } catch (error) {
      if (childOf(error, 'code') !== 'ELOCKED') throw error;
    }
    return release !== undefined;
  }

  await attempt(`write ${path}`, async () => {
    if (!(await take()) && ((await isInUse(lockfilePath)) || !(await take()))) {
      throw new InputError(
        `${path} is being written by another emlab; wait for it to end, or choose another --out`,
      );
    }
    await removeDrafts(target);
  });
  try {
    await task();
  } finally {
    await release?.();
  }
}
