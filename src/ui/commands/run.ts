import {
  Dices,
  Flag,
  GitFork,
  Pause,
  Play,
  Redo2,
  RotateCcw,
  StepBack,
  StepForward,
  Undo2,
} from 'lucide-react';
import { MAX_PANES } from '../../core/limits.ts';
import type { Command } from '../../kit/command.ts';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { shownPane } from '../../kit/panes.ts';
import { isFree } from '../../store/locks.ts';
import { forkPane, freshSeed, redo, restart, undo } from '../../store/revisions.ts';
import { activeSlot } from '../../store/store.ts';
import { cancelSeek, pause, play, seekTo, stepBy } from '../../store/transport.ts';
import { nudgeSpeed } from '../dock/speeds.ts';

const goToDialog = lazyDialog(() => import('../dock/GoToDialog.tsx'));

/** Commands that play, rewind or change the run. */
export const RUN_COMMANDS = {
  play: {
    label: 'Play',
    icon: Play,
    keys: ['Space', 'K'],
    isEnabled: (state) => !activeSlot(state).playing,
    run: play,
  },
  pause: {
    label: 'Pause',
    icon: Pause,
    keys: ['Space', 'K'],
    isEnabled: (state) => activeSlot(state).playing,
    run: pause,
  },
  step: {
    label: 'Step',
    help: 'One step forward',
    icon: StepForward,
    keys: ['.'],
    run: () => stepBy(1),
  },
  stepBack: {
    label: 'Back',
    help: 'One step back',
    icon: StepBack,
    keys: [','],
    run: () => stepBy(-1),
  },
  rewind: { label: 'Rewind to the beginning', keys: ['B'], run: () => seekTo(0) },
  goTo: {
    label: 'Go to',
    help: 'Go to a step, or play until it',
    icon: Flag,
    keys: ['G'],
    run: () => goToDialog.show({}),
  },
  faster: { label: 'Faster', keys: [']'], run: () => nudgeSpeed(1) },
  slower: { label: 'Slower', keys: ['['], run: () => nudgeSpeed(-1) },
  restart: {
    label: 'Restart',
    help: 'Restart with the same seed',
    icon: RotateCcw,
    keys: ['R'],
    run: restart,
  },
  newSeed: {
    label: 'New seed',
    help: 'Restart with a new seed',
    icon: Dices,
    keys: ['N'],
    isEnabled: (state) => isFree('seed', state),
    run: () => restart(freshSeed()),
  },
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['Ctrl Z'],
    isEnabled: (state) => activeSlot(state).undo.length > 0,
    run: undo,
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['Ctrl Y', 'Ctrl Shift Z'],
    isEnabled: (state) => activeSlot(state).redo.length > 0,
    run: redo,
  },
  cancelSeek: {
    label: 'Cancel',
    help: 'Cancel a long replay',
    keys: ['Esc'],
    isEnabled: (state) => activeSlot(state).seek !== undefined,
    run: cancelSeek,
  },
  fork: {
    label: 'Fork',
    help: `Copy the run at this step into a new pane, up to ${MAX_PANES}. With several panes, it copies the one chosen, or else the first.`,
    icon: GitFork,
    isEnabled: (state) => activeSlot(state).params.length < MAX_PANES && isFree('panes', state),
    run: () => forkPane(shownPane(activeSlot())),
  },
} satisfies Record<string, Command>;
