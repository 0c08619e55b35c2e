/** `EMLAB_FUZZ=20` makes every property try twenty times as many cases, from a fresh seed. */
export function effort(runs, seed = 1) {
  const factor = Number(process.env.EMLAB_FUZZ ?? 0);
  return factor > 0 ? { numRuns: runs * factor } : { numRuns: runs, seed };
}
