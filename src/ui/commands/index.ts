import { Settings2 } from 'lucide-react';
import type { Command } from '../../kit/command.ts';
import { lazyDialog } from '../../kit/dialogs.tsx';
import { embedding } from '../embed.ts';
import { GAME_COMMANDS } from './game.ts';
import { PAGE_COMMANDS } from './page.ts';
import { RUN_COMMANDS } from './run.ts';
import { VIEW_COMMANDS } from './view.ts';

const settingsDialog = lazyDialog<{ commands: readonly Command[] }>(
  () => import('../help/SettingsDialog.tsx'),
);

const settings: Command = {
  label: 'Settings and shortcuts',
  icon: Settings2,
  keys: ['?'],
  isEnabled: () => !embedding(),
  run: () => settingsDialog.show({ commands: Object.values(COMMANDS) }),
};

const BY_NAME = { ...RUN_COMMANDS, ...GAME_COMMANDS, ...VIEW_COMMANDS, ...PAGE_COMMANDS, settings };

/**
 * What a user can do, by name. A command's keys work, and are listed under Settings, as soon as it
 * is here. `CommandButton` draws its button, and `runCommand` runs it from code.
 */
export const COMMANDS: Readonly<Record<keyof typeof BY_NAME, Command>> = BY_NAME;
