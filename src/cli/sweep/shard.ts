/**
 * Part `number` of `count`, from 1. Each shard takes every `count`-th row, so all take about as
 * long.
 */
export interface Shard {
  readonly number: number;
  readonly count: number;
}

export const WHOLE: Shard = { number: 1, count: 1 };

export function shardRow({ number, count }: Shard, position: number): number {
  return number - 1 + position * count;
}

export function shardLength({ number, count }: Shard, rowCount: number): number {
  return Math.floor((rowCount - number) / count) + 1;
}
