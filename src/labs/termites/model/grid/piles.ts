import { CHIPPED, type Ground } from './ground.ts';

/** The start and the end of each run of chips along a row, in order. The wall ends every run. */
function runEdges({ marks, covered }: Ground): Int32Array {
  const edges = new Int32Array(covered * 2 + 1);
  let count = 0;
  let before = 0;
  // Each cell is written, but `count` moves on only at an edge. An `if` here would be much slower.
  for (let cell = 0; cell < marks.length; cell++) {
    const filled = marks[cell] & CHIPPED;
    edges[count] = cell;
    count += filled ^ before;
    before = filled;
  }
  return edges.subarray(0, count);
}

function rootOf(parents: Int32Array, run: number): number {
  let at = run;
  while (parents[at] !== at) at = parents[at] = parents[parents[at]];
  return at;
}

/** Joins runs that touch by a side or a corner, by union-find. Returns the number of groups. */
function joinRuns(edges: Int32Array, stride: number, parents: Int32Array): number {
  const runs = parents.length;
  let groups = runs;
  let firstAbove = 0;
  for (let run = 0; run < runs; run++) {
    parents[run] = run;
    const start = edges[run * 2] - stride;
    const end = edges[run * 2 + 1] - stride;
    while (edges[firstAbove * 2 + 1] < start) firstAbove++;
    for (let above = firstAbove; edges[above * 2] <= end; above++) {
      const theirs = rootOf(parents, above);
      const ours = rootOf(parents, run);
      if (theirs === ours) continue;
      parents[Math.max(theirs, ours)] = Math.min(theirs, ours);
      groups--;
    }
  }
  return groups;
}

/** Groups of chips that touch. */
export function countGroups(ground: Ground): number {
  const edges = runEdges(ground);
  return joinRuns(edges, ground.stride, new Int32Array(edges.length / 2));
}

/** The chips in each pile: a stack where chips stack, and otherwise a group that touch. */
export function pileSizes(ground: Ground): Int32Array {
  if (ground.chipsStack) return ground.chips.filter((chips) => chips > 0);
  const edges = runEdges(ground);
  const parents = new Int32Array(edges.length / 2);
  joinRuns(edges, ground.stride, parents);
  const sizes = new Int32Array(parents.length);
  for (let run = 0; run < sizes.length; run++) {
    sizes[rootOf(parents, run)] += edges[run * 2 + 1] - edges[run * 2];
  }
  return sizes.filter((size) => size > 0);
}
