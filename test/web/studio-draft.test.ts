import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strFromU8, strToU8, zipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { isBare } from "../../src/edition/pictures/bare.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { playGame } from "../../src/simulation/play.ts";
import {
  type Draft,
  draftOf,
  filesOf,
  HEADINGS,
  readDraft,
  SHEETS,
  USUAL_HEADINGS,
  withText,
} from "../../src/web/studio/draft.ts";
import { CHOICES, moved, withCell, withEdition, withGroupName } from "../../src/web/studio/edits.ts";
import { withSums } from "../../src/web/studio/open-sums.ts";
import { pastedRows, withPasted } from "../../src/web/studio/paste.ts";
import { withGoal, withQuizAsked } from "../../src/web/studio/rule-edits.ts";
import { scratch } from "../cli/command.ts";
import { expectSound, fuzz, joined, oddText } from "../support/fuzz.ts";
import { quizTown } from "../support/quiz.ts";

const town = draftOf(openEdition("town").edition!);
const street = (Price: string) => ({ Type: "Property", Group: "Red", Price, "Rent 0": "" });

test.each([
  [["", "", ""], "60/5 230/20 400/30"],
  [["", "", "4000"], "60/5 230/20 4000/320"],
  [["", "3000", "4000"], "800/50 3000/250 4000/300"],
  [["7", "", "11"], "7/1 9/1 11/1"],
])("open sums follow the prices %j", (prices, sums) => {
  expect(
    withSums(prices.map(street))
      .map((row) => `${row.Price}/${row["Rent 0"]}`)
      .join(" "),
  ).toBe(sums);
});

test("a new square on a balanced board takes its sums from the one nearest in price", () => {
  const row = (Price, rent, built, cost) => ({ ...street(Price), "Rent 0": rent, "Rent 1": built, "House cost": cost });
  const board = [row("100", "30", "90", "50"), row("200", "80", "400", "70"), row("220", "", "", "")];
  expect(withSums(board).at(-1)).toEqual(row("220", "90", "440", "70"));
});

test("a download's numbers are plain, and its formulas are text", () => {
  const [sheet] = filesOf(withCell(withCell(town, "board", 1, "Price", "77"), "board", 1, "Name", "=1+1"));
  expect(strFromU8(sheet.bytes).split("\n")[2]).toMatch(/^'=1\+1,Property,[^,]+,77,\d/);
});

test("pasted rows are read under their own headings, in the page's language, or under the grid's", () => {
  const term = (ours: string) => ({ Tax: "Skat" })[ours] ?? ours;
  expect(pastedRows("Navn\tType\tBeløb\r\nTold\tskat\t5\r\n", "board", ["Price"], term)).toEqual([
    { Name: "Told", Type: "Tax", Amount: "5" },
  ]);
  expect(pastedRows("Mill\t\nPrice\tproperty", "board", ["Name", "Type"], term)).toEqual([
    { Name: "Mill", Type: "" },
    { Name: "Price", Type: "Property" },
  ]);
  const rows = pastedRows('"2 +\n2?"\t4\t5', "quiz", ["Question", "Answer", "Wrong 1"], term);
  const { edition } = readDraft("a", withPasted(town, "quiz", town.quiz.length, rows));
  expect(edition?.quiz?.at(-1)).toMatchObject({ text: { en: "2 + 2?" }, solution: { answers: [{ en: "4" }] } });
});

test("a renamed group keeps its colour, and one that is emptied leaves no warning", () => {
  const [old, other] = [...new Set(town.board.flatMap(({ Group }) => Group ?? []))];
  const before = readDraft("a", town).edition!.groups;
  const renamed = readDraft("a", withGroupName(town, old!, "Docks"));
  expect([renamed.edition?.groups[0], renamed.problems]).toEqual([
    { name: { en: "Docks" }, colour: before[0]!.colour },
    [],
  ]);
  const merged = town.board.reduce(
    (draft, row, at) => (row.Group === old ? withCell(draft, "board", at, "Group", other!) : draft),
    town,
  );
  expect(readDraft("a", merged).problems.map(({ key }) => key)).not.toContain("unused-group");
});

const moon = draftOf(openEdition("moon-base").edition!);
const editionOf = (draft: Draft) => readDraft("a", draft).edition!;
const aiming = (draft: Draft, goal: string) =>
  withGoal(withText(draft, ["settings", "goal"], "en", goal), editionOf(draft), goal);

test("a shared goal that is chosen and taken back leaves rivals their trades and debts", () => {
  const team = aiming(moon, "together");
  expect(editionOf(team).settings).toMatchObject({ trades: "none", debt: "forgive", endWhenDeveloped: true });
  const { settings } = editionOf(moon);
  expect({ ...editionOf(aiming(team, "richest")).settings, meterLimit: settings.meterLimit }).toEqual(settings);
});

test.each([6, 12, 22])("a team can beat the meter that comes with its goal, on a board of %i properties", (count) => {
  const path = join(scratch(), "board.csv");
  const rows = Array.from({ length: count }, (_, at) => `Lane ${at},${10 * Math.round(6 + (34 * at) / (count - 1))}`);
  writeFileSync(path, ["Name,Price", ...rows].join("\n"));
  const edition = editionOf(aiming(draftOf(openEdition(path).edition!), "together"));
  const plan = makePlan(edition, edition.settings);
  const wins = Array.from({ length: 20 }, (_, game) => playGame(plan, game)).filter(({ winners }) => winners.length);
  expect(wins.length).toBeGreaterThan(5);
});

test("the first question is asked without a quiz square, and the last can be removed", () => {
  const asking = withQuizAsked(moon, { ...moon, quiz: town.quiz });
  expect(editionOf(asking).settings.quiz).toBe("throw");
  expect(editionOf(withQuizAsked(asking, { ...asking, quiz: [] }))).toEqual(editionOf(moon));
  expect(editionOf(withQuizAsked({ ...town, quiz: [] }, town)).settings.quiz).toBe("none");
});

test.each(["editions/classic", "test/fixtures/v1/editions/harbour"])(
  "%s keeps its sheets' names for decks and groups, also when it is balanced",
  (folder) => {
    const reading = openEdition(folder);
    const draft = draftOf(reading.edition!, reading);
    const { edition, names } = readDraft("a", withEdition(draft, reading.edition!, reading.edition!));
    expect([edition, names]).toEqual([{ ...reading.edition, id: "a" }, reading.names]);
    expect([...names!.decks, ...names!.groups].join()).toMatch(/Post|,Quay/);
  },
);

const BOARD = strToU8(["Name,Price", ...[1, 2, 3, 4, 5, 6].map((n) => `Lane ${n},${n}00`)].join("\n"));

function openZip(bytes: Uint8Array) {
  const path = join(scratch(), "Loose.zip");
  writeFileSync(path, bytes);
  const { edition, problems } = openEdition(path);
  return edition?.name.en ?? problems.map(({ key }) => key).join();
}

test.each([
  [["board.csv"], "Loose"],
  [["Home/Town/board.csv", "__MACOSX/Home/Town/._board.csv", "Home/.DS_Store"], "Town"],
  [["Town\\board.csv"], "Town"],
  [["Town/letter.doc"], "not-a-folder"],
])("a zip of %j opens as %s", (paths, outcome) => {
  expect(openZip(zipSync(Object.fromEntries(paths.map((path) => [path, BOARD]))))).toBe(outcome);
});

test("a zip that is cut short, or would unpack past the limit, is refused by name", () => {
  const zip = Buffer.from(zipSync({ "board.csv": BOARD }, { level: 0 }));
  expect(openZip(zip.subarray(0, 60))).toBe("bad-zip");
  zip.writeUInt32LE(100_000_001, zip.indexOf("PK\x01\x02") + 24);
  expect(openZip(zip)).toBe("zip-too-large");
});

test.each(["jpeg", "png"] as const)("only a %s with nothing but pixels is kept as it is", async (type) => {
  const image = () => sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } }).toFormat(type);
  const plain = await image().toBuffer();
  const signed = await image()
    .withExif({ IFD0: { Artist: "Ada" } })
    .toBuffer();
  expect([plain, signed, Buffer.concat([plain, plain])].map((bytes) => isBare(type, bytes))).toEqual([
    true,
    false,
    false,
  ]);
});

test("any pasted rows and edits give problems, or an edition whose own draft reads the same", async () => {
  const harbour = draftOf(quizTown().edition);
  const sheet = fc.constantFrom(...SHEETS);
  const cell = fc.oneof(oddText, fc.constantFrom(...[CHOICES, HEADINGS].flatMap(Object.values).flat(), "5", "Mill"));
  const pasted = fc.tuple(sheet, fc.nat(3), joined(joined(cell, 4, "\t"), 3, "\r\n"));
  const typed = fc.tuple(sheet, fc.nat(2), fc.nat(), cell);
  const edit = fc.oneof(
    pasted.map((paste) => ({ paste })),
    typed.map((type) => ({ type })),
    fc.record({ move: fc.tuple(sheet, fc.nat(2), fc.nat(2)) }),
    fc.record({ group: oddText }),
    fc.record({ name: oddText }),
  );
  const edited = (draft: Draft, { paste, type, move, group, name }): Draft => {
    if (move) return moved(draft, ...move);
    if (type)
      return withCell(draft, type[0], type[1], HEADINGS[type[0]].at(type[2] % HEADINGS[type[0]].length), type[3]);
    if (paste)
      return withPasted(draft, paste[0], paste[1], pastedRows(paste[2], paste[0], USUAL_HEADINGS[paste[0]], String));
    return name === undefined ? withGroupName(draft, "Quay", group) : withText(draft, ["name"], "en", name);
  };
  await fuzz("Drafts", 100, fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const reading = readDraft("a", edits.reduce(edited, harbour));
    expectSound(reading);
    const { edition, unstated } = reading;
    if (edition) expect(readDraft("a", draftOf(edition, unstated)).edition).toEqual(edition);
    return edition;
  });
});
