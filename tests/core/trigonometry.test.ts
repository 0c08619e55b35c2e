import { describe, expect, test } from 'vitest';
import { createStream, randomFraction } from '../../src/core/maths/random.ts';
import {
  atan2,
  cos,
  sin,
  SMALL_ANGLE,
  smallCos,
  smallSin,
  TAU,
} from '../../src/core/maths/trigonometry.ts';

function worstOf(errorAt) {
  const stream = createStream(1, 0);
  const draw = () => 2 * randomFraction(stream) - 1 + randomFraction(stream) * 1e-9;
  let worst = 0;
  for (let trial = 0; trial < 50_000; trial++) worst = Math.max(worst, Math.abs(errorAt(draw)));
  return worst;
}

describe('sin and cos', () => {
  test.each([1e-9, 1, 10, 1e3, 1e6, 1e9, 1e15])("match the platform's up to %d", (size) => {
    const errorOf = (ours, theirs) =>
      worstOf((draw) => {
        const x = draw() * size;
        return ours(x) - theirs(x);
      });
    expect(errorOf(sin, Math.sin)).toBeLessThan(1e-15);
    expect(errorOf(cos, Math.cos)).toBeLessThan(1e-15);
  });

  test('reach exactly 0 and 1 on the axes', () => {
    expect([sin(0), cos(0), sin(TAU / 4), cos(TAU / 2)]).toEqual([0, 1, 1, -1]);
  });

  test.each([1e17, -1e100, Number.MAX_VALUE])('stay on the unit circle at %d', (x) => {
    expect(Math.hypot(sin(x), cos(x))).toBeCloseTo(1, 14);
  });

  test.each([NaN, Infinity, -Infinity])('give NaN for %d', (x) => {
    expect([sin(x), cos(x)]).toEqual([NaN, NaN]);
  });
});

test.each([
  [smallSin, Math.sin],
  [smallCos, Math.cos],
])('%o holds for every small angle', (ours, theirs) => {
  const worst = worstOf((draw) => {
    const x = draw() * SMALL_ANGLE;
    return ours(x) - theirs(x);
  });
  expect(worst).toBeLessThan(1e-12);
});

describe('atan2', () => {
  test.each([1e-12, 0.01, 1, 100, 1e12])("matches the platform's at slopes near %d", (slope) => {
    const worst = worstOf((draw) => {
      const [y, x] = [draw() * slope, draw()];
      return atan2(y, x) - Math.atan2(y, x);
    });
    expect(worst).toBeLessThan(1e-15);
  });

  test('is exact on the axes, and 0 at the origin', () => {
    const angles = [atan2(0, 2), atan2(2, 0), atan2(0, -2), atan2(-2, 0), atan2(0, 0)];
    expect(angles).toEqual([0, Math.PI / 2, Math.PI, -Math.PI / 2, 0]);
  });
});
