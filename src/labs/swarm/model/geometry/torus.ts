export type Size = { readonly width: number; readonly height: number };

/** Into `0 <= position < size`, keeping the overshoot. */
export function wrap(position: number, size: number): number {
  const rest = position % size;
  // A tiny negative rest plus the size rounds to the size itself. Adding 0 turns −0 into 0.
  const inside = rest + (rest < 0 ? size : 0);
  return inside < size ? inside : 0;
}

/** The difference of two positions, taken across the edge if that is shorter. */
export const shortWay = (difference: number, size: number): number => {
  if (Math.abs(difference + difference) <= size) return difference;
  return difference > 0 ? difference - size : difference + size;
};

/** The length of the shortest way between two places that are this far apart in x and y. */
export function shortDistance(field: Size, apartX: number, apartY: number): number {
  const across = shortWay(apartX, field.width);
  const up = shortWay(apartY, field.height);
  return Math.sqrt(across * across + up * up);
}
