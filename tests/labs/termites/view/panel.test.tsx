// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { beforeEach, expect, it } from 'vitest';
import { readScenario } from '../../../../src/files/scenario.ts';
import { OptionControl } from '../../../../src/kit/OptionControl.tsx';
import { Legend } from '../../../../src/labs/termites/view/Legend.tsx';
import { DISPLAY } from '../../../../src/labs/termites/view/options.ts';
import { Panel } from '../../../../src/labs/termites/view/Panel.tsx';
import { openSaved } from '../../../../src/store/documents.ts';
import { activeSlot, useStore } from '../../../../src/store/store.ts';

function now() {
  const { lab, runs, tick } = activeSlot().session;
  return { tick, ...lab.measure(runs[0].world) };
}

beforeEach(() => {
  useStore.setState({ labs: {} });
  openSaved(readScenario({ lab: 'termites', seed: 1 }), { playing: false });
  render(
    <>
      <Panel />
      <OptionControl option={DISPLAY} />
      <Legend />
    </>,
  );
  act(() => void activeSlot().session.advance(20));
});

it('changes the populations without a restart', async () => {
  fireEvent.change(screen.getByRole('slider', { name: 'Predators' }), { target: { value: 7 } });
  await userEvent.tripleClick(
    screen.getByLabelText('Termites', { selector: ':not([type=range])' }),
  );
  await userEvent.keyboard('80{Enter}');
  expect(now()).toMatchObject({ tick: 20, alive: 80, hunting: 7 });
});

it('restarts for another rule, and the legend follows', async () => {
  expect(screen.queryByText(/Tall stack/)).not.toBeNull();
  await userEvent.click(screen.getByRole('radio', { name: 'Spread' }));
  expect(activeSlot().params[0].rule).toBe('spread');
  expect(now().tick).toBe(0);
  expect(screen.queryByText(/Tall stack/)).toBeNull();
});

it('explains the characters of the text display, and leaves the run alone', async () => {
  const hashes = activeSlot().session.hashes();
  await userEvent.click(screen.getByRole('radio', { name: 'Text' }));
  expect(screen.getByText('Carrying').textContent).toBe('*Carrying');
  expect(activeSlot().session.hashes()).toEqual(hashes);
});
