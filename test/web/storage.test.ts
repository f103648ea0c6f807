import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSave } from "../../src/formats/save.ts";
import { GameStorage } from "../../src/web/storage/game-storage.ts";
import { readPreferences } from "../../src/web/storage/preferences.ts";
import { TextStorage } from "../../src/web/storage/text-storage.ts";
import { newSave, playOn } from "../saves/games.ts";
import { TestClock } from "../support/sitting.ts";

const [early, middle, late] = playOn(newSave("matador"), 3, "1").map(({ game }) => game);

function browser() {
  const texts = new Map<string, string>();
  const backing = {
    /** The longest text that there is room for. */
    room: Infinity,
    written: 0,
    get length() {
      return texts.size;
    },
    key: (index: number) => [...texts.keys()][index] ?? null,
    getItem: (key: string) => texts.get(key) ?? null,
    removeItem: (key: string) => void texts.delete(key),
    setItem(key: string, text: string) {
      if (text.length > backing.room) throw new DOMException("Full", "QuotaExceededError");
      backing.written += text.length;
      texts.set(key, text);
    },
  };
  const storage = () => new TextStorage("", () => backing);
  return { texts, backing, storage, tab: () => new GameStorage(() => backing, new TestClock(), parseSave) };
}

const movesIn = (gameStorage: GameStorage) =>
  gameStorage.list().map((kept) => ("save" in kept ? kept.save.game.moves.length : kept.fault.kind));

test("a later save replaces its game, and an earlier one is kept beside it", () => {
  const gameStorage = browser().tab();
  expect([gameStorage.add(middle!), gameStorage.add(late!)]).toEqual([late!.id, late!.id]);
  expect(gameStorage.add(early!)).not.toBe(late!.id);
  expect(movesIn(gameStorage)).toEqual([3, 1]);
});

test("an earlier save opens its copy again, until a person has played on in that", () => {
  const gameStorage = browser().tab();
  gameStorage.add(late!);
  const copy = gameStorage.add(early!);
  expect([gameStorage.add(early!), gameStorage.list().length]).toEqual([copy, 2]);
  gameStorage.add({ ...middle!, id: copy });
  gameStorage.add(early!);
  expect(new Set(movesIn(gameStorage))).toEqual(new Set([1, 2, 3]));
});

test("a tab never writes over another's moves, even before it has heard of them", () => {
  const { tab } = browser();
  const [one, two] = [tab(), tab()];
  const id = one.add(early!);
  const [first, second] = [one.claim(one.find(id)!), two.claim(two.find(id)!)];
  expect([second.keep(late!), first.keep(middle!)]).toEqual([undefined, "lost"]);
  expect(movesIn(one)).toEqual([3]);
});

test("full storage keeps the last whole save, and catches up once there is room", () => {
  const { tab, backing } = browser();
  const gameStorage = tab();
  const claim = gameStorage.claim(gameStorage.find(gameStorage.add(early!))!);
  backing.room = 0;
  expect(claim.keep(middle!)).toBe("full");
  expect([movesIn(gameStorage), movesIn(tab())]).toEqual([[2], [1]]);
  backing.room = Infinity;
  expect(claim.keep(late!)).toBeUndefined();
  expect(movesIn(tab())).toEqual([3]);
});

const long = playOn(newSave("matador", { changes: { startingCash: [1_000_000] } }), 600, "1").map(({ game }) => game);

function playing(games = [early!]) {
  const world = browser();
  const gameStorage = world.tab();
  const id = gameStorage.add(games[0]!);
  const claim = gameStorage.claim(gameStorage.find(id)!);
  for (const game of games) expect(claim.keep(game)).toBeUndefined();
  return { ...world, id, claim };
}

test("late moves write no more than early ones, and the game opens whole", () => {
  const { tab, backing, claim, id } = playing([long[0]!]);
  const [first, , last] = [1, 200, 400].map((from) => {
    backing.written = 0;
    for (const game of long.slice(from, from + 200)) claim.keep(game);
    return backing.written;
  });
  expect(last).toBeLessThan(first! * 1.2);
  expect(tab().find(id)).toMatchObject({ save: { game: long[599] } });
});

test("a page of the journal that was refused is written with the next move", () => {
  const { tab, backing, claim } = playing([long[0]!]);
  backing.room = 0;
  expect(new Set(long.slice(1, 50).map(claim.keep))).toEqual(new Set(["full"]));
  expect(movesIn(tab())).toEqual([1]);
  backing.room = Infinity;
  expect(claim.keep(long[50]!)).toBeUndefined();
  expect(movesIn(tab())).toEqual([51]);
});

test.each([
  ["before it has written", false],
  ["while storage refuses it", true],
])("a tab does not write over moves that another added %s", (_, isRefused) => {
  const { tab, backing, claim, id } = playing();
  const other = tab();
  const second = other.claim(other.find(id)!);
  backing.room = 2000;
  if (isRefused) expect(second.keep(early!)).toBe("full");
  expect(claim.keep(late!)).toBeUndefined();
  backing.room = Infinity;
  expect([second.keep(middle!), movesIn(tab())]).toEqual(["lost", [3]]);
});

test("pages left by a crash do not join a later journal, and go with their game", () => {
  const { tab, texts, id } = playing([early!, middle!]);
  const pages = [...texts].slice(1);
  const other = tab();
  other.claim(other.find(id)!).keep(middle!);
  expect([pages.length, texts.size]).toEqual([1, 1]);
  for (const [key, text] of pages) texts.set(key, text);
  expect(movesIn(tab())).toEqual([2]);
  other.remove(id);
  expect(texts.size).toBe(0);
});

test("a game that another tab removed is written again whole", () => {
  const { tab, claim, id } = playing([early!, middle!]);
  tab().remove(id);
  expect([claim.keep(late!), movesIn(tab())]).toEqual([undefined, [3]]);
});

test("a finished game is one save of version 1", () => {
  const games = playOn(newSave("matador", { changes: { roundLimit: 1 } }), 100, "1").map(({ game }) => game);
  const { texts } = playing(games);
  expect([...texts.values()].map((text) => JSON.parse(text).version)).toEqual([1]);
  expect([...texts.values()].map((text) => parseSave(text))).toMatchObject([{ save: { game: games.at(-1) } }]);
});

test("the frozen journal of version 2 opens whole", () => {
  const { tab, texts } = browser();
  const frozen = (name: string) => JSON.parse(readFileSync(new URL(`../fixtures/v2/${name}`, import.meta.url), "utf8"));
  for (const [key, text] of Object.entries<string>(frozen("browser.json"))) texts.set(key, text);
  expect(tab().list()).toMatchObject([{ save: { game: frozen("save.json").game } }]);
});

test("a damaged game is listed and left as it is", () => {
  const { tab, texts } = browser();
  texts.set(`freehold.game.${early!.id}`, '{"format":"freehold-save"');
  const gameStorage = tab();
  gameStorage.add(early!);
  expect(movesIn(gameStorage)).toEqual([1, "damaged"]);
});

test.each(["{", "null", '{"language":"xx","theme":3,"seats":[1]}'])(
  "the preferences %s give the usual ones",
  (text) => {
    const { texts, storage } = browser();
    texts.set("preferences", text);
    expect(readPreferences(storage(), ["it", "da-DK", "en"])).toEqual({
      language: "da",
      sound: false,
      speed: "normal",
    });
  },
);

test.each([
  ['{"quick":true}', "fast"],
  ['{"quick":true,"speed":"slow"}', "slow"],
  ['{"speed":"warp"}', "normal"],
])("the preferences %s give the speed %s", (text, speed) => {
  const { texts, storage } = browser();
  texts.set("preferences", text);
  expect(readPreferences(storage(), []).speed).toBe(speed);
});
