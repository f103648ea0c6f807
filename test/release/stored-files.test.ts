import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readPreferences } from "../../src/cli/preferences.ts";
import { seedHash } from "../../src/engine/chance.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { parseSave, type Save } from "../../src/formats/save.ts";
import { upgraded } from "../../src/formats/upgrade.ts";
import { verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { SaveStore } from "../../src/node/save-store.ts";
import { Passes } from "../../src/terminal/online/passes.ts";
import { passes } from "../../src/web/online/passes.ts";
import { readPreferences as readBrowserPreferences } from "../../src/web/storage/preferences.ts";
import { appStorage, gameStorage, loadReaders, ownEditions } from "../../src/web/storage/stores.ts";
import { freehold, scratch } from "../cli/command.ts";
import { SEATS } from "../support/rule-sets.ts";
import { frozen, frozenHome, frozenJson, playOnward } from "./frozen.ts";

// The build makes this module, and stored data needs nothing from it.
vi.mock("../../src/web/bundled-editions.ts", () => ({ BUNDLED_EDITIONS: [], loadAllTexts: async () => {} }));

test("the files of version 1 are as they were written", () => {
  const files = readdirSync(frozen(), { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => !/(^|\/)\./.test(file) && statSync(frozen(file)).isFile());
  const hash = createHash("sha256");
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(frozen(file)));
  expect(hash.digest("hex")).toBe("7509f921904fde99651f42b34ee26f786b96faec4e40074cc4476a0d7aba925a");
});

/** Later versions may add to what they read, but must lose nothing. */
function expectWhole({ file, ...save }) {
  const { name, savedAt, game } = JSON.parse(readFileSync(file, "utf8"));
  expect(save).toMatchObject({ name, savedAt, game });
}

describe("a data folder of version 1", () => {
  test.each([
    { edition: "save-the-planet", name: "Søndag aften", decision: "turn", nextThrow: [6, 4] },
    { edition: "matador", name: "Auction", decision: "bid", nextThrow: [1, 6] },
    { edition: "matador", name: "Offer", decision: "offer", nextThrow: [3, 3] },
    { edition: undefined, name: null, decision: "debt", nextThrow: [3, 3] },
  ])("has a save at a $decision that opens whole and plays on", ({ edition, name, decision, nextThrow }) => {
    const store = new SaveStore(frozenHome());
    const { saves, unreadable } = edition ? store.slots(edition) : store.interrupted();
    expect(unreadable).toEqual([]);
    const save = saves.find((each) => each.name === name)!;
    expectWhole(save);
    expect(save.game.snapshot.state.decision?.type).toBe(decision);
    expect(playOnward(save.game).find(({ type }) => type === "rolled")).toMatchObject({ dice: nextThrow });
  });

  test("has a finished online game that verifies", () => {
    const [save] = new SaveStore(frozenHome()).finished().saves;
    expectWhole(save);
    const { status, stdout } = freehold(["replay", save.file, "--verify"]);
    expect(status).toBe(0);
    expect(seedHash(save.game.seed)).toBe(createHash("sha256").update(save.game.seed).digest("hex"));
    expect(stdout).toContain(seedHash(save.game.seed));
  });

  test("keeps its preferences", () => {
    vi.stubEnv("FREEHOLD_HOME", frozenHome());
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(readPreferences()).toMatchObject({ plain: true, timers: false, language: "da" });
  });

  test("keeps its pass to an online table", () => {
    const kept = new Passes(frozenHome());
    const places = kept.free("http://127.0.0.1:4680/");
    expect(places).toMatchObject([{ ...frozenJson("tables.json").passes.Ada, name: "Ada", asked: "player" }]);
    expect(kept.claim(places[0])).toBe(true);
  });
});

test.each(["harbour", "village.csv", "orchard.xlsx"])("the edition %s reads as it did, and plays", (name) => {
  const edition = openEdition(frozen("editions", name)).edition!;
  expect(edition).toMatchObject(upgraded(frozenJson("editions", `${name.split(".")[0]}.json`)));
  const setup = { edition, settings: edition.settings, seats: SEATS.slice(0, 2), seed: "1" };
  playOnward(RecordedGame.open(setup).record());
});

test.each(["buy", "build", "rent", "tax", "inherit", "jail"])("the save at %s opens whole and verifies", (name) => {
  const file = frozen("decisions", `${name}.json`);
  const { save } = parseSave(readFileSync(file, "utf8")) as { save: Save };
  expectWhole({ file, ...save });
  expect(save.game.snapshot.state.decision?.type).toBe(name === "jail" ? "turn" : name);
  expect(verify(save.game).ok).toBe(true);
  playOnward(save.game);
});

test.each(["plateau.csv", "cartes.csv", "ajustes.csv"])(
  "%s, named in a later language, is still passed over",
  (name) => {
    const folder = join(scratch(), "harbour");
    cpSync(frozen("editions", "harbour"), folder, { recursive: true });
    writeFileSync(join(folder, name), "To do,When\nTranslate,Monday\n");
    const { edition, problems } = openEdition(folder);
    expect(edition).toMatchObject(upgraded(frozenJson("editions", "harbour.json")));
    expect(problems).toContainEqual(expect.objectContaining({ severity: "warning", file: name }));
  },
);

test("a browser keeps its games, editions, preferences and passes", async () => {
  await loadReaders();
  const stored = frozenJson("browser.json");
  for (const [name, texts] of Object.entries<Record<string, string>>(stored)) {
    const keys = Object.keys(texts);
    vi.stubGlobal(name, { length: keys.length, key: (at) => keys[at], getItem: (key) => texts[key] ?? null });
  }
  onTestFinished(() => void vi.unstubAllGlobals());

  const games = gameStorage.list();
  const { game } = JSON.parse(games[0].text);
  expect(games).toMatchObject([{ id: game.id, save: { game } }]);
  playOnward(games[0]["save"].game);
  const editions = ownEditions.names().map((id) => parseStoredEdition(JSON.parse(ownEditions.read(id)!)));
  expect(editions).toMatchObject([frozenJson("editions", "orchard.json")]);
  const { quick, ...preferences } = JSON.parse(stored.localStorage["freehold.preferences"]);
  expect(readBrowserPreferences(appStorage, ["en"])).toMatchObject({ ...preferences, speed: quick && "fast" });
  const pass = { ...frozenJson("tables.json").passes.Bo, name: "Bo", game: "Harbour Town" };
  expect([...passes.all(), passes.ofThisTab(pass.code)]).toMatchObject([pass, pass]);
});
