// @vitest-environment jsdom
import { act, render, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { openExperiment } from '../../../src/store/documents.ts';
import { useStore } from '../../../src/store/store.ts';
import { DesignPanel } from '../../../src/ui/experiments/design/DesignPanel.tsx';
import { layoutOf } from '../../../src/ui/experiments/figure/layout.ts';
import { planOf } from '../../experiments/support.ts';

const design = () => useStore.getState().experiment?.experiment;
const press = (name: string) => user.click(screen.getByRole('button', { name }));

function Panel() {
  const experiment = useStore((state) => state.experiment?.experiment);
  return experiment && <DesignPanel experiment={experiment} />;
}

async function type(box: HTMLElement, text: string) {
  await user.clear(box);
  await user.type(box, `${text}{Enter}`);
}

beforeEach(() => {
  openExperiment({ experiment: planOf({}).experiment });
  render(<Panel />);
});

test('a varied parameter starts with values to try, and takes a range', async () => {
  await user.selectOptions(screen.getByLabelText('Parameter to vary'), 'speed');
  await press('Vary');
  expect(design()?.vary).toEqual([{ path: 'speed', values: [0.5, 1, 1.5, 2] }]);
  await type(screen.getByLabelText(/^Values of Speed/), '0,5;1..2');
  expect(design()?.vary[0].values).toEqual([0.5, 1, 2]);
});

test('named cases set parameters together', async () => {
  await press('Add a case');
  await user.selectOptions(screen.getByLabelText('Parameter for the cases to set'), 'width');
  await press('Set');
  await press('Add a case');
  await type(within(screen.getByRole('group', { name: 'Case 2' })).getByLabelText(/^Width/), '9');
  expect(design()?.cases).toEqual([
    { name: 'Case 1', set: { width: 5 } },
    { name: 'Case 2', set: { width: 9 } },
  ]);
});

test('a case that is named after its strategy is renamed with it', async () => {
  const cases = ['Lanes', 'Mine'].map((name) => ({ name, set: { strategy: 'lanes' } }));
  act(() => openExperiment({ experiment: planOf({ cases }).experiment }));
  for (const box of screen.getAllByRole('combobox', { name: 'Strategy' }).slice(0, 2)) {
    await user.selectOptions(box, 'faulty');
  }
  expect(design()?.cases).toEqual(
    ['Faulty', 'Mine'].map((name) => ({ name, set: { strategy: 'faulty' } })),
  );
});

test('a case that is named after its numbers is renamed with them', async () => {
  const cases = [
    { name: '10 × 30', set: { width: 10, height: 30 } },
    { name: 'Room 101', set: { width: 10, height: 30 } },
    { name: 'Case 3', set: { width: 3 } },
  ];
  act(() => openExperiment({ experiment: planOf({ cases }).experiment }));
  for (const box of screen.getAllByRole('textbox', { name: /^Width/ })) await type(box, '30');
  expect(design()?.cases.map(({ name }) => name)).toEqual(['30 × 30', 'Room 101', 'Case 3']);
});

test('a count over the limit is refused by name, and the design stays', async () => {
  await type(screen.getByLabelText('Trials for each case'), '10000001');
  expect(useStore.getState().notices.at(-1)?.text).toMatch(/limit of 10,000,000 trials/);
  expect(design()?.trials).toBe(20);
});

test('a refusal goes once a value is taken, and thousands may have commas', async () => {
  act(() => openExperiment({ experiment: planOf({ vary: { robots: [1] } }).experiment }));
  await type(screen.getByLabelText('Values of Robots'), '1, -2');
  expect(useStore.getState().notices.at(-1)?.text).toMatch(/Robots: expected/);
  await type(screen.getByLabelText('Values of Robots'), '500; 1,000');
  expect(design()?.vary[0].values).toEqual([500, 1000]);
  expect(useStore.getState().notices).toEqual([]);
});

test('a double click removes one case', async () => {
  const cases = ['A', 'B', 'C'].map((name) => ({ name }));
  act(() => openExperiment({ experiment: planOf({ cases }).experiment }));
  await user.dblClick(screen.getByRole('button', { name: 'Remove A' }));
  expect(design()?.cases.map(({ name }) => name)).toEqual(['B', 'C']);
});

test('cases that share a place are not drawn as a heat map, where one would hide the other', () => {
  const cases = ['A', 'B'].map((name) => ({ name, x: 1 }));
  expect(layoutOf(planOf({ cases, vary: { robots: '1..3' } })).kinds).not.toContain('heat');
});

test.each([
  [{}, 'distributions'],
  [{ strategy: ['lanes', 'faulty'], robots: [2] }, 'distributions'],
  [{ strategy: ['lanes', 'faulty'], robots: '1..3' }, 'lines'],
  [{ width: [4, 5], robots: '1..3' }, 'heat'],
])('varying %j is first drawn as %s', (vary, kind) => {
  expect(layoutOf(planOf({ vary })).kinds[0]).toBe(kind);
});
