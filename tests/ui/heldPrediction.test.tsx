// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { runCommand } from '../../src/kit/command.ts';
import { loadView } from '../../src/labs/views.ts';
import { activeSlot, updateSlot, useStore } from '../../src/store/store.ts';
import { COMMANDS } from '../../src/ui/commands/index.ts';
import { History } from '../../src/ui/dock/Dock.tsx';
import { openFresh } from '../store/support.ts';

// These need a canvas and workers.
vi.mock('../../src/ui/dock/LiveChart.tsx', () => ({ default: () => null }));
vi.mock('../../src/ui/dock/typical/OtherSeeds.tsx', () => ({ default: () => <p>The band</p> }));

await loadView('termites');

function holdFor(hold) {
  act(() => updateSlot({ lock: { work: activeSlot().id, locked: [], check() {}, hold } }));
}

beforeEach(() => openFresh({ lab: 'termites', seed: 1 }));

test('Experiments waits for a prediction', () => {
  holdFor('Predict first.');
  runCommand(COMMANDS.experiments);
  expect(useStore.getState().experiment).toBeUndefined();
  holdFor(undefined);
  runCommand(COMMANDS.experiments);
  expect(useStore.getState().experiment).toBeDefined();
});

test('the band of other seeds goes away until a prediction is fixed', async () => {
  await act(async () => render(<History />));
  const box = screen.getByRole('checkbox', { name: 'Other seeds' });
  await act(async () => fireEvent.click(box));
  await act(() => vi.dynamicImportSettled());
  expect(screen.queryByText('The band')).not.toBeNull();
  holdFor('Predict first.');
  await act(async () => fireEvent.click(box));
  expect([box.checked, screen.queryByText('The band')]).toEqual([false, null]);
  holdFor(undefined);
  await act(() => vi.dynamicImportSettled());
  expect(screen.queryByText('The band')).not.toBeNull();
});
