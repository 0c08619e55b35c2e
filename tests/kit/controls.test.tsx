// @vitest-environment jsdom
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { ParamsUnder } from '../../src/kit/Param.tsx';
import { activeSlot } from '../../src/store/store.ts';
import { goTo, notices, openFresh } from '../store/support.ts';

async function type(name: RegExp, text: string) {
  const box = screen.getByRole('textbox', { name });
  await userEvent.clear(box);
  await userEvent.type(box, `${text}{Enter}`);
}

beforeEach(() => {
  openFresh({ lab: 'termites', params: { hatchProbability: 0.1, termites: 50 } });
  goTo(10);
  render(<ParamsUnder path="" />);
});

test.each(['0.5', '0,5', '.5', ',5', ' 5e-1 '])(
  'a number box reads "%s" as a half',
  async (text) => {
    await type(/hatch/i, text);
    expect(activeSlot().params[0].hatchProbability).toBe(0.5);
  },
);

test.each(['2,600', '2.600', '2 600', '2600'])(
  'a box for a count reads "%s" as 2600',
  async (text) => {
    await type(/^termites/i, text);
    expect(activeSlot().params[0].termites).toBe(2600);
  },
);

test.each([
  ['1,000', /^Hatch probability: "1,000" could mean 1000 or 1/],
  ['lots', /^Hatch probability: expected a number, found "lots"/],
  ['2', /^Hatch probability: expected a number from 0 to the limit of 1/],
])('a number box refuses "%s", says why and keeps its value', async (text, message) => {
  await type(/hatch/i, text);
  expect(notices()).toMatch(message);
  expect(screen.getByRole('textbox', { name: /hatch/i })).toHaveProperty('value', '0.1');
});

test('a slider that restarts the run says so, and waits for its release', () => {
  const slider = screen.getByRole('slider', { name: /width/i });
  expect(slider.closest('.field')?.textContent).toContain('restarts');
  fireEvent.input(slider, { target: { value: slider.getAttribute('min') } });
  expect(activeSlot().session.tick).toBe(10);
  fireEvent.change(slider);
  expect([activeSlot().session.tick, activeSlot().undo.length]).toEqual([0, 1]);
});
