import { expect, test } from "vitest";
import { chooseSettings, parseSetting, settingName, settingText } from "../../src/edition/read/setting-text.ts";
import { DEFAULT_SETTINGS, SETTING_KEYS } from "../../src/engine/settings.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { describeProblem } from "../../src/present/problems.ts";
import { frozenEdition } from "../support/rule-sets.ts";

const matador = openEdition(frozenEdition("matador")).edition;
const refusals = (choice, edition = matador) =>
  chooseSettings(edition, { overrides: [], ...choice }).problems.map((problem) => describeProblem(problem, "en"));

test("every setting reads back as it is shown", () => {
  for (const settings of [DEFAULT_SETTINGS, matador.settings, { ...DEFAULT_SETTINGS, startingCash: [300, 600] }]) {
    for (const key of SETTING_KEYS) {
      expect(parseSetting(settingName(key), settingText(settings[key])).settings).toEqual({ [key]: settings[key] });
    }
  }
  expect([settingName("startingCash"), settingText(true), settingText(null)]).toEqual(["starting-cash", "on", "none"]);
});

test.each([
  ["RENT_IN_JAIL", " Nej ", { rentInJail: false }],
  ["parkingPot", "ja", { parkingPot: true }],
  ["trades", "off", { trades: "none" }],
  ["declined", "Auction", { declined: "auction" }],
  ["houses", "0", { houses: 0 }],
  ["start-bonus", "4,000", { startBonus: 4000 }],
])("%s=%s", (name, text, settings) => {
  expect(parseSetting(name, text).settings).toEqual(settings);
});

test.each([
  ["30,000", [30000]],
  ["30.000", [30000]],
  ["1,500", [1500]],
  ["12,500 kr.", [12500]],
  ["1,000,000", [1000000]],
  ["1000,2000", [1000, 2000]],
  ["100,200,300", [100, 200, 300]],
  ["300/600", [300, 600]],
  ["300,0", [300, 0]],
  ["0,500", [0, 500]],
  ["30,000, 20,000", [30000, 20000]],
  ["30.000,20.000", [30000, 20000]],
])("starting cash of %s is %j", (text, startingCash) => {
  expect(parseSetting("starting-cash", text).settings).toEqual({ startingCash });
});

test.each(["", "-1", "1.5", "1e3", "30,000,20,000", "1,500,2,500", "12,500,15,500", "1/2/3/4/5/6/7"])(
  "starting cash of “%s” is refused",
  (text) => {
    expect(parseSetting("starting-cash", text).problem.key).toBe("bad-setting-amounts");
  },
);

test("the preset comes first, then each override", () => {
  expect(chooseSettings(matador, { overrides: [] })).toEqual({ edition: matador, settings: matador.settings });
  const { settings } = chooseSettings(matador, { preset: "FULL", overrides: ["hotels=1", "hotels = none"] });
  expect(settings).toMatchObject({ houses: 32, hotels: null, debt: "raise", startBonus: 4000 });
  const reversed = { ...matador, presets: matador.presets.toReversed() };
  expect(chooseSettings(reversed, { overrides: [] }).settings.doubles).toBe(true);
});

test("refusals name what is valid, all at once", () => {
  expect(refusals({ preset: "ful", overrides: ["debt=loose", "doubles", "starting-cash=300,600", "house=1"] })).toEqual(
    [
      "This edition has no rules called “ful”. Choose one of: simple, full, quick, kids. Did you mean “full”?",
      "debt cannot be “loose”. Choose one of: liquidate, lose, raise, forgive. Did you mean “lose”?",
      "“doubles” is not of the form KEY=VALUE, as in start-bonus=400.",
      "starting-cash “300,600” could be one sum or two. Write 300600 for one, or 300/600 for two seats.",
      expect.stringMatching(/min-players, .*, ask-continue, .*\. Did you mean “houses”\?$/),
    ],
  );
});

test("settings that cannot work together are refused with each reason", () => {
  expect(refusals({ overrides: ["max-players=1", "debt=raise"] })).toEqual([
    "min-players is above max-players.",
    "debt=raise needs a way to raise money. Turn on mortgages or sell-buildings.",
  ]);
});
