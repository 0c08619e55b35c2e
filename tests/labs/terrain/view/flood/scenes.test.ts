// What the gallery's descriptions promise.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { activeSlot } from '../../../../../src/store/store.ts';
import { goTo, openFresh } from '../../../../store/support.ts';

function open(name) {
  openFresh(JSON.parse(readFileSync(`scenarios/terrain-${name}.json`, 'utf8')));
}

function measuredAt(tick) {
  goTo(tick);
  return activeSlot().session.runs.map((run) => run.measure());
}

it('the levee keeps the high street dry, at the farm’s cost', { tags: 'long' }, () => {
  open('levee');
  const [without, within] = measuredAt(520);
  expect(without.gauge1Depth).toBeGreaterThan(0.2);
  expect(within.gauge1Depth).toBe(0);
  expect(within.gauge2Depth).toBeGreaterThan(without.gauge2Depth + 0.05);
});

it('the dam holds 17 million m³ for a minute, which then reach the town', () => {
  open('dam-break');
  const [before] = measuredAt(59);
  expect(before.waterStored / 1e6).toBeCloseTo(17, 0);
  expect(before.gauge1Depth).toBe(0);
  expect(measuredAt(600)[0].gauge3Depth).toBeGreaterThan(1);
});
