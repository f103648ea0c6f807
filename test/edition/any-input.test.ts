import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { isPrintable } from "../../src/edition/model/printable.ts";
import { boardHeadings } from "../../src/edition/read/board-words.ts";
import { readWorkbook } from "../../src/edition/read/workbook/read-workbook.ts";
import { manifestText } from "../../src/edition/write/manifest.ts";
import { boardSheet, cardSheet } from "../../src/edition/write/sheets.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { synonymsIn } from "../../src/i18n/sheet-words.ts";
import { describeFillings, describeProblem } from "../../src/present/problems.ts";
import { EFFORT, FUZZ_SEED, noteCounts } from "../support/effort.ts";
import { BOARD, CARDS, COURSE_BOARD, COURSE_CARDS, readFiles } from "./sample.ts";
import { workbookParts, zipped } from "./workbook.ts";

const words = [boardHeadings(synonymsIn), synonymsIn("types", "cardHeadings", "effects")].flatMap(Object.keys);
const oddCell = fc.oneof(
  fc.constantFrom(...words),
  fc.constantFrom(
    "",
    "0",
    "1",
    "-3",
    "1000000000",
    "?",
    "=1+1",
    "'=x",
    "@a",
    "1/2",
    "007",
    "N/A",
    'a "b"; c',
    "\x1b[2J",
    "Move to 2",
  ),
  fc.string({ unit: "grapheme", maxLength: 5 }),
);

/** The sheet with a few cells replaced, and perhaps a column gone. */
const altered = (text) =>
  fc.tuple(fc.array(fc.tuple(fc.nat(), fc.nat(), oddCell), { maxLength: 2 }), fc.nat(40)).map(([edits, gone]) => {
    const rows = Papa.parse(text.trim(), { delimiter: text.includes(";") ? ";" : "," }).data;
    for (const [row, column, cell] of edits) rows[row % rows.length][column % rows[0].length] = cell;
    return Papa.unparse(rows.map((cells) => cells.toSpliced(gone, 1)));
  });

function expectSound({ edition, problems, filled = [] }) {
  expect(problems.some(({ severity }) => severity === "error")).toBe(edition === undefined);
  if (edition) expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
  for (const language of ["en", "da"]) {
    const lines = [
      ...problems.map((problem) => describeProblem(problem, language)),
      ...describeFillings(filled, language),
    ];
    expect(isPrintable(lines.join(""))).toBe(true);
  }
}

test("any sheets give problems, or an edition that is written safely and reads back the same", () => {
  let editions = 0;
  const sheets = fc.oneof(
    fc.tuple(altered(BOARD), altered(CARDS)),
    fc.tuple(altered(COURSE_BOARD), altered(COURSE_CARDS)),
  );
  fc.assert(
    fc.property(sheets, fc.boolean(), fc.constantFrom(",", ";"), ([board, cards], hasCards, separator) => {
      const reading = readFiles({ "board.csv": board, ...(hasCards && { "cards.csv": cards }) });
      expectSound(reading);
      const { edition, unstated } = reading;
      if (!edition) return;
      editions++;
      const written = {
        "board.csv": boardSheet(edition, separator),
        "cards.csv": cardSheet(edition, unstated, separator),
      };
      const cells = Object.values(written).flatMap((text) => Papa.parse(text, { delimiter: separator }).data.flat());
      expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
      const again = readFiles({ ...written, "edition.yaml": manifestText(edition, String) });
      expect({ edition: again.edition, unstated: again.unstated, filled: again.filled }).toEqual({
        edition,
        unstated,
        filled: [],
      });
    }),
    { seed: FUZZ_SEED, numRuns: 600 * EFFORT },
  );
  noteCounts("Sheets", { refused: 600 * EFFORT - editions, opened: editions });
  expect(editions).toBeGreaterThan(100);
});

test("any damage to a workbook gives an edition or problems", () => {
  const parts = workbookParts({ Board: BOARD, Cards: CARDS, Settings: "doubles,on" });
  const inXml = fc
    .tuple(
      fc.constantFrom(...Object.keys(parts)),
      fc.nat(),
      fc.nat(5),
      fc.constantFrom("", "<", '"', "&#99999999;", "9999999", "-1", "</c>"),
    )
    .map(([path, place, cut, added]) => {
      const at = place % parts[path].length;
      return zipped({ ...parts, [path]: parts[path].slice(0, at) + added + parts[path].slice(at + cut) });
    });
  const whole = zipped(parts);
  const inZip = fc.tuple(fc.nat(whole.length - 1), fc.nat(255)).map(([at, byte]) => whole.with(at, byte));
  const seen = { refused: 0, opened: 0 };
  fc.assert(
    fc.property(fc.oneof(inXml, inZip), (bytes) => {
      const reading = readFiles({ "town.xlsx": bytes }, readWorkbook);
      expectSound(reading);
      seen[reading.edition ? "opened" : "refused"]++;
    }),
    { seed: FUZZ_SEED, numRuns: 400 * EFFORT },
  );
  noteCounts("Workbooks", seen);
});
