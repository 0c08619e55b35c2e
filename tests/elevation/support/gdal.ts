import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isCompanionOf } from '../../../src/elevation/companions.ts';

/** Debian's gdal-bin brings the bindings for the system's own Python. */
const python = ['/usr/bin/python3', 'python3'].find(
  (each) => spawnSync(each, ['-c', 'import osgeo.gdal']).status === 0,
);

export const hasGdal = python !== undefined;

/** What GDAL reads in each job's `path`, after making the file if the job says how. */
export function askGdal(jobs) {
  const script = join(import.meta.dirname, 'gdal.py');
  const input = JSON.stringify(jobs);
  return JSON.parse(execFileSync(python, [script], { input, encoding: 'utf8', maxBuffer: 1e9 }));
}

/** With the companions that lie beside it. */
export function fileAt(path) {
  const load = (name) => ({ name, bytes: new Uint8Array(readFileSync(join(dirname(path), name))) });
  const beside = readdirSync(dirname(path)).filter((name) => isCompanionOf(basename(path), name));
  return { ...load(basename(path)), companions: beside.map(load) };
}
