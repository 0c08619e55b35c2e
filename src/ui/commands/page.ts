import {
  BookOpen,
  Code,
  FilePlus,
  FlaskConical,
  FolderOpen,
  History,
  ImageDown,
  LayoutGrid,
  Save,
  Share2,
} from 'lucide-react';
import type { Command } from '../../kit/command.ts';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { closeCode, showCode } from '../../store/code.ts';
import { isFree, refusesToMove } from '../../store/locks.ts';
import { closeExperiment, openExperiment } from '../../store/documents.ts';
import { notifyError } from '../../store/notices.ts';
import { useStore } from '../../store/store.ts';
import { embedding } from '../embed.ts';
import { pickFiles } from '../files/FileOpener.tsx';

function opens(load: Parameters<typeof lazyDialog<object>>[0]): () => void {
  const dialog = lazyDialog(load);
  return () => dialog.show({});
}

/** Commands that open a dialog or another screen. */
export const PAGE_COMMANDS = {
  experiments: {
    label: 'Experiments',
    help: 'Run many trials, and plot them with confidence intervals',
    icon: FlaskConical,
    isOn: ({ experiment }) => experiment !== undefined,
    run() {
      if (useStore.getState().experiment) closeExperiment();
      else if (!refusesToMove()) openExperiment();
    },
  },
  gallery: {
    label: 'Gallery',
    help: 'Scenes and experiments to try',
    icon: LayoutGrid,
    run: opens(() => import('../files/GalleryDialog.tsx')),
  },
  open: {
    label: 'Open',
    help: 'Open a file, or drop one anywhere',
    icon: FolderOpen,
    run: pickFiles,
  },
  save: {
    label: 'Save',
    help: 'Save to a file',
    icon: Save,
    run: opens(() => import('../files/SaveDialog.tsx')),
  },
  share: {
    label: 'Share',
    help: 'Share as a link, or embed in another page',
    icon: Share2,
    run: opens(() => import('../files/ShareDialog.tsx')),
  },
  export: {
    label: 'Export',
    help: 'Export a picture, the chart or a video',
    icon: ImageDown,
    isEnabled: ({ experiment }) => !experiment,
    run: opens(() => import('../export/ExportDialog.tsx')),
  },
  recent: {
    label: 'Recent work',
    icon: History,
    run: opens(() => import('../files/RecentDialog.tsx')),
  },
  code: {
    label: 'Code',
    help: 'Read the rules, and write your own',
    icon: Code,
    keys: ['C'],
    isEnabled: (state) => !embedding() && isFree('rules', state),
    isOn: ({ code }) => code !== undefined,
    run: () => (useStore.getState().code ? closeCode() : showCode(undefined, 'list')),
  },
  newModel: {
    label: 'New model',
    help: 'Start a model of your own from a small template',
    icon: FilePlus,
    isEnabled: () => !embedding(),
    run: () =>
      void import('../code/openProgram.ts').then(({ newModel }) => newModel()).catch(notifyError),
  },
  howItWorks: {
    label: 'How it works',
    icon: BookOpen,
    isEnabled: (state) => isFree('rules', state),
    isOn: ({ explaining }) => explaining === true,
    run: () => useStore.setState(({ explaining }) => ({ explaining: !explaining })),
  },
} satisfies Record<string, Command>;
