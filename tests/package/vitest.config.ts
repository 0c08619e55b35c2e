import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because installing the package needs a registry and takes a minute.
export default defineConfig({
  test: {
    include: ['tests/package/*.check.ts'],
    globalSetup: ['tests/support/globalSetup.ts'],
    testTimeout: 120_000,
    hookTimeout: 900_000,
  },
});
