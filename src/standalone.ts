// The start of the lab as one HTML file. Its one script is the page's, and each worker's too.
const WORKERS = import.meta.glob('/src/ui/**/*{w,W}orker.ts');

void (typeof document === 'undefined' ? WORKERS[self.name]() : import('./main.tsx'));
