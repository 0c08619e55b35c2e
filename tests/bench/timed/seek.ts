// Plays a file for some steps, then prints the slowest of many seeks and of many steps backward.
import { strict as assert } from 'node:assert';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createStream, randomBelow } from '../../../src/core/maths/random.ts';
import { open, play, timed } from './support.ts';

export interface SeekTimes {
  readonly steps: number;
  readonly seeks: number[];
  readonly stepsBack: number[];
}

const PLACES = 100;
const STEPS_BACK = 5;
/** Held keys, each long enough to cross the gaps between checkpoints. */
const WALKS = 3;
const LONG_WALK = 400;

const [path, steps] = process.argv.slice(2);
const session = await open(basename(path), readFileSync(path));
play(session, Number(steps));
const [end, hashes] = [session.tick, session.hashes()];

const times: SeekTimes = { steps: end, seeks: [], stepsBack: [] };

function walkBack(count: number): void {
  for (let taken = 0; taken < count && session.tick > 0; taken++) {
    times.stepsBack.push(timed(() => session.seek(session.tick - 1)));
  }
}

// Playing leaves no close checkpoints, so the first step back from it is a seek like any other.
times.seeks.push(timed(() => session.seek(Math.max(0, end - 1))));
walkBack(LONG_WALK);
const stream = createStream(1, 0);
for (let place = 0; place < PLACES; place++) {
  const target = randomBelow(stream, end + 1);
  times.seeks.push(timed(() => session.seek(target)));
  assert.equal(session.tick, target);
  walkBack(place < WALKS ? LONG_WALK : STEPS_BACK);
}
session.seek(end);
assert.deepEqual(session.hashes(), hashes, 'seeking changed the run');
console.log(JSON.stringify(times));
