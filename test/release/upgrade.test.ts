import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/engine/settings.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { parseSave } from "../../src/formats/save.ts";
import { verify } from "../../src/match/record.ts";
import { parseRequest } from "../../src/server/requests.ts";
import { readEntry, readRoom } from "../../src/server/room-repository.ts";

// Each case drops a setting, as if it had been added since the data was stored.
const older = (value: unknown) => JSON.stringify(value, (key, part) => (key === "doubleOnStart" ? undefined : part));

const home = join(import.meta.dirname, "..", "fixtures", "v1", "home");
const saves = readdirSync(home, { recursive: true, encoding: "utf8" })
  .filter((name) => /^(?:saves|autosaves|finished).*\.json$/.test(name))
  .map((name) => [name, readFileSync(join(home, name), "utf8")]);
const { edition, settings } = JSON.parse(saves[0][1]).game;
const complete = { ...DEFAULT_SETTINGS, ...settings };

test.each(saves)("the released save %s opens and verifies without a setting", (_, text) => {
  const opened = parseSave(older(JSON.parse(text)));
  expect(opened).toEqual(parseSave(text));
  expect("save" in opened && verify(opened.save.game).ok).toBe(true);
});

test("so does an edition that a browser has kept", () => {
  expect(parseStoredEdition(JSON.parse(older(edition)))?.settings.doubleOnStart).toBe(false);
});

test("so do a room, the game before a rematch, and an older client's request", () => {
  const room = readRoom(older({ format: 1, settings, game: { settings } }));
  expect([room.settings, room.game?.settings]).toEqual([complete, complete]);
  expect(readEntry(older({ replaces: { settings } })).replaces?.settings).toEqual(complete);
  expect(parseRequest(JSON.parse(older({ type: "open", name: "Ada", edition, settings })))).toMatchObject({
    settings: complete,
  });
});
