import { expect, test } from "vitest";
import { frozenEdition } from "../support/rule-sets.ts";
import { freehold } from "./command.ts";

test("check --json prints the squares in board order, the cards and no problems", () => {
  const { status, stdout, stderr } = freehold(["check", frozenEdition("save-the-planet"), "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const { squares, cards, problems } = JSON.parse(stdout);
  expect(squares.map(({ group, kind }: Record<string, string>) => group ?? kind).join(" ")).toBe(
    "start rest Conserve Conserve Reduce Reduce Reduce rest Reuse Reuse Reuse chance Create Create chance rest",
  );
  expect(squares[0]).toEqual({ name: "Collect Funding", kind: "start", group: null, price: null, rents: [] });
  expect(squares[2]).toMatchObject({ kind: "property", price: 300, rents: [10, 100, 600, 1300, 2200] });
  expect(cards).toContainEqual(expect.objectContaining({ kind: "move-to", square: 1, text: expect.any(String) }));
  expect(problems).toEqual([]);
});

test("check --json still prints JSON when it fails", () => {
  const { status, stdout } = freehold(["check", "./nowhere", "--json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    squares: [],
    problems: [{ severity: "error", file: null, row: null, message: expect.stringContaining("./nowhere") }],
  });
});

test("check prints the board as a table", () => {
  expect(freehold(["check", frozenEdition("save-the-planet")]).stdout).toMatch(/Wildflower Meadow +Conserve +£300/);
});
