import type { Grid } from './grid.ts';

/** `values` is one number a cell: the heights or a flow's amounts. The grid's holes stay holes. */
export function writeEsriAscii(grid: Grid, values: ArrayLike<number>): string {
  const { rows, columns, heights, cell = { width: 1, height: 1 }, corner } = grid;
  const cells = Float64Array.from(values, (value, index) =>
    Number.isNaN(heights[index]) ? NaN : value,
  );
  let noData = -9999;
  while (cells.includes(noData)) noData = noData * 10 - 9;

  const lines = [
    `ncols ${columns}`,
    `nrows ${rows}`,
    `xllcorner ${corner?.west ?? 0}`,
    `yllcorner ${corner?.south ?? 0}`,
    // The format itself has only square cells; dx and dy are GDAL's addition, which QGIS reads.
    cell.width === cell.height ? `cellsize ${cell.width}` : `dx ${cell.width}\ndy ${cell.height}`,
    `NODATA_value ${noData}`,
  ];
  for (let row = 0; row < rows; row++) {
    const line = cells.subarray(row * columns, (row + 1) * columns);
    lines.push(line.map((value) => (Number.isNaN(value) ? noData : value)).join(' '));
  }
  return `${lines.join('\n')}\n`;
}
