import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, SETTING_KEYS, specOf } from "../../src/engine/settings.ts";
import { suitsFirstRelease } from "../../src/formats/first-release.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import { upgraded } from "../../src/formats/upgrade.ts";
import { verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { SaveStore } from "../../src/node/save-store.ts";
import { SEATS } from "../support/rule-sets.ts";
import { expectFirstReleaseEdition, frozenHome, playOnward, RELEASED_SETTINGS } from "./frozen.ts";
import { frozenV3, togetherRules } from "./together.ts";

const { edition, settings } = togetherRules();
const saveOf = (game: RecordedGame) => ({ name: null, savedAt: "2026-01-01T00:00:00.000Z", game: game.record() });
const open = (rules) => RecordedGame.open({ edition, settings: rules, seats: SEATS.slice(0, 2), seed: "1" });

test("a setting or a value suits the first release exactly if that release had it", () => {
  for (const key of SETTING_KEYS) {
    const spec = specOf(key);
    const values =
      spec.type === "switch" ? [true, false] : spec.type === "choice" ? spec.choices : [spec.min, spec.max];
    const released = RELEASED_SETTINGS.get(key);
    for (const value of values) {
      const written = typeof value === "boolean" ? "on" : String(value);
      const isIdle = String(value) === String(spec.default) || (spec.topic === "meter" && key !== "goal");
      const isKnown = released?.split(/\|| to /).includes(written) ?? isIdle;
      expect(suitsFirstRelease({ ...DEFAULT_SETTINGS, [key]: value }), `${key}=${value}`).toBe(isKnown);
    }
  }
});

test("a released save is written again as it was", () => {
  const { file, ...save } = new SaveStore(frozenHome()).slots("matador").saves[0];
  expect(JSON.parse(makeSave(save))).toEqual(JSON.parse(readFileSync(file, "utf8")));
});

test("an ordinary game on a board with a meter is saved as version 1, and loses nothing", () => {
  const save = saveOf(open(edition.settings));
  const { version, game } = JSON.parse(makeSave(save));
  expect(version).toBe(1);
  expectFirstReleaseEdition(game.edition);
  expect(parseSave(makeSave(save))).toEqual({ save });
});

test("a game with newer rules, or one finished by choice, is saved as version 3", () => {
  const finished = open(edition.settings);
  expect(finished.act({ type: "finish-now" }).ok).toBe(true);
  for (const save of [saveOf(open(settings)), saveOf(finished)]) {
    expect(JSON.parse(makeSave(save)).version).toBe(3);
    expect(parseSave(makeSave(save))).toEqual({ save });
  }
});

test.each([
  ["save.json", "island", { decision: { type: "move" }, meter: { coming: { due: expect.any(Number) } } }],
  ["quiz-save.json", "school", { decision: { type: "quiz" }, turnsToMiss: [expect.any(Number)] }],
])("%s of version 3 opens whole, verifies and plays on, and %s reads as it did", (file, folder, state) => {
  const text = readFileSync(frozenV3(file), "utf8");
  const { game } = parseSave(text)["save"];
  expect(game).toMatchObject(JSON.parse(text).game);
  expect(game.snapshot.state).toMatchObject(state);
  expect(verify(game).ok).toBe(true);
  playOnward(game);
  expect(openEdition(frozenV3(folder)).edition).toMatchObject(upgraded(JSON.parse(text).game.edition));
});
