// @vitest-environment jsdom
import { act, render } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { expect, test, vi } from 'vitest';
import { removePane } from '../../src/store/revisions.ts';
import LiveChart from '../../src/ui/dock/LiveChart.tsx';
import { openFresh } from '../store/support.ts';

/** For each time that a chart is given data: how many lines it has, and how many it is given. */
const given = vi.hoisted(() => []);

vi.mock('uplot', () => ({
  default: class {
    static join = (tables) => [[], ...tables.map(([, values]) => values)];
    ctx = { canvas: document.createElement('canvas') };
    destroy = vi.fn();
    constructor({ series }, data) {
      this.setData = ({ length }) => given.push([series.length - 1, length - 1]);
      this.setData(data);
    }
  },
}));
vi.mock('../../src/ui/useView.ts', () => ({ useView: () => ({}) }));
vi.mock('../../src/ui/useSize.ts', () => {
  const size = { width: 300, height: 100 };
  return { useSize: () => size };
});

function RemovesPane() {
  useLayoutEffect(() => removePane(2), []);
  return <LiveChart />;
}

test('a chart has data for each of its lines, if a pane goes just after it renders', async () => {
  openFresh({ lab: 'robots', panes: [{}, {}, {}] });
  await act(async () => render(<RemovesPane />));
  expect(given.filter(([lines, data]) => lines !== data)).toEqual([]);
  expect(given.at(-1)).toEqual([2, 2]);
});
