import { afterEach } from 'vitest';
import '../../src/labs/all.ts';

// Component tests ask for a DOM with `// @vitest-environment jsdom`; the rest run without one.
if (typeof document !== 'undefined') {
  const { cleanup } = await import('@testing-library/react');
  afterEach(cleanup);
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
}
