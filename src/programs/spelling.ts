/** A name from the program as messages show it. */
export function named(name: string): string {
  return `\`${name.length > 40 ? `${name.slice(0, 39)}…` : name}\``;
}

/** The letters to add, drop, change or swap to turn one word into the other. */
function editDistance(first: string, second: string): number {
  const rows = [Array.from({ length: second.length + 1 }, (_, index) => index)];
  for (let row = 1; row <= first.length; row++) {
    rows.push([row]);
    for (let column = 1; column <= second.length; column++) {
      const swapped =
        first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      rows[row][column] = Math.min(
        rows[row - 1][column] + 1,
        rows[row][column - 1] + 1,
        rows[row - 1][column - 1] + Number(first[row - 1] !== second[column - 1]),
        swapped && row > 1 && column > 1 ? rows[row - 2][column - 2] + 1 : Infinity,
      );
    }
  }
  return rows[first.length][second.length];
}

const simplified = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** The candidate that `name` is most likely a slip for. */
export function closest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > 40) return undefined;
  let best: string | undefined;
  let least = name.length < 3 ? 1 : name.length < 6 ? 2 : 3;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) > 3) continue;
    const distance = editDistance(simplified(name), simplified(candidate));
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** " Did you mean `energy`?", or nothing. */
export function suggestion(name: string, candidates: Iterable<string>): string {
  const best = closest(name, candidates);
  return best === undefined ? '' : ` Did you mean ${named(best)}?`;
}
