import { createStream, randomFraction } from '../../../src/core/maths/random.ts';

const SEED = Number(process.env.MONKEY_SEED ?? 1);

let stream = createStream(SEED, 0);

/** Each round has its own stream, so that its draws do not depend on what the page showed earlier. */
export function beginRound(round: number) {
  stream = createStream(SEED, round);
}

export const random = () => randomFraction(stream);
export const below = (limit: number) => Math.floor(random() * limit);
export const oneOf = <Item>(items: readonly Item[]) => items[below(items.length)];
