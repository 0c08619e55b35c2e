import type { Lab } from '../core/lab.ts';
import type { LabView } from '../kit/labView.ts';
import { loaded } from './loaded.ts';

interface Tab extends Pick<Lab, 'name' | 'title'> {
  model(): Promise<Lab>;
  view(): Promise<{ default: LabView }>;
}

/** The page's labs, in order. The code of each is fetched when it is first shown. */
export const TABS: readonly Tab[] = [
  {
    name: 'swarm',
    title: 'Swarm',
    model: async () => (await import('./swarm/model/index.ts')).swarm,
    view: () => import('./swarm/view/index.ts'),
  },
  {
    name: 'termites',
    title: 'Termites',
    model: async () => (await import('./termites/model/index.ts')).termites,
    view: () => import('./termites/view/index.ts'),
  },
  {
    name: 'robots',
    title: 'Robots',
    model: async () => (await import('./robots/model/index.ts')).robots,
    view: () => import('./robots/view/index.ts'),
  },
  {
    name: 'terrain',
    title: 'Terrain',
    model: async () => (await import('./terrain/model/index.ts')).terrain,
    view: () => import('./terrain/view/index.ts'),
  },
  {
    name: 'models',
    title: 'Models',
    model: async () => (await import('./models/model/index.ts')).models,
    view: () => import('./models/view/index.ts'),
  },
];

async function fetchLab(name: string): Promise<LabView> {
  const tab = TABS.find((each) => each.name === name) ?? TABS[0];
  const [lab, view] = await Promise.all([tab.model(), tab.view()]);
  loaded.labs.set(name, lab);
  return view.default;
}

const loading = new Map<string, Promise<LabView>>();
const failed = new Set<string>();

/** The same promise each time, even one that failed, as React's `use` needs. */
export function loadView(name: string): Promise<LabView> {
  const known = loading.get(name);
  if (known) return known;
  const view = fetchLab(name);
  view.catch(() => failed.add(name));
  loading.set(name, view);
  return view;
}

/** As `loadView`, but a view that failed to load is fetched again. */
export function retryView(name: string): Promise<LabView> {
  if (failed.delete(name)) loading.delete(name);
  return loadView(name);
}
