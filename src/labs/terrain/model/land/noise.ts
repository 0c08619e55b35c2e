/** A fixed, random-looking number from -1 to 1 for each whole-numbered point and seed. */
export function whiteNoise(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) / 0x80000000;
}

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothStep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** Gentle hills about 1 across, from -1 to 1. */
export function smoothNoise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = smoothStep(0, 1, x - left);
  const down = smoothStep(0, 1, y - top);
  const upper =
    whiteNoise(left, top, seed) * (1 - across) + whiteNoise(left + 1, top, seed) * across;
  const lower =
    whiteNoise(left, top + 1, seed) * (1 - across) + whiteNoise(left + 1, top + 1, seed) * across;
  return upper + (lower - upper) * down;
}

/** Hills upon hills, from -1 to 1: each octave is half as wide and `gain` times as high. */
export function fractalNoise(x: number, y: number, seed: number, octaves = 3, gain = 0.5): number {
  let sum = 0;
  let total = 0;
  for (let octave = 0, height = 1; octave < octaves; octave++, height *= gain) {
    // Each octave is turned, so that none lines up with the grid or with another.
    const turned = 0.8 * x - 0.6 * y;
    y = 0.6 * x + 0.8 * y;
    x = turned;
    sum += height * smoothNoise(x, y, (seed + Math.imul(octave, 0x632be5ab)) | 0);
    total += height;
    x *= 2;
    y *= 2;
  }
  return sum / total;
}
