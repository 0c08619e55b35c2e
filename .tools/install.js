// Runs before `npm start`, `npm test` and `npm run build`, so that a fresh clone needs no other
// command. `prepare` skips it with --ignore-scripts, since npm is installing already by then.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm writes this record last, so an install that was cut short is made again.
if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  console.error('Installing the packages that Emergence Lab needs…');
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(install, { shell: true, stdio: 'inherit' }).status ?? 1;
}
