import { expect, test } from "vitest";
import { Canvas } from "../../../src/terminal/drawn/canvas.ts";
import { Picker } from "../../../src/terminal/drawn/picker.ts";
import { questionPanel } from "../../../src/terminal/drawn/question.ts";
import type { Question } from "../../../src/terminal/screen.ts";
import { textOf } from "../../support/display.ts";

const options = [{ label: "Throw" }, { label: "Trade" }, { label: "Lift" }, { label: "Back", isBack: true }];
const many = Array.from({ length: 28 }, (_, at) => ({ label: `Plot ${at + 1}` }));
const yesNo = [{ label: "Ja", aliases: ["y"] }, { label: "Nej" }];
const QUESTIONS = {
  menu: { kind: "menu", text: "", options, usual: options[0] },
  "menu with no usual choice": { kind: "menu", text: "", options },
  "long menu": { kind: "menu", text: "", options: many },
  list: { kind: "list", text: "", options },
  "yes-no": { kind: "yes-no", text: "", options: yesNo, usual: yesNo[1] },
  text: { kind: "text", text: "", options: [] },
} satisfies Record<string, Question>;

function press(picker: Picker, keys: string) {
  return keys
    .split(" ")
    .map((key) => picker.press(key.length > 1 ? { name: key, text: "" } : { name: "", text: key.replace("_", " ") }));
}

test.each([
  ["menu", "enter", "1"],
  ["menu", "down enter", "2"],
  ["menu", "up enter", "4"],
  ["menu", "3 enter", "3"],
  ["menu", "T enter", "1"],
  ["menu", "r enter", "2"],
  ["menu", "t r a d e enter", "2"],
  ["menu", "9 enter", "9"],
  ["menu", "c a s h enter", "cash"],
  ["menu", "2 down enter", "3"],
  ["menu", "2 backspace enter", "1"],
  ["menu", "2 escape escape", "4"],
  ["menu", "escape", "4"],
  ["menu", "?", "?"],
  ["menu with no usual choice", "enter", ""],
  ["menu with no usual choice", "down enter", "1"],
  ["long menu", "1 2 enter", "12"],
  ["long menu", "1 enter", "1"],
  ["long menu", "7 enter", "7"],
  ["list", "enter", ""],
  ["list", "down enter", "1"],
  ["list", "2 down enter", "3"],
  ["list", "1 _ 3 enter", "1 3"],
  ["list", "1 _ 3 up _ down _ enter", "1 2"],
  ["list", "down _ 9 enter", "9"],
  ["list", "down _ escape", ""],
  ["yes-no", "enter", "n"],
  ["yes-no", "j a enter", "y"],
  ["yes-no", "y enter", "y"],
  ["text", "B o x backspace enter", "Bo"],
] as const)("at a %s, “%s” answers %j, and only with its last key", (name, keys, answer) => {
  const answers = press(new Picker(QUESTIONS[name], "Done"), keys);
  expect(answers.pop()).toBe(answer);
  expect(answers.filter((earlier) => earlier !== undefined)).toEqual([]);
});

function drawn(picker: Picker) {
  const canvas = new Canvas(80, 12, "#000000");
  questionPanel({ picker, notes: [], secondsLeft: undefined, thenEnter: "then Enter" }, 80, 12).draw(canvas, 0, 0);
  return textOf(canvas).replace(/\s+/g, " ");
}

test("a long list scrolls with the cursor", () => {
  const picker = new Picker({ kind: "list", text: "Which?", options: many }, "Done");
  expect(drawn(picker)).toMatch(/▸ Done.*↓/);
  press(picker, "up");
  expect(drawn(picker)).toMatch(/↑.*▸28 Plot 28/);
});

test("a list shows boxes only once several are being chosen", () => {
  const picker = new Picker(QUESTIONS.list, "Done");
  press(picker, "2");
  expect(drawn(picker)).toMatch(/1 Throw ▸2 Trade 3 Lift.*> 2 then Enter/);
  press(picker, "_ 3");
  expect(drawn(picker)).toContain("[ ] 1 Throw [x] 2 Trade ▸[x] 3 Lift");
});

test.each([40, 55, 60, 120])("a detail of %i characters can be read in full", (length) => {
  const detail = `${"word ".repeat(length / 5 - 1)}last.`;
  const deeds = [{ label: "Frederiksberggade", detail }, { label: "Scandlines Helsingør-Helsingborg" }];
  const picker = new Picker({ kind: "list", text: "Which?", options: deeds }, "Done");
  press(picker, "down");
  expect(drawn(picker)).toContain(detail);
});

test("what is typed is shown, with the cursor on what Enter would choose", () => {
  const picker = new Picker(QUESTIONS.menu, "Done");
  press(picker, "2");
  expect(drawn(picker)).toMatch(/▸2 Trade.*> 2 then Enter/);
  press(picker, "2");
  expect(drawn(picker)).not.toContain("▸");
});
