import { Gamepad2, Gauge, Pencil } from 'lucide-react';
import type { Command } from '../../kit/command.ts';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { isPlaytesting, showsGame } from '../../kit/panes.ts';
import { refusesToMove } from '../../store/locks.ts';
import { activeSlot, updateSlot } from '../../store/store.ts';
import { embedding } from '../embed.ts';

const difficultyDialog = lazyDialog(() => import('../difficulty/DifficultyDialog.tsx'));

/** Commands for a scene that is a game. */
export const GAME_COMMANDS = {
  playtest: {
    label: 'Playtest',
    help: 'Play a level that has a player',
    icon: Gamepad2,
    keys: ['T'],
    isEnabled: (state) => showsGame(activeSlot(state)) && !isPlaytesting(activeSlot(state)),
    run: () => updateSlot({ playtesting: true, playing: false, tool: undefined }),
  },
  leavePlaytest: {
    label: 'Leave',
    help: 'Leave Playtest',
    icon: Pencil,
    keys: ['T', 'Esc'],
    isEnabled: (state) => isPlaytesting(activeSlot(state)),
    run: () => updateSlot({ playtesting: false, playing: false }),
  },
  difficulty: {
    label: 'How hard is it?',
    help: 'Have three bots play the level on many seeds',
    icon: Gauge,
    isEnabled: (state) => showsGame(activeSlot(state)) && !embedding(),
    run: () => refusesToMove() || difficultyDialog.show({}),
  },
} satisfies Record<string, Command>;
