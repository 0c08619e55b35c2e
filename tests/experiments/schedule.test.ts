import fc from 'fast-check';
import { expect, test } from 'vitest';
import { schedule, timeLeft } from '../../src/experiments/schedule.ts';
import { effort } from '../support/effort.ts';

test('every row runs once, however little of its batch a worker gets through', async () => {
  const paces = fc.infiniteStream(fc.integer({ min: 1, max: 40 }));
  await fc.assert(
    fc.asyncProperty(
      fc.nat(300),
      fc.integer({ min: 1, max: 5 }),
      paces,
      async (length, workers, pace) => {
        const received: number[] = [];
        const busy = new Set<number>();
        await schedule({
          length,
          workers,
          rowAt: (position) => position * 3,
          async run(rows, worker) {
            expect(busy.has(worker)).toBe(false);
            busy.add(worker);
            for (let wait = pace.next().value; wait > 0; wait--) await Promise.resolve();
            busy.delete(worker);
            return { rows, count: Math.min(rows.length, pace.next().value) };
          },
          receive(position, { rows, count }) {
            expect(rows[0]).toBe(position * 3);
            received.push(...rows.slice(0, count));
          },
        });
        expect(received.toSorted((a, b) => a - b)).toEqual(
          Array.from({ length }, (_, at) => at * 3),
        );
      },
    ),
    effort(200),
  );
});

test('work runs only so far ahead of a trial that is slow to come back', async () => {
  let [done, doneBeforeTheFirst, batches] = [0, 0, 0];
  await schedule({
    length: 1_000_000,
    workers: 2,
    rowAt: (position) => position,
    async run(rows) {
      batches++;
      if (rows[0] === 0)
        doneBeforeTheFirst = await new Promise((resolve) => setImmediate(() => resolve(done)));
      return { count: rows.length };
    },
    receive: (_, { count }) => (done += count),
  });
  expect(done).toBe(1_000_000);
  expect(doneBeforeTheFirst).toBeGreaterThan(100_000);
  expect(doneBeforeTheFirst).toBeLessThan(250_000);
  expect(batches).toBeLessThan(300);
});

test("a worker's failure ends the job", async () => {
  const run = () => Promise.reject(new Error('broken'));
  const job = { length: 9, workers: 2, rowAt: Number, run, receive() {} };
  await expect(schedule(job)).rejects.toThrow('broken');
});

test('the time left follows the pace so far', () => {
  expect([2, 101, 10_001].map((total) => timeLeft(1, total, 3000))).toEqual([
    '3 s',
    '5 min',
    '8 h 20 min',
  ]);
  expect(timeLeft(0, 10, 3000)).toBeUndefined();
});
