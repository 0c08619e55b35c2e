import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strToU8 } from 'fflate';
import { type SavedRun, Session } from '../../src/core/run/session.ts';
import { openFile } from '../../src/files/open.ts';
import { readScenario } from '../../src/files/scenario.ts';
import type { Work } from '../../src/files/work.ts';
import { labOf } from '../../src/labs/models.ts';
import '../support/compiler.ts';

const FOLDER = new URL('../../scenarios/', import.meta.url);

export const GALLERY = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.json'))
  .map((file) => ({
    name: basename(file, '.json'),
    json: JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')),
  }));

/** A quick scenario of each lab. */
export const SMALL = [
  { lab: 'swarm', params: { elements: [{ kind: 'swarm', drones: 12 }, { kind: 'bee' }] } },
  { lab: 'termites', params: { width: 14, height: 9, chips: 40, termites: 9, predators: 1 } },
  {
    lab: 'robots',
    params: { width: 7, height: 5, robots: 2, strategy: 'nearest', furniture: 'random' },
  },
  {
    lab: 'terrain',
    params: {
      elevation: { generator: 'volcano', rows: 16, columns: 20 },
      flows: [
        { kind: 'water', row: 5, column: 5, amount: 10 },
        { kind: 'lava', row: 8, column: 9 },
      ],
    },
  },
];

export const HEIGHTS =
  'ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n1 2 3 4\n5 -9999 7 8\n9 10 11 12.5\n';

export function sessionAt(saved: SavedRun, tick = saved.tick) {
  const session = new Session(labOf(saved.document), saved);
  session.seek(tick);
  return session;
}

export function runOf(json: object, tick: number) {
  return sessionAt(readScenario(json), tick);
}

export function open(content: string | Uint8Array, name = 'file.json') {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return openFile({ name, bytes }, { answers: {}, freshSeed: 99 });
}

export function savedIn(work: Work | { kind: 'questions' } | undefined) {
  if (work?.kind !== 'scenario') throw new Error(`Expected a scenario, found ${work?.kind}`);
  return work.saved;
}

export async function openSaved(content: string, name?: string) {
  return savedIn(await open(content, name));
}
