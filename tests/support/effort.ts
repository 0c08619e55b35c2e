// How much of a repetitive test `npm test` does. Every other way of running it does all of it.
const isQuick = Boolean(process.env.EMLAB_QUICK);

/** `EMLAB_FUZZ=20` tries twenty times as many random cases, and a property's from a fresh seed. */
const factor = Number(process.env.EMLAB_FUZZ ?? 0);

/** How many of `count` random cases to try: in `npm test`, the first twentieth. */
export function casesOf(count) {
  if (factor > 0) return count * factor;
  return isQuick ? Math.ceil(count / 20) : count;
}

/** The same, as the options of a fast-check property. */
export function effort(runs, seed = 1) {
  return { numRuns: casesOf(runs), ...(factor > 0 ? {} : { seed }) };
}

/** Costly rows of one table, such as starts of `emlab`: in `npm test`, every fifth from the first. */
export function someOf<Row>(rows: readonly Row[]) {
  return isQuick ? rows.filter((_, index) => index % 5 === 0) : rows;
}
