// @vitest-environment jsdom
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ReadyMade } from '../../../../src/labs/swarm/view/panel/ReadyMade.tsx';
import '../../../../src/labs/swarm/view/panel/ReadyMadeChoices.tsx';
import { openSaved } from '../../../../src/store/documents.ts';
import { activeSlot } from '../../../../src/store/store.ts';
import { sessionOf } from './support.ts';

test('a behaviour that is added twice is one program with two elements', async () => {
  const { document } = sessionOf({ params: { elements: [{ kind: 'player' }] } });
  openSaved({ document, tick: 0 });
  render(<ReadyMade />);
  for (let time = 0; time < 2; time++) {
    fireEvent.click(screen.getByRole('button', { name: 'Insects that notice' }));
    const guard = screen.findByRole('button', { name: 'Guard a flower' }, { timeout: 20_000 });
    fireEvent.click(await guard);
  }
  expect(Object.keys(activeSlot().document.programs)).toEqual(['guard']);
  const guards = { kind: 'guard', count: 12 };
  expect(activeSlot().params[0].elements).toMatchObject([{ kind: 'player' }, guards, guards]);
});
