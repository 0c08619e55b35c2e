// One word for each agent holds its cell and two flags, so that most turns read nothing else of it.

/** The bits of the cell, which are enough for the largest grid. */
export const CELL_BITS = (1 << 22) - 1;
/** It is at the centre of its cell, and its x and y have not been worked out yet. */
export const CENTRED = 1 << 22;
/** This makes the word negative, and leaves it small enough for every engine to keep as an integer. */
export const DEAD = -(1 << 23);
