// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { edit, restart, setParam, undo } from '../../src/store/revisions.ts';
import { activeSlot } from '../../src/store/store.ts';
import Placements from '../../src/ui/panel/changes/Placements.tsx';
import { goTo, openFresh } from '../store/support.ts';
import { openScene, runs } from './support.ts';

const measure = () => runs()[0].measure();
const rows = () => screen.queryAllByRole('listitem').map(({ textContent }) => textContent.trim());

test('new land starts clean', () => {
  const params = { elevation: { rows: 20, columns: 20 }, flows: [] };
  openFresh({
    lab: 'terrain',
    params: { ...params, elevation: { ...params.elevation, generator: 'island' } },
  });
  const clean = activeSlot().session.hashes();
  openFresh({ lab: 'terrain', params });
  goTo(3);
  edit({ act: { type: 'level', cells: [[5, 5]], radius: 3, height: 1627 } });
  setParam('elevation.generator', 'island');
  expect(activeSlot().session.hashes()).toEqual(clean);
});

describe('a population', () => {
  const predators = () => runs()[0].world.predators.count;
  function dropPredators(tick) {
    openFresh({ lab: 'termites', params: { predators: 2 } });
    goTo(tick);
    for (let x = 0; x < 21; x++) edit({ act: { type: 'drop', kind: 'predators', x, y: 4 } });
  }

  test.each([
    [0, 0],
    [10, 0],
    [0, 10],
    [10, 10],
    [10, 30],
  ])(
    'set at step %i to %i has that many, dropped ones included, through a restart and a new seed',
    (tick, count) => {
      dropPredators(tick);
      setParam('predators', count);
      expect(predators()).toBe(count);
      restart(99);
      expect(predators()).toBe(count);
    },
  );

  test.each([50, 160])('that predators have thinned can be set to %i', (count) => {
    openFresh({ lab: 'termites', params: { termites: 160, predators: 20 } });
    goTo(200);
    expect(measure().alive).toBeLessThan(100);
    setParam('termites', count);
    expect(measure().alive).toBe(count);
  });

  test('in a format 1 file still changes by the difference', () => {
    const scene = { lab: 'termites', params: { termites: 160, predators: 20 } };
    openFresh(scene);
    goTo(200);
    const { alive } = measure();
    openFresh({ ...scene, format: 1, edits: [{ tick: 200, set: { termites: 150 } }] });
    goTo(200);
    expect(measure().alive).toBe(alive - 10);
  });
});

describe('the list of placements', () => {
  const ROBOT = { act: { type: 'place', x: 3, y: 3 } };

  test('drops a placed robot that a lower count has taken away', () => {
    openFresh({ lab: 'robots', params: { robots: 2 } });
    goTo(5);
    edit(ROBOT);
    render(<Placements />);
    expect(rows()).toEqual(['Robot']);
    act(() => void setParam('robots', 2));
    expect([rows(), measure().robotCount]).toEqual([[], 2]);
  });

  test('keeps a placed robot through a lower count before the start', () => {
    openFresh({ lab: 'robots', params: { robots: 2 } });
    edit(ROBOT);
    setParam('robots', 1);
    expect(activeSlot().session.lab.toJson(runs()[0].world).robots).toMatchObject([{ x: 3, y: 3 }]);
  });

  test('removes one of a kind from every pane, and Undo puts it back', async () => {
    openScene('robots-corridor');
    render(<Placements />);
    expect(rows()).toEqual(['Robot × 2']);
    await userEvent.click(screen.getByRole('button', { name: 'List each: Robot' }));
    await userEvent.click(screen.getByRole('button', { name: 'Remove Robot 1' }));
    const counts = () => runs().map((run) => run.measure().robotCount);
    expect(counts()).toEqual([1, 1, 1, 1]);
    act(undo);
    expect(counts()).toEqual([2, 2, 2, 2]);
  });

  test('removes an eraser that a later count has made spare the termites', async () => {
    openFresh({ lab: 'termites' });
    goTo(5);
    edit({ act: { type: 'remove', what: ['termites', 'predators'], x: 3, y: 3 } });
    setParam('termites', 30);
    render(<Placements />);
    await userEvent.click(screen.getByRole('button', { name: 'Remove Erased predators' }));
    expect(rows()).toEqual([]);
  });

  test('says which pane has the dam, which is no longer named for it once it is removed', async () => {
    openScene('terrain-dam');
    render(<Placements />);
    expect(rows()).toEqual([expect.stringMatching(/^Ground levelled to 1,565 m/)]);
    await userEvent.click(screen.getByRole('button', { name: 'Remove all' }));
    const [open, dammed] = activeSlot().session.hashes();
    expect([dammed, activeSlot().document.panes[1].name]).toEqual([open, undefined]);
  });
});
