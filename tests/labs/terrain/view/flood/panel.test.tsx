// @vitest-environment jsdom
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it } from 'vitest';
import view from '../../../../../src/labs/terrain/view/index.ts';
import { activeSlot, useSlot } from '../../../../../src/store/store.ts';
import { Transport } from '../../../../../src/ui/dock/Transport.tsx';
import { firstWorld } from '../../../tools.ts';
import { FLOOR, openValley, RIVER } from './support.ts';

function Panel() {
  const params = useSlot((slot) => slot.params[0]);
  return <view.Panel run={activeSlot().session.runs[0]} params={params} />;
}

// The controls load on demand, which a busy machine may take a while over.
const find = (role, name) => screen.findByRole(role, { name }, { timeout: 100_000 });
const click = async (name) => userEvent.click(await find('button', name));

it('leads a storm with its rain, and a river with its flow', async () => {
  openValley({ flows: [] });
  render(<Panel />);
  await click('Add storm');
  expect(await find('slider', 'Rain')).toBe(screen.getAllByRole('slider')[0]);
  await click('Add river');
  await find('slider', 'Row');
  fireEvent.change(screen.getAllByRole('slider')[0], { target: { value: 75 } });
  expect(firstWorld().params.flows).toMatchObject([
    { name: 'Storm', rain: 50, inflow: 0 },
    { name: 'River', rain: 0, inflow: 75 },
  ]);
});

it('shows the ground that holds, and sets it for all floods without a restart', async () => {
  openValley({ tick: 3, flows: [RIVER, { kind: 'flood', roughness: 0.1, edges: 'closed' }] });
  render(<Panel />);
  const roughness = await find('textbox', 'Roughness');
  expect(roughness.value).toBe('0.1');
  await userEvent.clear(roughness);
  await userEvent.type(roughness, '0.04{Enter}');
  await userEvent.click(screen.getByRole('radio', { name: 'Open' }));
  expect(firstWorld().flood.ground).toMatchObject({ roughness: 0.04, edges: 'open' });
  expect(firstWorld().tick).toBe(3);
});

it('adds a gauge on the stream, and removes it', async () => {
  openValley({ tick: 20 });
  render(<Panel />);
  await click('Add gauge');
  expect(firstWorld().params.gauges).toMatchObject([{ row: FLOOR }]);
  await click('Remove Gauge 1');
  expect(firstWorld().params.gauges).toEqual([]);
});

it('keeps a gauge at its spot when the land takes another size', async () => {
  openValley({ elevation: { rows: 60, columns: 80 }, gauges: [{ row: 50, column: 70 }] });
  render(<Panel />);
  const rows = await find('textbox', 'Rows');
  await userEvent.clear(rows);
  await userEvent.type(rows, '30{Enter}');
  expect(firstWorld().params.gauges).toMatchObject([{ row: 25, column: 70 }]);
});

it.each([
  ['a flood', {}, '1 h 05 min'],
  ['the assignment’s water', { flows: [{ kind: 'water', row: 3, column: 3 }] }, undefined],
  ['panes with unlike steps', { panes: [{}, { params: { secondsPerStep: 5 } }] }, undefined],
])('the transport of %s shows the time only if there is one', (_, params, time) => {
  openValley({ tick: 130, ...params });
  render(<Transport charted={false} />);
  expect(screen.queryByTestId('time')?.textContent).toBe(time);
  expect(screen.getByTestId('tick').textContent).toBe('130');
});
