import { expect, test } from 'vitest';
import packageJson from '../package.json' with { type: 'json' };

test.each(['start', 'test', 'test:long', 'build', 'bench'])(
  'npm run %s installs first, for a fresh clone',
  (name) => {
    expect(packageJson.scripts[`pre${name}`]).toBe('node .tools/install.js');
  },
);
