import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { Parser } from "saxen";
import { expect, test } from "vitest";
import { isInertSvg } from "../../src/edition/model/picture.ts";
import { isPrintable } from "../../src/edition/model/printable.ts";
import { preparePictures } from "../../src/edition/pictures/prepare.ts";
import { withPictures } from "../../src/edition/pictures/store.ts";
import { cleanSvg } from "../../src/edition/pictures/svg.ts";
import { boardHeadings } from "../../src/edition/read/board-words.ts";
import { messagesFor } from "../../src/edition/read/phrase-sheet.ts";
import { parseSetting, settingName, settingText } from "../../src/edition/read/setting-text.ts";
import { readWorkbook, readZip } from "../../src/edition/read/workbook/read-workbook.ts";
import { manifestText } from "../../src/edition/write/manifest.ts";
import { boardSheet, cardSheet, phraseSheet, quizSheet } from "../../src/edition/write/sheets.ts";
import { isRightAnswer } from "../../src/engine/question.ts";
import { SETTING_KEYS } from "../../src/engine/settings.ts";
import { parseExport } from "../../src/formats/export.ts";
import { makeExport } from "../../src/formats/make-export.ts";
import { placeholdersIn } from "../../src/i18n/placeholders.ts";
import { sayIn } from "../../src/i18n/say.ts";
import { synonymsIn } from "../../src/i18n/sheet-words.ts";
import { describeProblem } from "../../src/present/problems.ts";
import { damaged, expectSound, fuzz, joined, oddText, spliced } from "../support/fuzz.ts";
import { QUIZ, quizTown } from "../support/quiz.ts";
import { boardWith, halves } from "./pictures.ts";
import { BOARD, CARDS, COURSE_BOARD, COURSE_CARDS, readFiles, YAML } from "./sample.ts";
import { workbookParts, zipped } from "./workbook.ts";

const wordOf = (...tables) => fc.constantFrom(...tables.flatMap((table) => Object.entries(table).flat(2)));
const sheetWord = wordOf(boardHeadings(synonymsIn), synonymsIn("types", "cardHeadings", "effects"));
const cardPhrase = joined(
  fc.oneof(
    wordOf(synonymsIn("effects")),
    fc.constantFrom("pay", "each player", "per house", "£50", "1.000 kr.", "2", "three", "squares", "back", "Net Loft"),
  ),
  4,
  " ",
);
const oddCell = fc.oneof(sheetWord, cardPhrase, oddText, oddText);
const fixture = (path) => readFileSync(`test/fixtures/sheets/${path}`, "utf8");

/** The sheet with a few cells replaced, and perhaps a column gone. */
const altered = (text, by = oddCell) =>
  fc.tuple(fc.array(fc.tuple(fc.nat(), fc.nat(), by), { maxLength: 2 }), fc.nat(40)).map(([edits, gone]) => {
    const rows = Papa.parse(text.trim(), { delimiter: text.includes(";") ? ";" : "," }).data;
    for (const [row, column, cell] of edits) rows[row % rows.length][column % rows[0].length] = cell;
    return Papa.unparse(rows.map((cells) => cells.toSpliced(gone, 1)));
  });

/** The files give problems, or an edition that is written safely and reads back the same. */
function readBack(files, separator = ",") {
  const reading = readFiles(files);
  expectSound(reading);
  const { edition, unstated } = reading;
  if (!edition) return undefined;
  const written = {
    "board.csv": boardSheet(edition, separator),
    "cards.csv": cardSheet(edition, unstated, separator),
    ...(edition.quiz && { "quiz.csv": quizSheet(edition, separator) }),
    ...(edition.phrases && { "phrases.csv": phraseSheet(edition, "en", false, separator) }),
  };
  const cells = Object.values(written).flatMap((text) => Papa.parse(text, { delimiter: separator }).data.flat());
  expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
  const again = readFiles({ ...written, "edition.yaml": manifestText(edition, String) });
  expect({ edition: again.edition, unstated: again.unstated, filled: again.filled }).toEqual({
    edition,
    unstated,
    filled: [],
  });
  return edition;
}

const SAMPLE = { "edition.yaml": YAML, "board.csv": BOARD, "cards.csv": CARDS };
const separator = fc.constantFrom(",", ";");

test("any sheets give problems, or an edition that reads back the same", async () => {
  const pairs = [
    [BOARD, CARDS],
    [COURSE_BOARD, COURSE_CARDS],
    ...["chest-merged", "move-column"].map((folder) =>
      ["board", "cards"].map((name) => fixture(`${folder}/${name}.csv`)),
    ),
    ...["german", "two-row-headings-no-type", "unheaded-notes"].map((name) => [fixture(`${name}.csv`), CARDS]),
  ];
  const sheets = fc.oneof(...pairs.map(([board, cards]) => fc.tuple(altered(board), altered(cards))));
  await fuzz("Sheets", 200, fc.tuple(sheets, fc.boolean(), separator), ([[board, cards], hasCards, sign]) =>
    readBack({ "board.csv": board, ...(hasCards && { "cards.csv": cards }) }, sign),
  );
});

const MANIFEST = `${YAML.replace("Ferries:", "Ferries: { name: { en: Boats, da: Både }, power: lower-meter 6 }")}about: >
  By the sea.
minutes: 30
words: { rent: fee, meter: tide }
presets:
  usual:
  short:
    name: "Short: ten rounds"
    featured: on
    variants: { usual: Long, short: Short }
    settings: { round-limit: 10, starting-cash: [300, 600] }
`;

test("any manifest gives problems, or an edition that reads back the same", async () => {
  const marks = fc.constantFrom(
    ..."\n\t :-#&*!|>[]{},'\"%?~".split(""),
    "\n  ",
    "!!set ",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
  );
  const tokens = MANIFEST.split(/([\w-]+)/);
  const reworded = fc
    .tuple(fc.nat((tokens.length >> 1) - 1), fc.oneof(oddText, wordOf(synonymsIn("settings", "values"))), fc.boolean())
    .map(([at, word, isQuoted]) => tokens.with(2 * at + 1, isQuoted ? JSON.stringify(word) : word).join(""));
  await fuzz("Manifests", 150, fc.oneof(spliced(MANIFEST, marks), reworded), (yaml) =>
    readBack({ ...SAMPLE, "edition.yaml": yaml }),
  );
});

test("any quiz gives problems, or questions that read back the same and take their own answers", async () => {
  const layouts = [
    QUIZ,
    "Question,A,B,C,Correct\nWhich is a fish?,Eel,Gull,Crab,A\nWhich fly?,Gull,Tern,Eel,1 2\nHow many tides?,1,2,3,B",
    "What is 6 x 7?,42\nA young eel?,Elver\nHalf of 3?,1.5",
    "Question,Question (da),Answer,Answer (da),Also right 1,Wrong 1\nPort?,Bagbord?,Left,Venstre,Red,Right\nOne?,En?,1,,,",
  ];
  const cell = fc.oneof(oddText, oddText, wordOf(synonymsIn("quizHeadings")));
  const sheets = fc.oneof(...layouts.map((text) => altered(text, cell)));
  await fuzz("Quizzes", 100, fc.tuple(sheets, separator), ([quiz, sign]) => {
    const edition = readBack({ ...SAMPLE, "quiz.csv": quiz }, sign);
    for (const question of edition?.quiz ?? []) {
      const { choices, solution } = question;
      const right =
        choices.length > 0 ? [...choices.keys()] : solution.answers.map((answer) => Object.values(answer)[0]);
      expect(right.filter((given) => isRightAnswer(question, given))).toHaveLength(solution.answers.length);
    }
    return edition;
  });
});

test("any phrase is warned of, or is said in place of its message", async () => {
  const marks = fc.constantFrom(
    ..."{}#',".split(""),
    "{count}",
    "{n, number, x}",
    "{rent}",
    ", plural, ",
    " other {",
    "=1 {a}",
  );
  const phrases = fc
    .constantFrom(...[...messagesFor("classic")].filter(([, { english }]) => english.includes("{")))
    .chain(([key, { english }]) => fc.tuple(fc.constant(key), spliced(english, fc.oneof(marks, oddText))));
  await fuzz("Phrases", 40, fc.tuple(phrases, fc.constantFrom("en", "pl", "ar")), ([[key, typed], language]) => {
    const sheet = Papa.unparse([
      ["Key", `Phrase (${language})`],
      [key, typed],
    ]);
    const reading = readFiles({ ...SAMPLE, "phrases.csv": sheet });
    expectSound(reading);
    const phrase = reading.edition?.phrases?.[language]?.[key];
    if (!phrase) {
      expect(reading.problems.length > 0 || !typed.trim()).toBe(true);
      return false;
    }
    const [file, section, ...name] = key.split(".");
    const values = Object.fromEntries([...placeholdersIn(phrase).keys()].map((each) => [each, 2]));
    const say = sayIn(`${file}.${section}`, { language, phrases: { [key]: `¤${phrase}` } });
    expect(say(name.join("."), values)).toMatch(/^¤/);
    return readBack({ ...SAMPLE, "phrases.csv": sheet });
  });
});

test("any typed answer is right for itself in any spacing, and a whole number for no other", async () => {
  const text = joined(
    fc.oneof(fc.constantFrom(..."0019.,' -²½ßİ!".split("")), fc.string({ unit: "grapheme", maxLength: 2 })),
    8,
  );
  const number = fc.tuple(fc.nat(2_000_000), fc.nat(1), fc.constantFrom("en", "da", "fr", "de-CH"));
  await fuzz("Answers", 500, fc.tuple(text, number), ([answer, [whole, more, locale]]) => {
    const asking = (en: string) => ({ choices: [], solution: { answers: [{ en }] } });
    expect(isRightAnswer(asking(answer), ` ${answer.replaceAll(" ", "  ")}\t`)).toBe(true);
    expect(isRightAnswer(asking(String(whole)), (whole + more).toLocaleString(locale))).toBe(more === 0);
    return more === 0;
  });
});

test("any typed setting is refused in printable words, or reads back the same", async () => {
  const sums = joined(fc.constantFrom("1", "30", "500", "000", ",", ", ", "/", ".", "£"), 5);
  const cases = fc.tuple(fc.constantFrom(...SETTING_KEYS), fc.oneof(sums, oddText, wordOf(synonymsIn("values"))));
  await fuzz("Settings", 500, cases, ([key, typed]) => {
    const read = parseSetting(settingName(key), typed);
    if ("problem" in read) {
      expect(isPrintable(describeProblem(read.problem, "en"))).toBe(true);
      return false;
    }
    expect(parseSetting(settingName(key), settingText(read.settings[key]))).toEqual(read);
    return true;
  });
});

test("any damage to a workbook gives an edition or problems", async () => {
  const parts = workbookParts({ Board: BOARD, Cards: CARDS, Quiz: QUIZ, Settings: "doubles,on" });
  const marks = fc.constantFrom("", "<", '"', "&#99999999;", "9999999", "-1", "</c>");
  const inXml = Object.entries(parts).map(([path, xml]) =>
    spliced(xml, marks, 1).map((text) => zipped({ ...parts, [path]: text })),
  );
  await fuzz("Workbooks", 200, fc.oneof(fc.oneof(...inXml), damaged(zipped(parts))), (bytes) => {
    const reading = readFiles({ "town.xlsx": bytes }, readWorkbook);
    expectSound(reading);
    return reading.edition;
  });
});

test("any damage to a zip gives an edition or problems", async () => {
  const files = Object.entries(SAMPLE).map(([name, text]) => [`town/${name}`, strToU8(text)]);
  const zips = ([0, 6] as const).map((level) => zipSync(Object.fromEntries(files), { level, mtime: "2020-01-01" }));
  await fuzz("Zips", 150, fc.oneof(...zips.map(damaged)), (bytes) => {
    const read = readZip(bytes);
    if ("key" in read) return false;
    const reading = readFiles(Object.fromEntries(read.files));
    expectSound(reading);
    return reading.edition;
  });
});

const DRAWING = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><style>.a{fill:url(#g)}</style>
<defs><linearGradient id="g"><stop offset="0"/></linearGradient><path id="p" d="M0 0h9v9z"/></defs>
<a href="x"><use xlink:href="#p" style="fill:red" data-level="2"/></a><text x="1">A &amp; <![CDATA[B]]></text></svg>`;

test("any SVG is refused, or cleaned to one that is well formed, only draws, and stays as it is", async () => {
  const marks = fc.constantFrom(
    ...`<>"'&;/\\= `.split(""),
    "<script>x()</script>",
    ' onload="x()"',
    ' href="x.png"',
    "url(x.png)",
    "@import 'x';",
    "<!--",
    "]]>",
    "<g>",
    "&#117;rl(x)",
    "&#0;",
    "&#xFFFF;",
    "&#xD800;",
    "&#9999999;",
    '<use href="#g"/>',
    "<style>",
    "</style>",
    "\0",
  );
  await fuzz("SVGs", 600, spliced(DRAWING, marks, 3), (source) => {
    const svg = cleanSvg(source)?.svg;
    if (!svg) return false;
    expect(isInertSvg(svg)).toBe(true);
    expect(svg).not.toMatch(/<script|<[^>]* (?:onload="|href="[^#])|url\(x|@import|[\p{Cc}\ufffe\uffff]/u);
    new Parser().parse(svg);
    expect(cleanSvg(svg)?.svg).toBe(svg);
    return true;
  });
});

test("any damage to a photograph gives a warning, or a picture that a save can hold", async () => {
  const small = () => halves().resize(8, 4);
  const photos = await Promise.all([small().png(), small().jpeg(), small().webp()].map((each) => each.toBuffer()));
  const reading = readFiles({ "board.csv": boardWith(["a.png"]) });
  await fuzz("Photographs", 150, fc.oneof(...photos.map(damaged)), async (bytes) => {
    const outcomes = await preparePictures(reading, {
      find: () => ({ size: bytes.length, read: async () => bytes }),
      icons: () => Promise.reject(new Error("No icon is named")),
      // The decoder is a library's, so this takes whatever our own checks let through.
      decode:
        async ({ type }) =>
        async () => ({ type: type === "png" ? "png" : "jpeg", data: "AAAA" }),
    });
    const pictured = withPictures(reading, outcomes);
    expectSound(pictured);
    expect(pictured.problems.length > reading.problems.length).toBe(!pictured.edition.pictures);
    return pictured.edition.pictures;
  });
});

test("any damage to an exported game is named, or gives an edition that can be exported again", async () => {
  const player = { policy: "", icon: "", style: "", script: "", licences: "" };
  const page = makeExport(player, quizTown().edition, "en").replace(/"messages":"[^"]*"/, '"messages":""');
  const marks = fc.constantFrom(
    ...'"{}[],<0179-'.split(""),
    "null",
    "1e999",
    "\\u001b",
    "</script>",
    '"__proto__":{},',
  );
  await fuzz("Exports", 100, spliced(page, marks, 1), (text) => {
    const read = parseExport(strToU8(text));
    if ("key" in read) return false;
    expect(parseExport(strToU8(makeExport(player, read.edition, "en")))).toEqual(read);
    return true;
  });
});

// Each of these would take hours if a pattern tried every place against every other.
test("long runs of one thing are read in one pass", () => {
  expect(cleanSvg(`<svg width="1${" ".repeat(1_990_000)}1" height="1"/>`)).toBeUndefined();
  expect(parseExport(strToU8(`<script ${"id=freehold-game ".repeat(1_000_000)}`))).toEqual({ key: "not-an-export" });
});
