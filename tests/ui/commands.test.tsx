// @vitest-environment jsdom
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test } from 'vitest';
import { runCommand } from '../../src/kit/command.ts';
import { CommandButton } from '../../src/kit/CommandButton.tsx';
import { closeAnyDialog, lazyDialog, OpenDialog } from '../../src/kit/dialogs.tsx';
import { loadView } from '../../src/labs/views.ts';
import { select } from '../../src/store/looking.ts';
import { activeSlot } from '../../src/store/store.ts';
import { COMMANDS } from '../../src/ui/commands/index.ts';
import { useShortcuts } from '../../src/ui/commands/shortcuts.ts';
import { openFresh, settle } from '../store/support.ts';

const view = await loadView('termites');

function press(key, held = {}) {
  fireEvent.keyDown(document.body, { key, ...held });
  act(settle);
}

describe('commands', () => {
  beforeEach(() => {
    openFresh({ lab: 'termites', seed: 1 });
    renderHook(() => useShortcuts(view));
  });

  test('a button, a key and code all do the same', () => {
    render(<CommandButton command={COMMANDS.step} />);
    fireEvent.click(screen.getByRole('button', { name: 'Step' }));
    press('.');
    act(() => void runCommand(COMMANDS.step));
    act(settle);
    expect(activeSlot().session.tick).toBe(3);
  });

  test('one that is not enabled does not run, and its button follows', () => {
    render(<CommandButton command={COMMANDS.undo} />);
    const button = screen.getByRole('button', { name: 'Undo' });
    expect([runCommand(COMMANDS.undo), button.disabled]).toEqual([false, true]);
    press('n');
    const { seed } = activeSlot().document;
    expect(button.disabled).toBe(false);
    press('z', { metaKey: true });
    expect([activeSlot().document.seed, button.disabled]).toEqual([1, true]);
    press('Z', { ctrlKey: true, shiftKey: true });
    expect(activeSlot().document.seed).toBe(seed);
  });

  test('a shared key runs only the first command that is enabled', () => {
    press(' ');
    expect(activeSlot().playing).toBe(true);
    press('k');
    expect(activeSlot().playing).toBe(false);

    select({ pane: 0, subject: {}, follow: false });
    press('2');
    expect(activeSlot().tool).toBe(view.tools[0].id);
    press('Escape');
    expect(activeSlot()).toMatchObject({ tool: undefined, selection: { pane: 0 } });
    press('Escape');
    expect(activeSlot().selection).toBeUndefined();
  });
});

describe('dialogs', () => {
  const saying = (text) => lazyDialog(async () => ({ default: () => text }));

  beforeEach(closeAnyDialog);

  test('one replaces another, which can then no longer close it', async () => {
    const { container } = render(<OpenDialog />);
    const [first, second] = [saying('first'), saying('second')];
    await act(async () => first.show({}));
    await act(async () => second.show({}));
    act(first.close);
    expect(container.textContent).toBe('second');
    act(second.close);
    expect(container.textContent).toBe('');
  });

  test('one that is closed while its code loads never appears', async () => {
    const { container } = render(<OpenDialog />);
    const slow = saying('slow');
    await act(async () => {
      slow.show({});
      slow.close();
    });
    expect(container.textContent).toBe('');
  });
});
