import type { LabView } from '../kit/labView.ts';

/** Every lab's view, by the name of its model. Each is fetched when its lab is first shown. */
const VIEWS: Readonly<Record<string, () => Promise<{ default: LabView }>>> = {
  swarm: () => import('./swarm/view/index.ts'),
  termites: () => import('./termites/view/index.ts'),
  robots: () => import('./robots/view/index.ts'),
  terrain: () => import('./terrain/view/index.ts'),
};

const loading = new Map<string, Promise<LabView>>();

/** The same promise each time, as React's `use` needs. */
export function loadView(name: string): Promise<LabView> {
  const view = loading.get(name) ?? VIEWS[name]().then((module) => module.default);
  loading.set(name, view);
  return view;
}
