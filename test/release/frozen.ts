import { cpSync, readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import type { GameRecord } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { packageFile } from "../../src/node/package-files.ts";
import { scratch } from "../cli/command.ts";

/** Data as the first release stored it. When a test of it fails, mend the reader: the files never change. */
export const frozen = (...path: string[]) => packageFile("test", "fixtures", "v1", ...path);
export const frozenJson = (...path: string[]) => JSON.parse(readFileSync(frozen(...path), "utf8"));

export const surfaceFile = (name: string) => readFileSync(packageFile("test", "release", name), "utf8");

/** `surface.txt` as it was at each release. They never change. */
export const BASELINES = readdirSync(packageFile("test", "release")).filter((name) => /^surface-.+\.txt$/.test(name));
export const FIRST_SURFACE = surfaceFile("surface-0.1.0.txt");

/** A copy of the frozen data folder. */
export function frozenHome() {
  const home = scratch();
  cpSync(frozen("home"), home, { recursive: true });
  return home;
}

/** Plays to the end, or for long enough, and checks that the result can be saved. Returns the new events. */
export function playOnward(game: GameRecord) {
  const table = new RecordedGame(game);
  while (table.decision && table.moves.length < game.moves.length + 500) {
    expect(table.act(makeBot("steady", table.botSeed).decide(table.view, table.decision)).ok).toBe(true);
  }
  const save = { name: null, savedAt: new Date().toISOString(), game: table.record() };
  expect(parseSave(makeSave(save))).toEqual({ save });
  expect(table.view.state.turns).toBeGreaterThan(game.snapshot.state.turns + 3);
  return table.moves.slice(game.moves.length).flatMap(({ events }) => events);
}

/** The released settings by the keys that store them, each with its type and values as the surface has them. */
export const RELEASED_SETTINGS = new Map(
  Array.from(FIRST_SURFACE.matchAll(/\(stored as (\w+)\): \w+ (.*), default/g), ([, key, values]) => [key, values]),
);

/** The checks by which the first release refuses an edition that is sound today. */
export function expectFirstReleaseEdition({ name, about, money, words, squares, groups, cards, settings, presets }) {
  const parts = [{ name, about }, ...squares, ...groups, ...cards, ...presets];
  const texts = [
    money,
    ...Object.values(words),
    ...parts.flatMap((part) => [part.name, part.about, part.title, part.text]),
  ];
  expect(texts.flatMap((text) => Object.keys(text ?? {})).filter((tag) => !/^(en|da)$/.test(tag))).toEqual([]);
  expect(
    Object.keys(words).filter((word) => !/^(propert|group|rent$|cash$|aHo|houses$|hotels$|goal$)/.test(word)),
  ).toEqual([]);
  expect(Object.keys(settings).toSorted()).toEqual([...RELEASED_SETTINGS.keys()].toSorted());
  for (const [key, value] of [settings, ...presets.map((preset) => preset.settings)].flatMap(Object.entries)) {
    expect(RELEASED_SETTINGS.has(key), key).toBe(true);
    if (typeof value === "string") expect(RELEASED_SETTINGS.get(key)!.split("|")).toContain(value);
  }
}
