import type { Piscina } from 'piscina';

/** Ends the threads at once. */
export async function closePool<Task, Result>(pool: Piscina<Task, Result>): Promise<void> {
  // piscina reports a result that was still on its way as an error, which would crash the command.
  pool.on('error', () => {});
  await pool.destroy();
}
