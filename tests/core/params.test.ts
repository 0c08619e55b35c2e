import { expect, test } from 'vitest';
import { applySettings, defaultParams } from '../../src/core/params.ts';
import { swarm } from '../../src/labs/swarm/model/index.ts';

test('the same move is validated once, and a changed one afresh', () => {
  const params = defaultParams(swarm);
  const settings = { 'elements.0.drones': 7 };
  expect(applySettings(swarm, params, settings)).toBe(applySettings(swarm, params, settings));
  settings['elements.0.drones'] = -1;
  expect(() => applySettings(swarm, params, settings)).toThrow('found -1');
});

test('a list that was changed in place is read again', () => {
  const params = defaultParams(swarm);
  const elements = [{ kind: 'bee' }];
  applySettings(swarm, params, { elements });
  elements.push({ kind: 'beetle' });
  expect(applySettings(swarm, params, { elements }).elements).toHaveLength(2);
});
