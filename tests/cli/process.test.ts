import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { frame } from '../../src/cli/run/watch.ts';
import { openScenario } from '../../src/index.ts';
import { LABS } from '../../src/labs/all.ts';
import { buildCommand } from '../support/command.ts';

const { emlab, start, node, script, folder, root } = await buildCommand();
const savedTick = (name) => openScenario(readFileSync(join(folder, name), 'utf8')).tick;

/** Starts the command, calls `act` once it has printed something, and waits for its end. */
async function whileRunning(words: string, act: (child: ReturnType<typeof start>) => void) {
  const child = start(...words.split(' '));
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  await once(child.stdout, 'data');
  act(child);
  const [[status], stderr] = await ended;
  return { status, stderr };
}

describe('pipes and signals', () => {
  const closePipe = (child) => child.stdout.destroy();
  const interrupt = (child) => child.kill('SIGINT');

  test.each([
    '--steps 1e12 --format csv',
    '--watch',
    '--set width=1000 --set height=1000 --steps 0 --format json',
  ])('%s ends quietly when its reader leaves', async (options) => {
    const ending = await whileRunning(`run --lab termites --seed 1 ${options}`, closePipe);
    expect(ending).toEqual({ status: 0, stderr: '' });
  });

  test('the whole run is saved even so', async () => {
    await whileRunning('run --lab termites --steps 200000 --format csv --save all.json', closePipe);
    expect(savedTick('all.json')).toBe(200_000);
  });

  test('Ctrl+C saves the run where it stands', async () => {
    const words = 'run --lab termites --seed 1 --steps 1e12 --format csv --save cut.json';
    const { status, stderr } = await whileRunning(words, interrupt);
    expect(status).toBe(130);
    expect(stderr.replaceAll(',', '')).toBe(`Interrupted at step ${savedTick('cut.json')}.\n`);
  });

  test('Ctrl+C is the ordinary end of --watch', async () => {
    const ending = await whileRunning('run --lab swarm --seed 1 --watch', interrupt);
    expect(ending).toEqual({ status: 0, stderr: '' });
  });

  test('rows stream through a heap that is smaller than they are', { tags: 'long' }, async () => {
    const words = 'run --lab swarm --set elements.0.drones=1 --steps 700000 --format csv'.split(
      ' ',
    );
    const { status, stdout } = await node('--max-old-space-size=28', script, ...words);
    expect(status).toBe(0);
    expect(stdout.length).toBeGreaterThan(28 * 2 ** 20);
  });
});

describe('--watch', () => {
  test('it draws each step and ends on the same run', async () => {
    const words = 'run --lab robots --seed 2 --steps 3 --format summary'.split(' ');
    const { stdout } = await emlab(...words, '--watch', '--speed', '30');
    const summary = (await emlab(...words)).stdout;
    const frames = stdout.slice(0, -summary.length);
    expect(frames.match(/^Step \d+/gm)).toEqual(['Step 0', 'Step 1', 'Step 2', 'Step 3']);
    expect(stdout.slice(frames.length)).toBe(summary);
    expect(summary).toMatch(/\b[\da-f]{16}\b/);
  });

  test.each(LABS.map(({ name }) => name))('panes of %s fit the terminal', (lab) => {
    const panes = [{ name: 'One' }, { name: 'Two' }, { name: 'Three' }];
    const session = openScenario(JSON.stringify({ lab, panes }));
    const lines = frame(session, { columns: 80, rows: 24 });
    expect(lines.length).toBeLessThan(24);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
    expect(lines.join('\n')).toMatch(/^One +Two\n.*^Three$/ms);
  });
});

describe('emlab serve', () => {
  let server: ReturnType<typeof start>;
  let address: URL;

  /** Unlike `fetch`, this sends the path as it is written. */
  async function ask(path: string, headers = {}) {
    const [response] = await once(get(address, { path, headers }), 'response');
    return [response.statusCode, await text(response)];
  }

  beforeAll(async () => {
    mkdirSync(join(root, 'dist/site'));
    writeFileSync(join(root, 'dist/site/index.html'), 'the lab');
    server = start('--port', '0');
    address = new URL(String(await once(server.stdout, 'data')));
  });
  afterAll(() => void server.kill());

  test('it serves the site on 127.0.0.1', async () => {
    expect(address.hostname).toBe('127.0.0.1');
    expect(await ask('/?embed')).toEqual([200, 'the lab']);
    expect(await ask('/', { range: 'bytes=5-2' })).toEqual([200, 'the lab']);
    expect((await fetch(address, { method: 'POST' })).status).toBe(405);
  });

  test.each(['/package.json', '/../../package.json', '/%2e%2e/cli/emlab.js', '/%00', '/%'])(
    'it has nothing at %s',
    async (path) => expect(await ask(path)).toEqual([404, '']),
  );

  test('a port that is taken is refused by name', async () => {
    const { status, stderr } = await emlab('serve', '--port', address.port);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/--port.*already in use\n$/)]);
  });
});
