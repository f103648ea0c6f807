import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { layoutOf } from "../../src/engine/board.ts";
import { Game } from "../../src/engine/game.ts";
import {
  conflictsIn,
  SETTING_KEYS,
  SETTING_SPECS,
  type SettingSpec,
  type Settings,
  seatRange,
} from "../../src/engine/settings.ts";
import { MAX_SAVE_BYTES, makeSave, parseSave, type Save } from "../../src/formats/save.ts";
import { choicesFor, questionFor } from "../../src/present/choices.ts";
import { narrate } from "../../src/present/narration.ts";
import { standings, statsBoard } from "../../src/present/stats.ts";
import { Wording } from "../../src/present/wording.ts";
import { EFFORT, FUZZ_SEED, noteCounts } from "../support/effort.ts";
import { kindOf, newSave, playOn, recent } from "./games.ts";

const RULES = [
  {
    title: "Save The Planet",
    edition: "save-the-planet",
    kinds: ["turn", "buy", "offer", "over"],
    cash: 900,
    deeds: 10,
  },
  {
    title: "Matador",
    edition: "matador",
    kinds: ["turn", "buy", "build", "rent", "tax", "over"],
    cash: 30_000,
    deeds: 28,
  },
  {
    title: "Matador in full",
    edition: "matador",
    preset: "full",
    kinds: ["turn", "buy", "bid", "offer", "tax", "debt", "inherit", "over"],
    cash: 6000,
    deeds: 28,
  },
];

function gamesUnder({ edition, preset, cash, deeds }: (typeof RULES)[number]) {
  return [2, 3, 4, 2].map((seats, index) => {
    // With deeds dealt and little cash, debts and buildings come early.
    const changes =
      index === 0 ? {} : { startingCash: [cash], roundLimit: 40, dealtDeeds: index === 3 ? Math.floor(deeds / 2) : 2 };
    const start = newSave(edition, { preset, changes, seats, seed: String(index) });
    return [start, ...playOn(start, 400, `players ${index}`)];
  });
}

function reopened(save: Save) {
  const parsed = parseSave(makeSave(save));
  if ("fault" in parsed) throw new Error(`Refused at a ${kindOf(save)} decision: ${JSON.stringify(parsed.fault)}`);
  return parsed.save;
}

const played = RULES.map((rules) => ({ ...rules, games: gamesUnder(rules) }));
const samples = played.flatMap(({ games }) => [...new Map(games.flat().map((save) => [kindOf(save), save])).values()]);

describe.each(played)("$title", ({ games, kinds }) => {
  test("opens again at every decision", () => {
    for (const save of games.flat()) expect(reopened(recent(save, 1)).game.snapshot).toEqual(save.game.snapshot);
    expect(games.flat().map(kindOf)).toEqual(expect.arrayContaining(kinds));
  });

  test("keeps its edition and whole history", () => {
    for (const game of games) expect(reopened(game.at(-1)!)).toEqual(game.at(-1));
  });
});

test("a reopened game has the same future at every kind of decision", () => {
  for (const save of samples) {
    expect(playOn(reopened(save), 60, "future").at(-1)).toEqual(playOn(save, 60, "future").at(-1));
  }
});

test("games open again at every decision under any mix of settings", () => {
  const boards = ["save-the-planet", "matador"].map((name) => ({ name, start: newSave(name).game }));
  const rules = SETTING_KEYS.flatMap((key) => {
    const spec: SettingSpec = SETTING_SPECS[key];
    if (spec.type === "switch") return [[key, fc.boolean()] as const];
    return spec.type === "choice" ? [[key, fc.constantFrom(...spec.choices)] as const] : [];
  });
  const mixes = fc.record({
    ...Object.fromEntries(rules),
    minPlayers: fc.constant(1),
    dealtDeeds: fc.nat(4),
    startingCash: fc.constantFrom([300], [3000], [30_000]),
    houses: fc.option(fc.nat(8)),
    hotels: fc.option(fc.nat(3)),
  });
  fc.assert(
    fc.property(fc.constantFrom(...boards), mixes, fc.nat(3), fc.nat(), ({ name, start }, mix, others, seed) => {
      const changes = mix as Partial<Settings>;
      const [board, settings] = [layoutOf(start.edition), { ...start.settings, ...changes }];
      fc.pre(conflictsIn(board, settings).length === 0 && others < seatRange(board, settings).max);
      const save = newSave(name, { changes, seats: others + 1, seed: String(seed) });
      for (const later of [save, ...playOn(save, 120, String(seed))]) reopened(recent(later, 1));
    }),
    { seed: 1, numRuns: 20 * EFFORT, endOnFailure: true },
  );
});

test.each(["timeout", "time-up", "quit"] as const)("a game opens again after %s", (type) => {
  const start = newSave("matador", { changes: { timeLimit: 5, turnTimer: 30 } });
  const game = Game.restore(start.game.edition, start.game.settings, start.game.snapshot);
  const outcome = game.apply(0, { type });
  if (!outcome.ok) throw new Error(outcome.refusal.reason);
  const moves = [{ seat: 0, action: { type }, events: outcome.events }];
  const save = { ...start, game: { ...start.game, snapshot: game.snapshot(), moves } };
  expect(reopened(save)).toEqual(save);
});

describe("the text of a save", () => {
  const save = { ...playOn(newSave("save-the-planet"), 20, "1").at(-1)!, name: "Fredag aften" };
  const text = makeSave(save);

  test("begins with its format and version", () => {
    expect(text).toMatch(/^\{"format":"freehold-save","version":1,/);
  });

  test.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["other indentation and line ends", JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n")],
  ])("opens with %s", (_, resaved) => {
    expect(parseSave(resaved)).toEqual({ save });
  });

  test.each(
    [
      ["empty", ""],
      ["empty", "\ufeff \n"],
      ["foreign", "Dear diary"],
      ["foreign", "null"],
      ["foreign", "[]"],
      ["foreign", '{"format":"chess","version":9}'],
      ["foreign", "[".repeat(100_000)],
      ["newer", '{"format":"freehold-save","version":4}'],
      ["newer", '{"format":"freehold-save","version":4,"game":'],
      ["damaged", '{"format":"freehold-save","version":0}'],
      ["damaged", '{"format":"freehold-save","version":1}'],
      ["damaged", "\0".repeat(4096)],
      ["oversized", text + " ".repeat(MAX_SAVE_BYTES)],
      ["oversized", "ø".repeat(MAX_SAVE_BYTES / 2 + 1)],
    ].map(([kind, given]) => ({ kind, given: given!, shown: JSON.stringify(given!.slice(0, 45)) })),
  )("is $kind: $shown", ({ kind, given }) => {
    expect(parseSave(given)).toMatchObject({ fault: { kind } });
  });

  test("is damaged wherever it is cut short", () => {
    for (let length = 1; length < text.trimEnd().length; length += length < 100 ? 1 : 97) {
      expect(parseSave(text.slice(0, length))).toMatchObject({ fault: { kind: "damaged" } });
    }
  });

  test("names the line and column of a slip in the JSON", () => {
    expect(parseSave(text.replace(',\n"edition"', '\n  "edition"'))).toEqual({
      fault: { kind: "damaged", place: "2:3" },
    });
  });
});

type Path = (string | number)[];

/** The text of `save` with one value replaced, or removed if the new one is undefined. */
function edited(save: Save, path: Path, change: (old: unknown) => unknown) {
  // The game in full: a save leaves out some values that are at their defaults.
  const root = { ...JSON.parse(makeSave(save)), game: JSON.parse(JSON.stringify(save.game)) };
  const parent = path.slice(0, -1).reduce((node, key) => node[key], root);
  const key = path.at(-1)!;
  const value = change(parent[key]);
  if (value === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = value;
  return JSON.stringify(root);
}

describe("a damaged save names the place", () => {
  const start = newSave("matador", { preset: "full" });
  const save = playOn(start, 1, "1")[0]!;
  const STATE = "game.snapshot.state";
  const result = { ending: "quit", endedBy: 0, ranking: [0, 1, 2], winners: [0] };

  test.each<[string, unknown, string?]>([
    ["name", "../up"],
    ["savedAt", "yesterday"],
    ["game.id", "../up"],
    ["game.edition", {}],
    ["game.settings.minPlayers", 7, "game.settings"],
    ["game.settings.dealtDeeds", 100, "game.settings"],
    ["game.settings.maxPlayers", 2, "game.seats"],
    ["game.seats.0.name", "\u001b[2J"],
    ["game.seats.0.name", "Zoë", "game.seats"],
    [`${STATE}.players.0.cash`, -1],
    [`${STATE}.players.0.cash`, 0.5],
    [`${STATE}.players.0.position`, 40],
    [`${STATE}.players.0.out`, true, `${STATE}.players.0`],
    [`${STATE}.players.0.jailed`, true, `${STATE}.players.0`],
    [`${STATE}.holdings.0.owner`, 1, `${STATE}.holdings.0`],
    [`${STATE}.holdings.1.owner`, 3],
    [`${STATE}.holdings.1`, { owner: 0, level: 6, mortgaged: false }],
    [`${STATE}.holdings.1`, { owner: 0, level: 1, mortgaged: true }],
    [`${STATE}.decision`, null],
    [`${STATE}.decision`, { type: "turn", seat: 1 }],
    [`${STATE}.decision`, { type: "inherit", seat: 0, square: 1 }],
    [`${STATE}.decision`, { type: "buy", seat: 0, square: 0 }, `${STATE}.decision.square`],
    [`${STATE}.result`, result],
    ["game.snapshot.decks.0.0", undefined, "game.snapshot.decks"],
    ["game.snapshot.decks.0.0", start.game.snapshot.decks[0]![1], "game.snapshot.decks"],
    ["game.snapshot.chance.words", [0, 0, 0, 0]],
    ["game.opening.0", { type: "moved", seat: 0, to: 1, steps: 1e9 }, "game.opening.0.steps"],
    ["game.opening.0", { type: "built", seat: 0, square: 1, level: 6 }],
    ["game.opening.0", { type: "paid", from: 0, to: -1, amount: 1, reason: "rent", square: 1 }],
  ])("%s = %j", (path, value, place = path) => {
    expect(parseSave(edited(start, path.split("."), () => value))).toEqual({ fault: { kind: "damaged", place } });
  });

  test("in the history", () => {
    const place = "game.moves.0.events.0.seat";
    expect(parseSave(edited(save, place.split("."), () => 3))).toEqual({ fault: { kind: "damaged", place } });
  });
});

function pathsIn(value: unknown, path: Path): Path[] {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

/** Puts the whole of a save into words, as a front end would. */
function tell({ game: { edition, settings, seats, snapshot, opening, moves } }: Save) {
  const { view, decision, result } = Game.restore(edition, settings, snapshot);
  const words = new Wording(edition, "en", seats);
  for (const event of [...opening, ...moves.flatMap(({ events }) => events)]) narrate(words, view, event);
  statsBoard(words, view);
  if (result) standings(words, view, result);
  if (!decision) return;
  questionFor(words, view, decision);
  choicesFor(words, view, decision);
}

test("a mutated save is refused, or can be told, played on and saved again", () => {
  const targets = samples.map((sample) => {
    const save = recent(sample, 3);
    const { state } = save.game.snapshot;
    const under = (path: string, value: unknown) => pathsIn(value, path.split("."));
    // By part, so that the few values of a decision are tried as often as the many of an edition.
    const parts = [
      ...Object.entries(save.game).map(([key, value]) => under(`game.${key}`, value)),
      ...Object.entries(state).map(([key, value]) => under(`game.snapshot.state.${key}`, value)),
      ...Array.from({ length: 4 }, () => under("game.snapshot.state.decision", state.decision)),
    ];
    return { save, parts };
  });
  const borrowed = samples.flatMap(({ game }) => [game.snapshot.state.decision, game.snapshot.state.agenda]);
  const changes = fc.oneof(
    fc.constantFrom(undefined, null, "", "turn", "\u001b", [], {}, 0.5, 1e9, 1e300).map((value) => () => value),
    fc.constantFrom(...borrowed).map((value) => () => value),
    {
      weight: 4,
      arbitrary: fc.integer({ min: -3, max: 6 }).map((step) => (old: unknown) => {
        if (Array.isArray(old)) return step > 0 ? [...old, old[0]] : old.toReversed();
        return typeof old === "number" ? (step % 2 ? old + step : step / 2) : !old;
      }),
    },
  );
  const seen = { refused: 0, opened: 0 };
  const index = fc.noBias(fc.nat());
  fc.assert(
    fc.property(index, index, index, changes, (which, part, place, change) => {
      const { save, parts } = targets[which % targets.length]!;
      const paths = parts[part % parts.length]!;
      const parsed = parseSave(edited(save, paths[place % paths.length]!, change));
      seen["save" in parsed ? "opened" : "refused"]++;
      if ("fault" in parsed) return;
      tell(parsed.save);
      reopened(playOn(parsed.save, 25, "on").at(-1) ?? parsed.save);
    }),
    { seed: FUZZ_SEED, numRuns: 1500 * EFFORT, endOnFailure: true },
  );
  noteCounts("Saves", seen);
  expect(seen.refused).toBeGreaterThan(500);
  expect(seen.opened).toBeGreaterThan(200);
});
