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

/** Groups of chips that touch by a side or a corner: union-find over the runs of each row. */
export function countGroups(ground: Ground): number {
  const { stride } = ground;
  const edges = runEdges(ground);
  const runs = edges.length / 2;
  const parents = new Int32Array(runs);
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
