// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../../../src/files/scenario.ts';
import { terrain } from '../../../../src/labs/terrain/model/index.ts';
import view from '../../../../src/labs/terrain/view/index.ts';
import { openSaved } from '../../../../src/store/documents.ts';
import { activeSlot, useSlot } from '../../../../src/store/store.ts';
import { settle } from '../../../store/support.ts';
import '../../../support/compiler.ts';

const SPRING = { kind: 'water', row: 20, column: 30 };
const run = () => activeSlot().session.runs[0];
const flows = () => run().world.params.flows;

function Panel() {
  const params = useSlot((slot) => slot.params[0]);
  return <view.Panel run={run()} params={params} />;
}

function load(params = { elevation: { rows: 60, columns: 80 }, flows: [SPRING] }) {
  openSaved(readScenario({ lab: 'terrain', params }), { playing: false });
  activeSlot().session.seek(5);
}

function open(params) {
  load(params);
  render(<Panel />);
}

async function click(name) {
  await userEvent.click(screen.getByRole('button', { name }));
  act(settle);
}

describe('the panel', () => {
  it('adds, duplicates and removes flows while the run keeps its water', async () => {
    open();
    await click('Add lava');
    await click('Add rain');
    await click('Duplicate Lava');
    await click('Remove Lava 1');
    expect(flows().map(({ kind }) => kind)).toEqual(['water', 'rain', 'lava']);
    expect(run().world.tick).toBe(5);
    expect(terrain.measure(run().world).waterHeld).toBeCloseTo(50);
  });

  it("has a slider for a flow's inflow, and one for its row that ends with the land", () => {
    open();
    fireEvent.change(screen.getByRole('slider', { name: 'Inflow' }), { target: { value: 25 } });
    expect(flows()[0].amount).toBe(25);
    expect(screen.getByRole('slider', { name: 'Row' }).max).toBe('59');
  });

  it('moves the sources with a new size, and restarts', async () => {
    open();
    const box = screen.getByRole('textbox', { name: 'Rows' });
    await userEvent.clear(box);
    await userEvent.type(box, '15{Enter}');
    expect(flows()[0]).toMatchObject({ row: 5, column: 30 });
    expect(run().world.tick).toBe(0);
  });

  it('swaps given heights for generated land', async () => {
    open({ elevation: [[1, 2, 3]], flows: [{ kind: 'fire', row: 0, column: 1 }] });
    await click('Generate land instead');
    expect(screen.getByRole('combobox', { name: 'Landform' }).value).toBe('foothills');
    expect(flows()[0]).toMatchObject({ row: 225, column: 300 });
  });
});

it('tells the height and depth under the pointer, and sums up the world', () => {
  load({
    elevation: [[1500.25, null]],
    flows: [{ kind: 'water', row: 0, column: 0, amount: 0.5 }],
  });
  const { world } = run();
  expect(view.pointerText(world, { x: 0.2, y: 0.9 })).toBe(
    'Row 0, column 0 · Height 1,500.3 m · Water 2.5 m deep',
  );
  expect(view.pointerText(world, { x: 1.5, y: 0.5 })).toBe('Row 0, column 1 · Height no data');
  expect(view.pick(world, { x: 2.5, y: 0.5 }, 1)).toBeUndefined();
  expect(view.summarise(world)).toContain('Cells: 1 flooded. The deepest water is 2.5 m.');
});

it('offers, places and describes a kind of flow that is not built in', async () => {
  const source = `export const lab = 'terrain';
    export const title = 'Landslide';
    export function step(cell) {}`;
  const params = { elevation: { rows: 60, columns: 80 }, flows: [SPRING] };
  openSaved(readScenario({ lab: 'terrain', programs: { slide: source }, params }), {
    playing: false,
  });
  render(<Panel />);
  await click('Add landslide');
  fireEvent.change(screen.getByRole('slider', { name: 'Row' }), { target: { value: 5 } });
  expect(flows()[1]).toMatchObject({ kind: 'slide', row: 5 });
  expect(view.tools[0].options[0].choices.at(-1).label).toBe('Landslide');
  expect(view.summarise(run().world)).toContain('Flows: water, landslide.');
});
