import type { LabView } from '../kit/labView.ts';

/** Every lab's view, by the name of its model. Each is fetched when its lab is first shown. */
const VIEWS: Readonly<Record<string, () => Promise<{ default: LabView }>>> = {
  swarm: () => import('./swarm/view/index.ts'),
  termites: () => import('./termites/view/index.ts'),
  robots: () => import('./robots/view/index.ts'),
  terrain: () => import('./terrain/view/index.ts'),
};

const loading = new Map<string, Promise<LabView>>();
const failed = new Set<string>();

/** The same promise each time, even one that failed, as React's `use` needs. */
export function loadView(name: string): Promise<LabView> {
  const known = loading.get(name);
  if (known) return known;
  const view = VIEWS[name]().then((module) => module.default);
  view.catch(() => failed.add(name));
  loading.set(name, view);
  return view;
}

/** As `loadView`, but a view that failed to load is fetched again. */
export function retryView(name: string): Promise<LabView> {
  if (failed.delete(name)) loading.delete(name);
  return loadView(name);
}
