import { exp, log } from './exponential.ts';
import { randomBits, randomFraction, type Stream } from './random.ts';

// Marsaglia and Tsang's ziggurat (2000): the bell is covered by a stack of layers of equal area.
// One word gives the layer (its low 8 bits) and a signed place along it (the other 24).
const LAYERS = 256;
const TAIL_START = 3.654152885361009;
const LAYER_AREA = 0.004928673233974655;
const PER_PLACE = 1 / 0x800000;

function bell(x: number): number {
  return exp(-0.5 * x * x);
}

/** Half the width of each layer from the bottom up, then 0. The lowest stands for the tail too. */
function tabulateEdges(): Float64Array {
  const edges = new Float64Array(LAYERS + 1);
  edges[0] = LAYER_AREA / bell(TAIL_START);
  edges[1] = TAIL_START;
  for (let layer = 1; layer < LAYERS - 1; layer++) {
    edges[layer + 1] = Math.sqrt(-2 * log(LAYER_AREA / edges[layer] + bell(edges[layer])));
  }
  return edges;
}

const EDGES = tabulateEdges();
const HEIGHTS = EDGES.map(bell);

function randomTail(stream: Stream): number {
  for (;;) {
    const beyond = -log(1 - randomFraction(stream)) / TAIL_START;
    if (-2 * log(1 - randomFraction(stream)) >= beyond * beyond) return TAIL_START + beyond;
  }
}

/** One draw in seventy falls at the end of its layer, where the bell may not cover it. */
function settleFringe(stream: Stream, layer: number, x: number): number {
  if (layer === 0) return randomTail(stream);
  const height = HEIGHTS[layer] + randomFraction(stream) * (HEIGHTS[layer + 1] - HEIGHTS[layer]);
  return height < bell(x) ? x : randomGaussian(stream);
}

const placeOf = (bits: number, layer: number): number =>
  ((bits >> 8) + 0.5) * PER_PLACE * EDGES[layer];

/** Normal, with mean 0 and deviation 1. */
export function randomGaussian(stream: Stream): number {
  const bits = randomBits(stream);
  const layer = bits & (LAYERS - 1);
  const x = placeOf(bits, layer);
  if (Math.abs(x) < EDGES[layer + 1]) return x;
  // As a product, the result is known to be a double, which spares the common case an allocation.
  return Math.sign(x) * settleFringe(stream, layer, Math.abs(x));
}

/**
 * Fills `draws` from `first` on, and returns where it met a fringe or `end`. It is `randomBits`
 * again with the stream's words in variables, which halves the time of a draw.
 */
function fillToFringe(stream: Stream, draws: Float64Array, first: number, end: number): number {
  let a = stream[0];
  let b = stream[1];
  let c = stream[2];
  let d = stream[3];
  let at = first | 0;
  for (; at < end; at++) {
    const sum = (a + d) | 0;
    const bits = (((sum << 7) | (sum >>> 25)) + a) | 0;
    const layer = bits & (LAYERS - 1);
    const x = placeOf(bits, layer);
    if (Math.abs(x) >= EDGES[layer + 1]) break;
    draws[at] = x;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = (d << 11) | (d >>> 21);
  }
  stream[0] = a;
  stream[1] = b;
  stream[2] = c;
  stream[3] = d;
  return at;
}

/** The same as `count` calls of `randomGaussian`. */
export function fillGaussians(stream: Stream, draws: Float64Array, count: number): void {
  for (let at = 0; (at = fillToFringe(stream, draws, at, count)) < count; at++) {
    draws[at] = randomGaussian(stream);
  }
}
