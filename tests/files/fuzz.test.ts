import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { hashText } from '../../src/core/maths/hash.ts';
import type { SavedRun } from '../../src/core/run/session.ts';
import { readFragment, runFragment } from '../../src/files/link.ts';
import { packState } from '../../src/files/packedState.ts';
import { readScenario, runJson, runText, setupText } from '../../src/files/scenario.ts';
import { sealOf } from '../../src/files/seal.ts';
import { effort } from '../support/effort.ts';
import { open, runOf, savedIn, sessionAt, SMALL } from './support.ts';

/** For each lab and decoder. */
const SEARCH = effort(250, 7);

const ODD_NUMBERS = [0, -1, 0.5, 2, 7, 255, 1e9, -1e9, 1e308, NaN, Infinity];
const ODD_VALUE = fc.oneof(
  fc.constantFrom(...ODD_NUMBERS, '', '__proto__', 'constructor', null, undefined),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The decoder gives a clear error, or a run that goes on with no NaN in it. */
async function expectSound(decode: () => SavedRun | Promise<SavedRun>) {
  let saved: SavedRun;
  try {
    saved = await decode();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).not.toMatch(/undefined|\[object/);
    return;
  }
  const session = sessionAt(saved, (saved.checkpoints ? saved.tick : 0) + 3);
  for (const { world } of session.runs) {
    const parts = Object.values(session.lab.state.snapshot(world));
    expect(
      parts.some((part) => (typeof part === 'number' ? Number.isNaN(part) : part.includes(NaN))),
    ).toBe(false);
  }
}

/** Every place in some JSON that holds a value. */
function slotsIn(json: unknown): [object, string][] {
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json).flatMap(([key, value]): [object, string][] => [
    [json, key],
    ...slotsIn(value),
  ]);
}

describe.each(SMALL)('$lab', (json) => {
  const saved = runOf(json, 5).capture();

  test('text with a stretch replaced', async () => {
    const texts = fc.constantFrom(setupText(saved.document), runText(saved));
    const insert = fc.string({
      unit: fc.constantFrom(...'{}[]",:\\-.e019 \n\0é'.split('')),
      maxLength: 3,
    });
    const property = fc.asyncProperty(
      texts,
      fc.nat(),
      fc.nat(4),
      insert,
      (text, place, length, put) => {
        const at = place % text.length;
        return expectSound(async () =>
          savedIn(await open(text.slice(0, at) + put + text.slice(at + length))),
        );
      },
    );
    await fc.assert(property, SEARCH);
  });

  test('a run with any one value replaced, and sealed again', async () => {
    const text = runText(saved);
    const property = fc.asyncProperty(fc.nat(), ODD_VALUE, (place, value) => {
      const file = JSON.parse(text);
      const slots = slotsIn(file);
      const [parent, key] = slots[place % slots.length];
      Object.assign(parent, { [key]: value });
      return expectSound(() => readScenario({ ...file, run: { ...file.run, seal: sealOf(file) } }));
    });
    await fc.assert(property, SEARCH);
  });

  test('a state with any one number replaced, and sealed again', async () => {
    const file = runJson(saved);
    const { state } = saved.checkpoints![0];
    const names = fc.constantFrom(...Object.keys(state));
    const property = fc.asyncProperty(
      names,
      fc.nat(),
      fc.constantFrom(...ODD_NUMBERS),
      (name, place, value) => {
        const part = structuredClone(state[name]);
        if (typeof part !== 'number') part[place % part.length] = value;
        const changed = structuredClone(file);
        Object.assign(
          changed.run!.panes![0].state,
          packState({ [name]: typeof part === 'number' ? value : part }),
        );
        changed.run!.seal = sealOf(changed);
        return expectSound(() => readScenario(changed));
      },
    );
    await fc.assert(property, SEARCH);
  });

  test('a link with one byte replaced, and its check digits made to fit', async () => {
    const payload = Buffer.from(runFragment(saved)!.split('=')[1].slice(0, -8), 'base64url');
    const property = fc.asyncProperty(fc.nat(payload.length - 1), fc.nat(255), (at, byte) => {
      const packed = Buffer.from(payload.with(at, byte)).toString('base64url');
      return expectSound(() =>
        savedIn(readFragment(`#/x?run=${packed}${hashText(packed).slice(0, 8)}`)),
      );
    });
    await fc.assert(property, SEARCH);
  });
});
