import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWorkbook } from "../../src/edition/read/workbook/read-workbook.ts";
import { freehold, scratch } from "../cli/command.ts";
import { BOARD, brief, CARDS, readFiles } from "./sample.ts";
import { workbookParts, zipped } from "./workbook.ts";

const open = (tabs) => readFiles({ "town.xlsx": zipped(workbookParts(tabs)) }, readWorkbook);
const priced = (cell) => open({ Board: BOARD.replace("1200", cell), Cards: CARDS });
const clean = readFiles({ "board.csv": BOARD, "cards.csv": CARDS });

test("sheets are found by name or by their headings", () => {
  expect(clean.edition.cards).toHaveLength(4);
  expect(open({ Kort: CARDS, Plade: BOARD })).toEqual(clean);
  expect(open({ Sheet1: CARDS, Sheet2: `My town\n\n${BOARD}`, Sheet3: "" })).toEqual(clean);
  expect(brief(open({ Draft: BOARD, Board: BOARD }))).toEqual(["town.xlsx (Draft) unread-sheet"]);
  expect(brief(open({ One: BOARD, Two: BOARD }))).toEqual(["town.xlsx (Two) rival-files"]);
});

test("a formula that failed is no name, and one that found nothing is no count", () => {
  const failed = (text) => ` t='e'><v>${text}</v>`;
  const reading = open({
    Board: BOARD.replace("Ferry", failed("#REF!")),
    Cards: CARDS.replace(",2,", `,${failed("#N/A")},`),
  });
  expect(brief(reading)).toEqual([
    "town.xlsx (Board) 8 Name failed-formula",
    "town.xlsx (Cards) 2 Count failed-formula",
  ]);
});

test("a group that is merged over several rows counts for each street among them", () => {
  const parts = workbookParts({ Board: BOARD.replace("Quay,140", ",140"), Cards: CARDS });
  const merge = '</sheetData><mergeCells><mergeCell ref="D3:D5"/></mergeCells>';
  const merged = { ...parts, "xl/s0.xml": parts["xl/s0.xml"].replace("</sheetData>", merge) };
  expect(readFiles({ "town.xlsx": zipped(merged) }, readWorkbook)).toEqual(clean);
});

test("the workbook is found wherever the package says that it is", () => {
  const parts = Object.entries(workbookParts({ Board: BOARD, Cards: CARDS }));
  const moved = Object.fromEntries(
    parts.map(([path, xml]) => [path.replace("xl/", "data/").replace("workbook", "book"), xml]),
  );
  moved["_rels/.rels"] =
    '<Relationships><Relationship Type="r/officeDocument" Target="/data/book.xml"/></Relationships>';
  moved["data/_rels/book.xml.rels"] = moved["data/_rels/book.xml.rels"].replace('"s0.xml"', '"../data/s0.xml"');
  expect(readFiles({ "town.xlsx": zipped(moved) }, readWorkbook)).toEqual(clean);
});

test("a Settings sheet stands in for edition.yaml", () => {
  const Settings = "Our rules\nSetting,Value\nName,Harbour Town\nStarting cash,£1.500,plenty\ndoubles,yes";
  const { edition } = open({ Board: BOARD, Settings });
  expect(edition).toMatchObject({ name: { en: "Harbour Town" }, settings: { startingCash: [1500], doubles: true } });
  expect(brief(open({ Board: BOARD, Settings: `${Settings}\njail-fin,5` }))).toEqual([
    "town.xlsx (Settings) 6 unknown-setting jail-fine",
  ]);
});

test.each([
  " ><f>600*2</f><v>1200</v>",
  " ><v>1199.9999999999998</v>",
  " s='3'><v>1200</v>",
  " t='inlineStr'><is><r><t>&#163;1</t></r><r><t>.200</t></r></is>",
])("a price of%s is read as it is shown", (cell) => {
  expect(priced(cell)).toEqual(clean);
});

test.each([
  [" ><v>1.234</v>", "3 Price bad-number"],
  [" s='1'><v>45000</v>", "3 Price bad-number"],
  [" s='2'><v>1</v>", "3 Price bad-number"],
  [" t='e'><v>#REF!</v>", "3 Price failed-formula"],
  [" ><f>600*2</f>", "3 uncalculated"],
])("a price of%s is not taken for a sum", (cell, problem) => {
  expect(brief(priced(cell))).toContain(`town.xlsx (Board) ${problem}`);
});

test("a workbook that is cut short, or reaches the last row, is refused", () => {
  const parts = workbookParts({ Board: BOARD });
  expect(brief(readFiles({ "town.xlsx": zipped(parts).subarray(0, 700) }, readWorkbook))).toEqual([
    "town.xlsx bad-workbook",
  ]);
  const far = zipped({ ...parts, "xl/s0.xml": parts["xl/s0.xml"].replace('<row r="10">', '<row r="1048576">') });
  expect(brief(readFiles({ "town.xlsx": far }, readWorkbook))).toContain("town.xlsx (Board) too-many-rows");
});

test("the command opens a workbook, and refuses bombs under a small heap", () => {
  const folder = scratch();
  const check = (name, content) => {
    writeFileSync(join(folder, name), content);
    return freehold(["check", join(folder, name)], { env: { NODE_OPTIONS: "--max-old-space-size=256" } });
  };
  expect(check("town.xlsx", zipped(workbookParts({ Board: BOARD })))).toMatchObject({ status: 0, stderr: "" });

  const bomb = zipped({ "xl/s0.xml": " ".repeat(11_000_000) });
  const refused = { status: 1, stderr: "", stdout: expect.stringContaining("limit of 10 MB") };
  expect(check("town.xlsx", bomb)).toMatchObject(refused);
  // The size that the archive claims is no guide.
  bomb.writeUInt32LE(100, 22);
  expect(check("town.xlsx", bomb)).toMatchObject(refused);

  const levels = Array.from({ length: 30 }, (_, at) => `  g${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`);
  writeFileSync(join(folder, "board.csv"), BOARD);
  const aliases = check("edition.yaml", `name: &a0 x\nabout: *a0\ngroups:\n${levels.join("\n")}`);
  expect(aliases).toMatchObject({ status: 1, stderr: "", stdout: expect.stringContaining("Aliases") });
});
