import { expect, test } from "vitest";
import type { Box } from "../../../src/edition/model/box.ts";
import { geometryOf } from "../../../src/web/game/geometry.ts";
import { letter } from "../../../src/web/game/tile.tsx";

const SLACK = 1e-6;
const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;
const inside = (a: Box, b: Box) =>
  Math.min(a.width, a.height, a.x - b.x, a.y - b.y, b.x + b.width - a.x - a.width, b.y + b.height - a.y - a.height) >
  -SLACK;

test.each([
  [350, 306],
  [1280, 1030],
])("on %i by %i, every board of 8 to 200 squares keeps its parts apart and in bounds", (width, height) => {
  const faulty = [];
  for (let count = 8; count <= 200; count++) {
    const hasDeed = Array.from({ length: count }, (_, square) => square % 3 > 0);
    const { plots, centre } = geometryOf(hasDeed, width, height);
    const isSound = plots.every(
      ({ box, band, rim, stand, foot, name = stand }, square) =>
        inside(box, { x: 0, y: 0, width, height }) &&
        [band, rim, stand, foot, name].every((part) => inside(part, box)) &&
        ![centre, ...plots.slice(0, square).map((plot) => plot.box)].some((other) => overlap(box, other)),
    );
    if (!isSound || plots.length !== count) faulty.push(count);
  }
  expect(faulty).toEqual([]);
});

test.each([
  ["Nygade", ["Nygade"], true],
  ["Valby Langgade", ["Valby", "Langgade"], true],
  ["Frederiksberggade", ["Frederiks-", "berggade"], true],
  ["Rødby-Puttgarden", ["Rødby-", "Puttgarden"], true],
  ["W".repeat(40), ["W".repeat(40)], false],
])("%s is lettered whole", (name, expected, isFullSize) => {
  const { lines, size } = letter(name, 100, 30, 10, (text) => text.length);
  expect([lines, size === 10]).toEqual([expected, isFullSize]);
  expect(Math.max(...lines.map((line) => line.length * size))).toBeLessThanOrEqual(100);
});
