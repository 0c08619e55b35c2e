import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { applySettings, defaultParams, fieldTree } from '../../src/core/params/params.ts';
import { withSettings } from '../../src/core/params/paths.ts';
import { validate } from '../../src/core/params/validate.ts';
import { swarm } from '../../src/labs/swarm/model/index.ts';
import { documentsOf, fieldsUnder } from '../labs/arbitraries.ts';
import { RUNNING_LABS } from '../support/labs.ts';
import { casesOf, effort } from '../support/effort.ts';

/** Values that remove, are of the wrong kind, or meet a limit on several parameters together. */
const ODD_VALUES = [
  null,
  null,
  undefined,
  0,
  1,
  2,
  -1,
  0.5,
  2000,
  999_999,
  1_000_000,
  'bee',
  'rain',
  'random',
  '#ABCDEF',
  [],
  [[1]],
  {},
];

function resultOf(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

describe.each(RUNNING_LABS)('$name', (lab) => {
  const paramsOf = documentsOf(lab).map(({ panes }) => panes[0].setup.params);
  const pick = fc.record({
    field: fc.nat(),
    value: fc.nat(),
    source: fc.constantFrom('donor', 'donor', 'own', 'odd'),
    key: fc.constantFrom('', '', '', '', '', '', '-', 'misspelt'),
  });

  function setting(params, donor, { field, value, source, key }) {
    const fields = fieldsUnder(fieldTree(lab, params));
    const { path } = fields[field % fields.length];
    const general = (each) => each.replace(/\d+/g, '0');
    const alike = fieldsUnder(fieldTree(lab, source === 'own' ? params : donor))
      .filter((other) => general(other.path) === general(path))
      .map((other) => other.value);
    const values = source === 'odd' || alike.length === 0 ? ODD_VALUES : alike;
    return [key ? path.replace(/\w+$/, key) : path, values[value % values.length]];
  }

  test('settings give the results and the refusals of validating the whole table', () => {
    const seen = { taken: 0, refused: 0 };
    const edits = fc.array(fc.array(pick, { minLength: 1, maxLength: 2 }), { minLength: 8 });
    fc.assert(
      fc.property(paramsOf, paramsOf, edits, (start, donor, picks) => {
        let params = start;
        for (const each of picks) {
          const settings = Object.fromEntries(each.map((one) => setting(params, donor, one)));
          const before = structuredClone(params);
          const result = resultOf(() => applySettings(lab, params, settings));
          expect(result).toStrictEqual(
            resultOf(() => validate(lab.params, withSettings(params, settings))),
          );
          expect(params).toStrictEqual(before);
          seen[typeof result === 'string' ? 'refused' : 'taken']++;
          if (typeof result !== 'string') params = result;
        }
      }),
      effort(150),
    );
    expect(Math.min(seen.taken, seen.refused)).toBeGreaterThan(casesOf(100));
  });
});

test('a setting shares every part that it leaves alone', () => {
  const params = validate(swarm.params, {
    elements: [{ kind: 'bee' }, { kind: 'swarm' }, { kind: 'beetle' }],
  });
  const [bee, drones, beetle] = params.elements;
  const faster = applySettings(swarm, params, { 'elements.1.drone.speed': 5 }).elements;
  expect(faster[0]).toBe(bee);
  expect(faster[1].queen).toBe(drones.queen);
  expect(faster[1].drone).toEqual({ ...drones.drone, speed: 5 });
  expect(applySettings(swarm, params, { 'elements.0': null }).elements[1]).toBe(beetle);
  expect(applySettings(swarm, params, { background: null }).elements).toBe(params.elements);
});

test('a limit on the whole list holds when one entry changes', () => {
  const params = validate(swarm.params, { elements: [{ kind: 'bee' }, { kind: 'bee' }] });
  expect(() => applySettings(swarm, params, { 'elements.1.count': 1_000_000 })).toThrow(
    'elements: together they hold more than the limit of 1,000,000 insects',
  );
});

test("the result does not follow later changes to the caller's list", () => {
  const elements = [{ kind: 'bee' }];
  const params = applySettings(swarm, defaultParams(swarm), { elements });
  elements.push({ kind: 'beetle' });
  expect(params.elements).toHaveLength(1);
  expect(applySettings(swarm, params, { elements }).elements).toHaveLength(2);
});
