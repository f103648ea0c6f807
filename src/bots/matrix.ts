/** A square matrix, as its rows. */
export type Matrix = readonly Float64Array[];

export function addScaled(sum: Float64Array, row: Float64Array | undefined, factor: number): void {
  if (!row || factor === 0) return;
  for (let index = 0; index < sum.length; index++) sum[index] = (sum[index] ?? 0) + factor * (row[index] ?? 0);
}

/** `row` times `matrix`, added to `sum`. */
export function rowTimes(
  row: Float64Array,
  matrix: Matrix,
  sum: Float64Array = new Float64Array(row.length),
): Float64Array {
  for (let index = 0; index < row.length; index++) addScaled(sum, matrix[index], row[index] ?? 0);
  return sum;
}

export function squared(matrix: Matrix): Matrix {
  return matrix.map((row) => rowTimes(row, matrix));
}

export function sumOf(row: Float64Array): number {
  return row.reduce((sum, value) => sum + value, 0);
}
