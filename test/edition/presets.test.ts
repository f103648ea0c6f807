import { expect, test } from "vitest";
import { mainOfferings, offeringsOf, parentOf } from "../../src/edition/model/edition.ts";
import { manifestText } from "../../src/edition/write/manifest.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { describeOffering } from "../../src/present/offering.ts";
import { BOARD, brief, CARDS, readFiles, YAML } from "./sample.ts";

const read = (yaml: string) => readFiles({ "board.csv": BOARD, "cards.csv": CARDS, "edition.yaml": yaml });
const PRESETS = `${YAML}
presets:
  long: { minutes: none }
  short:
    about: { en: Over by tea., da: Slut inden kaffen. }
    minutes: 15
    featured: on
    variants: { shorter: Five rounds, short: Ten rounds }
  shorter:
`;

test("any board can describe its rules, feature one and group its variants", () => {
  const offerings = offeringsOf(read(PRESETS).edition!);
  expect(offerings.map((offering) => describeOffering(offering, "da"))).toEqual([
    { line: "", length: "slutter sjældent af sig selv" },
    { line: "Slut inden kaffen.", length: "ca. 15 min." },
    { line: "", length: "" },
  ]);
  expect(mainOfferings(offerings).map(({ preset }) => preset)).toEqual(["short", "long"]);
  expect(offerings.map((offering) => parentOf(offerings, offering).preset)).toEqual(["long", "short", "short"]);
});

test("a board without presets states its own minutes", () => {
  const [only] = offeringsOf(read(`${YAML}\nminutes: 40`).edition!);
  expect(describeOffering(only, "en").length).toBe("about 40 min");
});

test("the descriptions outlast storing and writing", () => {
  const edition = read(`${PRESETS}minutes: 40`).edition!;
  expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
  expect(read(manifestText(edition, () => "")).edition).toEqual(edition);
});

test.each([
  ["minutes: 15", "minutes: soon", "bad-setting-limit"],
  ["featured: on", "featured: very", "bad-setting-choice"],
  ["{ shorter:", "{ shorterr:", "unknown-preset shorter"],
])("%s is refused as %s", (right, wrong, problem) => {
  expect(brief(read(PRESETS.replace(right, wrong)))).toEqual([expect.stringContaining(problem)]);
});
