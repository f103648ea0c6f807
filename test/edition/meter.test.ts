import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { manifestText } from "../../src/edition/write/manifest.ts";
import { boardSheet, cardSheet } from "../../src/edition/write/sheets.ts";
import { frozenV3 } from "../release/together.ts";
import { brief, read } from "./sample.ts";

const [yaml, board, cards] = ["edition.yaml", "board.csv", "cards.csv"].map((name) =>
  readFileSync(frozenV3("island", name), "utf8"),
);
const files = { yaml, board, cards };
const island = read(files).edition!;

function readWith(file: string, from: string | RegExp, to: string) {
  expect(files[file]).toMatch(from);
  return read({ ...files, [file]: files[file].replace(from, to) });
}

test.each([",", ";"])("a meter, its powers and its crises are written with %s and read back the same", (separator) => {
  const written = {
    yaml: manifestText(island, () => ""),
    board: boardSheet(island, separator),
    cards: cardSheet(island, [], separator),
  };
  expect(read(written)).toMatchObject({ problems: [] });
  expect(read(written).edition).toEqual(island);
  expect(written.cards.match(/Crisis meter/g)).toHaveLength(1);
});

test.each([
  ["yaml", "cut-costs 10%", "Cut costs 10 %"],
  ["yaml", "meter-limit", "Målerens grænse"],
  ["yaml", "40, 30, 20, 10", "[40, 30, 20, 10]"],
  ["cards", "Crisis pay,40", "Crisis pay 40,"],
  ["cards", "Crisis damage,,Yards", "krise skade,,YARDS"],
])("in the %s, %s may be written %s", (file, from, to) => {
  expect(readWith(file, from, to).edition).toEqual(island);
});

test.each([
  ["yaml", "slow-meter 1", "slow-metre 1", "edition.yaml 9 bad-power slow-meter"],
  ["yaml", "slow-meter 1", "7", "edition.yaml 9 bad-power"],
  ["yaml", "slow-meter 1", "slow-meter", "edition.yaml 9 bad-power-amount"],
  ["yaml", "slow-meter 1", "slow-meter -1", "edition.yaml 9 bad-power-amount"],
  ["yaml", "slow-meter 1", "slow-meter 1.5", "edition.yaml 9 bad-power-amount"],
  ["yaml", "10%", "110%", "edition.yaml 10 bad-power-amount"],
  ["yaml", "40, 30, 20, 10", "200", "edition.yaml 24 meter-starts-full"],
  ["yaml", "40, 30", "7, 6, 5, 4, 3", "edition.yaml 28 bad-setting-amounts"],
  ["yaml", "end-when-developed: on", "end-when-developed: off", "edition.yaml 24 goal-without-development"],
  ["yaml", "money-step: 10", "hotels: 3", "edition.yaml 12 supply-too-small"],
  ["cards", "15,Dunes", "15,", "cards.csv 4 Target empty-cell"],
  ["cards", "15,Dunes", "15,Dune", "cards.csv 4 Target unknown-group Dunes"],
  ["cards", "15,Dunes", ",Dunes", "cards.csv 4 Amount empty-cell"],
  ["cards", "damage,,", "damage,5,", "cards.csv 6 Amount unused-cell"],
  ["cards", "Crisis pay", "Crisis pya", "cards.csv 5 Effect bad-choice Crisis pay"],
  ["cards", "2,Crisis", "499,Crisis", "cards.csv 4 Count too-many-cards"],
])("in the %s, %s as %s is one error", (file, from, to, problem) => {
  const reading = readWith(file, from, to);
  expect([reading.edition, brief(reading)]).toEqual([undefined, [problem]]);
});

test.each([
  ["yaml", "goal: together", "goal: richest", ["edition.yaml 12 meter-unused"]],
  ["yaml", "crisis-every: 30", "crisis-every: 200", ["edition.yaml 12 crises-unused"]],
  ["yaml", "40, 30", "50, 40, 30", ["edition.yaml 24 spare-meter-starts"]],
  ["board", /100,70,20,40,60/g, "100,,20,,", ["edition.yaml 12 idle-power", "cards.csv 6 Target harmless-crisis"]],
])("in the %s, %s as %s is a warning", (file, from, to, problems) => {
  const reading = readWith(file, from, to);
  expect([reading.edition?.id, brief(reading)]).toEqual([island.id, problems]);
});
