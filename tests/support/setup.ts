import { afterEach, vi } from 'vitest';

// Files share a worker and its packages, but each starts with the project's own modules fresh.
vi.resetModules();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
vi.useRealTimers();
await import('../../src/labs/all.ts');

// Component tests ask for a DOM with `// @vitest-environment jsdom`; the rest run without one.
if (typeof document !== 'undefined') {
  localStorage.clear();
  sessionStorage.clear();
  document.body.replaceChildren();
  const { cleanup } = await import('@testing-library/react');
  afterEach(cleanup);
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
}
