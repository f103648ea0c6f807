import { expect, test } from "vitest";
import { ringOf } from "../../src/edition/model/ring.ts";

test.each([0.01, 0.7, 1, 1.41, 100])("every count walks clockwise round the whole edge at aspect %d", (aspect) => {
  for (let count = 8; count <= 200; count++) {
    const { columns, rows, cells } = ringOf(count, aspect);
    const walk = cells.flatMap(({ column, row, span }) =>
      Array.from({ length: span }, (_, step) => [column + step, row]),
    );
    const isStep = ([x, y]: number[], index: number) => {
      const [nextX, nextY] = walk[(index + 1) % walk.length];
      return Math.abs(nextX - x) + Math.abs(nextY - y) === 1 && (x % (columns - 1) === 0 || y % (rows - 1) === 0);
    };
    expect(cells).toHaveLength(count);
    expect(walk.slice(0, 2).join(" ")).toBe("0,0 1,0");
    expect(walk.every(isStep)).toBe(true);
    expect([walk.length, new Set(walk.map(String)).size]).toEqual([count + (count % 2), 2 * (columns + rows) - 4]);
    expect(cells.filter(({ corner }) => corner).map(({ side }) => side)).toEqual(["top", "right", "bottom", "left"]);
  }
});

test("the aspect shapes the grid", () => {
  expect(ringOf(40)).toMatchObject({ columns: 11, rows: 11 });
  expect(ringOf(44, 2)).toMatchObject({ columns: 16, rows: 8 });
  expect(() => ringOf(7)).toThrow("no ring of 7");
});
