import fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { matador, newGame, planet, sit } from "../support/sitting.ts";

function fillDisk() {
  const write = vi.spyOn(fs, "writeFileSync").mockImplementation(() => {
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  });
  onTestFinished(() => write.mockRestore());
  return () => write.mockRestore();
}

describe("an interrupted game", () => {
  async function interrupted() {
    const first = await newGame(planet, { terminal: true, timers: false });
    await first.type("Roll Dice");
    expect(await first.press("half\u0003")).toContain("Your game is kept.");
    return first;
  }

  test("is offered at the next start, from the menu too", async () => {
    const first = await interrupted();
    const s = await sit(planet, { home: first.home, menu: true });
    expect(s.text).toMatch(/There is an interrupted game: Save The Planet, .*Ada and Bo\./);
    await s.type("y");
    expect(s.match.history.snapshot).toEqual(first.match.history.snapshot);
  });

  test("is kept by no, and deleted by discard", async () => {
    const { home, store } = await interrupted();
    expect(await (await sit(planet, { home })).type("n")).toContain("Start a game?");
    expect(store.interrupted().saves).toHaveLength(1);
    await (await sit(planet, { home })).type("discard", "y");
    expect(store.interrupted().saves).toEqual([]);
  });

  test("is not one that is still being played, or one that has ended", async () => {
    const first = await newGame(planet);
    expect((await sit(planet, { home: first.home })).text).not.toContain("interrupted");
    await first.type("Quit", "y", "n");
    expect((await sit(planet, { home: first.home })).text).not.toContain("interrupted");
  });
});

test.each([
  ["is damaged", (good: string) => good.slice(0, 500)],
  ["is empty", () => ""],
  ["is not a Freehold save", () => "{}"],
  ["was saved by a newer version", (good: string) => good.replace(/"version":\d+/, '"version":999')],
])("a save that %s is named, is left alone, and hides no good one", async (cause, spoil) => {
  const first = await newGame(planet);
  await first.type("Save Game", "y", "good");
  const { file } = first.store.slots(planet.edition.id).saves[0]!;
  const [bad, content] = [join(dirname(file), "bad.json"), spoil(fs.readFileSync(file, "utf8"))];
  fs.writeFileSync(bad, content);
  const s = await sit(planet, { home: first.home });
  expect(await s.type("y")).toContain(`${bad} ${cause}`);
  expect(await s.type("y", "good")).toContain("The game is restored.");
  expect(fs.readFileSync(bad, "utf8")).toBe(content);
});

describe("a full disk", () => {
  test("is reported once, play goes on, and autosaving comes back", async () => {
    const s = await newGame(planet);
    const clear = fillDisk();
    expect((await s.type("", "", "")).match(/the disk is full\. Play goes on/g)).toHaveLength(1);
    expect(s.match.history.moves).toHaveLength(3);
    clear();
    expect(await s.type("")).toContain("Autosaving works again.");
  });

  test("does not cost the oldest save", async () => {
    const s = await newGame(planet);
    for (const name of ["one", "two", "three"]) await s.type("Save Game", "y", name);
    fillDisk();
    expect(await s.type("Save Game", "y", "four", "y")).toContain("the disk is full.\nThe game was not saved.");
    expect(s.saveNames()).toEqual(["one", "two", "three"]);
  });

  test("keeps the program open at “Quit and save game”", async () => {
    const s = await newGame(matador);
    fillDisk();
    expect(await s.type("Quit", 1)).toContain("The game was not saved.");
    expect(s.isOver).toBe(false);
  });

  test("makes no promise on leaving", async () => {
    fillDisk();
    expect(await (await newGame(planet)).endInput()).toBe("\nThanks for playing!\n");
  });
});
