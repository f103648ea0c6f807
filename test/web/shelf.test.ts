import { expect, test } from "vitest";
import { Cupboard } from "../../src/web/storage/cupboard.ts";
import { readPreferences } from "../../src/web/storage/preferences.ts";
import { GameShelf } from "../../src/web/storage/shelf.ts";
import { newSave, playOn } from "../saves/games.ts";
import { TestClock } from "../support/sitting.ts";

const [early, middle, late] = playOn(newSave("matador"), 3, "1").map(({ game }) => game);

function browser() {
  const texts = new Map<string, string>();
  const backing = {
    isFull: false,
    get length() {
      return texts.size;
    },
    key: (index: number) => [...texts.keys()][index] ?? null,
    getItem: (key: string) => texts.get(key) ?? null,
    removeItem: (key: string) => void texts.delete(key),
    setItem(key: string, text: string) {
      if (backing.isFull) throw new DOMException("Full", "QuotaExceededError");
      texts.set(key, text);
    },
  };
  const cupboard = () => new Cupboard("", () => backing);
  return { texts, backing, cupboard, tab: () => new GameShelf(cupboard(), new TestClock()) };
}

const movesIn = (shelf: GameShelf) =>
  shelf.list().map((kept) => ("save" in kept ? kept.save.game.moves.length : kept.fault.kind));

test("a later save replaces its game, and an earlier one is kept beside it", () => {
  const shelf = browser().tab();
  expect([shelf.add(middle!), shelf.add(late!)]).toEqual([late!.id, late!.id]);
  expect(shelf.add(early!)).not.toBe(late!.id);
  expect(movesIn(shelf)).toEqual([3, 1]);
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
  const shelf = tab();
  const claim = shelf.claim(shelf.find(shelf.add(early!))!);
  backing.isFull = true;
  expect(claim.keep(middle!)).toBe("full");
  expect([movesIn(shelf), movesIn(tab())]).toEqual([[2], [1]]);
  backing.isFull = false;
  expect(claim.keep(late!)).toBeUndefined();
  expect(movesIn(tab())).toEqual([3]);
});

test("a damaged game is listed and left as it is", () => {
  const { tab, texts } = browser();
  texts.set(early!.id, '{"format":"freehold-save"');
  const shelf = tab();
  shelf.add(early!);
  expect(movesIn(shelf)).toEqual([1, "damaged"]);
});

test.each(["{", "null", '{"language":"xx","theme":3,"seats":[1]}'])(
  "the preferences %s give the usual ones",
  (text) => {
    const { texts, cupboard } = browser();
    texts.set("preferences", text);
    expect(readPreferences(cupboard(), ["de", "da-DK", "en"])).toEqual({ language: "da", sound: false, quick: false });
  },
);
