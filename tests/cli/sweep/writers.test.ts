// @module-tag long
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hiddenBeside } from '../../../src/cli/writing.ts';
import { buildCommand } from '../../support/command.ts';

const { emlab: run, start, folder } = await buildCommand();
const emlab = (line: string) => run(...line.split(' '));
const at = (name: string) => join(folder, name);
const hiddenIn = (name: string) => readdirSync(at(name)).filter((entry) => entry.startsWith('.'));
const until = (holds: () => boolean) => vi.waitUntil(holds, { timeout: 60_000 });
const trialsIn = (name: string) =>
  readFileSync(at(name), 'utf8')
    .split('\n')
    .slice(1, -1)
    .map((row) => Number.parseInt(row));

/** It is still running whenever a test looks. */
const ENDLESS = 'sweep --lab robots --trials 10000000 --jobs 1';

function begin(line: string) {
  const child = start(...line.split(' '));
  const ending = Promise.all([once(child, 'close'), text(child.stderr)]);
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    child,
    ended: ending.then(([[status, signal], stderr]) => ({ status, signal, stderr })),
  };
}

async function beginWriting(out: string) {
  mkdirSync(join(at(out), '..'), { recursive: true });
  const sweep = begin(`${ENDLESS} --out ${out}`);
  await until(() => existsSync(at(out)) && statSync(at(out)).size > 1000);
  return sweep;
}

describe('a file that a sweep is writing', () => {
  test('is refused to every other writer, by any name, and keeps its rows in order', async () => {
    await emlab('sweep --lab robots --trials 2 --out small.csv');
    const { child, ended } = await beginWriting('busy/rows.csv');
    symlinkSync(at('busy/rows.csv'), at('link.csv'));
    const others = await Promise.all([
      emlab(`${ENDLESS} --resume --out busy/rows.csv`),
      emlab('sweep --lab robots --force --out link.csv'),
      emlab('merge small.csv --force --out busy/../busy/rows.csv'),
    ]);
    for (const { status, stderr } of others) {
      expect([status, stderr]).toEqual([2, expect.stringMatching(/written by another emlab/)]);
    }
    child.kill('SIGTERM');
    expect(await ended).toMatchObject({ signal: 'SIGTERM', stderr: '' });
    expect(trialsIn('busy/rows.csv').every((trial, index) => trial === index + 1)).toBe(true);
    expect(hiddenIn('busy')).toEqual([]);
  });

  test('is refused too if the machine that holds it has a slow clock', async () => {
    const lock = hiddenBeside(at('remote.csv'), '.lock');
    mkdirSync(lock);
    const touch = () => utimesSync(lock, new Date(), new Date(Date.now() - 600_000));
    touch();
    const timer = setInterval(touch, 500);
    const { stderr } = await emlab('sweep --lab robots --out remote.csv');
    clearInterval(timer);
    expect(stderr).toMatch(/written by another emlab/);
  });

  test('passes to another sweep if its own is suspended, which then says so', async () => {
    const first = await beginWriting('paused/rows.csv');
    first.child.kill('SIGSTOP');
    const { ino } = statSync(at('paused/rows.csv'));
    const second = begin(`${ENDLESS} --resume --out paused/rows.csv`);
    await until(() => statSync(at('paused/rows.csv')).ino !== ino);
    first.child.kill('SIGCONT');
    expect(await first.ended).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^emlab: this sweep stopped, because another program/),
    });
    await until(() => hiddenIn('paused').length > 0);
    expect((await emlab(`${ENDLESS} --resume --out paused/rows.csv`)).stderr).toMatch(
      /another emlab/,
    );
    second.child.kill('SIGINT');
    expect(await second.ended).toMatchObject({ signal: 'SIGINT' });
    expect(trialsIn('paused/rows.csv').every((trial, index) => trial === index + 1)).toBe(true);
  });

  test.each([
    ['removed', (path: string) => rmSync(path)],
    ['lengthened', (path: string) => appendFileSync(path, 'a note\n')],
  ])('stops its sweep if it is %s', async (name, change) => {
    const { ended } = await beginWriting(`${name}.csv`);
    change(at(`${name}.csv`));
    expect(await ended).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/sweep stopped/),
    });
  });
});

describe('a merge that is cut short', () => {
  /** Its shard is a pipe that stalls, so the merge stays halfway through its draft. */
  async function halfway(name: string) {
    mkdirSync(at(name));
    await emlab(`sweep --lab robots --trials 4 --out ${name}/whole.csv`);
    execFileSync('mkfifo', [at(`${name}/whole`)]);
    const merge = begin(`merge ${name}/whole --out ${name}/merged.csv`);
    const pipe = await open(at(`${name}/whole`), 'w');
    onTestFinished(() => pipe.close());
    await pipe.write(readFileSync(at(`${name}/whole.csv`)));
    await until(() => hiddenIn(name).some((entry) => entry.endsWith('.tmp')));
    return merge;
  }

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('by %s leaves nothing', async (signal) => {
    const { child, ended } = await halfway(signal);
    child.kill(signal);
    expect(await ended).toMatchObject({ signal });
    expect(readdirSync(at(signal))).toEqual(['whole', 'whole.csv', 'whole.experiment.json']);
  });

  test('by SIGKILL is cleared up by the next one', async () => {
    const { child, ended } = await halfway('killed');
    child.kill('SIGKILL');
    await ended;
    expect((await emlab('merge killed/whole.csv --out killed/merged.csv')).status).toBe(0);
    expect(hiddenIn('killed')).toEqual([]);
  });
});
