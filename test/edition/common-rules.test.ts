import { describe, expect, test } from "vitest";
import { COMMON_RULES } from "../../src/edition/model/edition.ts";
import { chooseSettings } from "../../src/edition/read/setting-text.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { editionOrFail, editionWithNotes } from "../../src/node/load-edition.ts";
import { ruleSheet } from "../../src/present/rule-sheet.ts";
import { Wording } from "../../src/present/wording.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { simulateNow } from "../../src/simulation/simulate.ts";
import { freehold } from "../cli/command.ts";
import { read } from "./sample.ts";

const under = (edition, preset, ...overrides) => chooseSettings(edition, { preset, overrides });
const matador = editionOrFail("matador", "en");

describe.each(["test/fixtures/sheets/streets-only.csv", "moon-base", "save-the-planet", "matador"])("%s", (name) => {
  const source = editionWithNotes(name, "en").edition;

  test.each(COMMON_RULES)("%s can be stored and played", (rules) => {
    const { edition, settings } = under(source, rules, "turn-limit=40");
    expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toBeDefined();
    expect(simulateNow(makePlan(edition, settings, { games: 2, seed: "1" })).summary.games).toBe(2);
  });

  test("every sum for kids is small and round", () => {
    const { edition, settings } = under(source, "kids");
    const { startingCash, startBonus, jailFine } = settings;
    const sums = JSON.stringify([edition.squares, edition.cards, startingCash, startBonus, jailFine], (key, value) =>
      ["name", "about", "text", "picture", "square"].includes(key) ? undefined : value,
    ).match(/\d+/g);
    expect(sums?.map(Number).filter((sum) => sum > 100 || (sum > 10 && sum % 5 > 0))).toEqual([]);
  });
});

test("an edition's own preset comes first", () => {
  expect(under(matador, "simple").settings).toMatchObject({ building: "landing", roundLimit: null });
});

test("Matador for kids has its own sums in every command", () => {
  const { squares } = JSON.parse(freehold(["check", "matador", "--rules", "kids", "--json"]).stdout);
  expect(squares[1]).toMatchObject({ price: 3, rents: [1, 2, 3, 6, 10, 15] });
});

test("a card that names its sum names the small one", () => {
  const { edition } = read({ cards: 'Effect,Amount,Text\nReceive,1000,"You win £1,000 at 3 fairs."\n' });
  const [card] = under(edition, "kids").edition.cards;
  expect(card).toMatchObject({ effect: { amount: 20 }, text: { en: "You win £20 at 3 fairs." } });
});

test("the kids' rule sheet has short sentences, and gives way to rules that it does not tell", () => {
  const sheet = (language, ...overrides) => {
    const { edition, settings } = under(matador, "kids", ...overrides);
    return ruleSheet(new Wording(edition, language), layoutOf(edition), settings).join(" ");
  };
  for (const language of ["en", "da"])
    for (const sentence of sheet(language).split(/[.?] /)) expect(sentence.split(" ").length).toBeLessThan(19);
  expect(sheet("en", "round-limit=8")).toContain("After round 8, count your money.");
  expect(sheet("en", "mortgages=on")).toContain("Mortgage a deed");
});

test("the town example is clean, and has a picture on every square", () => {
  const { problems } = JSON.parse(freehold(["check", "town", "--json"]).stdout);
  expect(problems).toEqual([]);
  const { squares, pictures = [], quiz } = editionOrFail("town", "en");
  expect(squares.filter(({ picture }) => !pictures.some(({ names }) => names.includes(picture)))).toEqual([]);
  expect(quiz).toHaveLength(8);
});
