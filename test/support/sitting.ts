import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import type { Level } from "../../src/bots/level-names.ts";
import { settingsOrFail } from "../../src/cli/rules.ts";
import { type Effect, layoutOf, type Square } from "../../src/engine/board.ts";
import { cloneState, type Player } from "../../src/engine/state.ts";
import type { Language } from "../../src/i18n/locales.ts";
import { sayIn } from "../../src/i18n/say.ts";
import type { Clock } from "../../src/match/clock.ts";
import type { LocalMatch } from "../../src/match/local-match.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { SaveStore } from "../../src/node/save-store.ts";
import { runSession } from "../../src/terminal/dialogue/run.ts";
import { FullScreen } from "../../src/terminal/drawn/full-screen.ts";
import { EitherScreen } from "../../src/terminal/either-screen.ts";
import { Keyboard } from "../../src/terminal/keyboard.ts";
import { LineScreen } from "../../src/terminal/line-screen.ts";
import type { Stage } from "../../src/terminal/screen.ts";
import { TestDisplay } from "./display.ts";
import { TranscribedScreen } from "./transcribed-screen.ts";

/** A bundled game and its figures, so that no test repeats one that may be retuned. */
function bundled(id: string, rules: string | undefined, money: (digits: string) => string) {
  const edition = editionOrFail(id, "en");
  const board = layoutOf(edition);
  const deed = (square: number) => {
    const { group } = board.deeds[square]!;
    const { name, title } = edition.groups[group]!;
    return {
      ...board.deeds[square]!,
      square,
      name: edition.squares[square]!.name.en!,
      field: name.en!,
      title: title?.en,
    };
  };
  /** A throw of 1 and 2 reaches these without passing Start. */
  const isClear = (square: number) => square >= 3;
  const groups = board.groups.map((group) => group.map(deed));
  return {
    edition,
    board,
    rules,
    settings: settingsOrFail(edition, { rules }, "en"),
    money: (amount: number) => money(amount.toLocaleString("en-GB")),
    deeds: board.properties.map(deed),
    /** The groups that can be built on and lie clear of Start, the cheapest first. */
    streets: groups
      .filter((group) => group.every(({ square, buildCosts }) => isClear(square) && buildCosts.length > 0))
      .toSorted((a, b) => a[0]!.price - b[0]!.price),
    nameOf: (square: number) => edition.squares[square]!.name.en!,
    squareOf: (kind: Square["kind"]) => edition.squares.findIndex((square, at) => isClear(at) && square.kind === kind),
    cardOf: (isWanted: (effect: Effect) => boolean) => edition.cards.findIndex(({ effect }) => isWanted(effect)),
  };
}

export const planet = bundled("save-the-planet", undefined, (digits) => `£${digits}`);
export const matador = bundled("matador", "simple", (digits) => `${digits} kr`);
export const fullMatador = bundled("matador", "full", (digits) => `${digits} kr`);
export type Bundled = typeof planet;

const KEY_MS = 300;
const PAGE_DOWN = "\x1b[6~";

export class TestClock implements Clock {
  #now = Date.parse("2026-03-01T12:00:00");
  readonly #calls = new Set<{ at: number; call: () => void }>();

  now() {
    return this.#now;
  }

  get untilNext() {
    return Math.min(...[...this.#calls].map(({ at }) => at - this.#now));
  }

  after(ms: number, call: () => void) {
    const entry = { at: this.#now + ms, call };
    this.#calls.add(entry);
    return () => void this.#calls.delete(entry);
  }

  /** `settle` runs after each call, which may set the next. */
  async advance(ms: number, settle = async () => {}) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#calls].toSorted((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#calls.delete(next);
      this.#now = next.at;
      next.call();
      await settle();
    }
    this.#now = end;
  }
}

export function scratchHome() {
  const home = mkdtempSync(join(tmpdir(), "freehold-sitting-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

export interface Options {
  /** As for `--set`. */
  set?: string[];
  language?: Language;
  /** A terminal, with echo and pauses, rather than pipes. */
  terminal?: boolean;
  /** The drawn table, on a terminal of this size. */
  drawn?: { width: number; height: number };
  /** With `drawn`: what the frames show is returned as line mode would have printed it. */
  transcribed?: boolean;
  brief?: boolean;
  /** Where line mode wraps. */
  columns?: number;
  timers?: boolean;
  seed?: string;
  home?: string;
  /** As for `--bots`. */
  bots?: Level[];
  /** Opens on the menu of games. */
  menu?: boolean;
}

export type Sitting = Awaited<ReturnType<typeof sit>>;

/** Runs the real dialogue up to its first question. Each way of acting returns what was printed in answer. */
export async function sit(game: Bundled, options: Options = {}) {
  const {
    set,
    language = "en",
    drawn,
    terminal = drawn !== undefined,
    timers = true,
    seed = "1",
    home = scratchHome(),
  } = options;
  const [input, clock, store] = [new PassThrough(), new TestClock(), new SaveStore(home)];
  const seen = { text: "", isWaiting: false, isOver: false, match: undefined as LocalMatch | undefined };

  class WatchedKeyboard extends Keyboard {
    override next(ms?: number) {
      seen.isWaiting = true;
      return super.next(ms).finally(() => (seen.isWaiting = false));
    }
  }
  class WatchedScreen extends LineScreen {
    override watch(stage?: Stage) {
      seen.match = (stage?.match as LocalMatch) ?? seen.match;
      super.watch(stage);
    }
  }
  const keyboard = new WatchedKeyboard(input, clock, terminal);
  const lines = new WatchedScreen(keyboard, (text) => (seen.text += text), {
    echo: terminal,
    paced: terminal && timers,
    brief: options.brief,
    width: () => options.columns,
  });
  const display = new TestDisplay(drawn);
  const full = new FullScreen(keyboard, display, { language, timers });
  const notices = { tooSmall: "Too small.", asked: "Plain text." };
  const parts = { keyboard, display, full, lines, notices };
  const transcribed = options.transcribed ? new TranscribedScreen(parts, (text) => (seen.text += text)) : undefined;
  const either = transcribed ?? (drawn && new EitherScreen(parts));
  const screen = either ?? lines;
  const offer = ({ edition, rules }: Bundled) => ({
    edition,
    settings: settingsOrFail(edition, { rules, set }, language),
  });
  const menu = () =>
    [planet, matador].map((entry) => ({
      ...offer(entry),
      label: entry.edition.name[language]!,
      help: entry.edition.about[language]!,
    }));
  const dependencies = {
    screen,
    store,
    clock,
    options: { language, timers, seed, bots: options.bots, brief: options.brief },
  };
  const session = runSession(dependencies, options.menu ? menu() : offer(game)).finally(() => (seen.isOver = true));
  session.catch(() => {});

  const settle = async () => {
    do await new Promise(setImmediate);
    while (!seen.isWaiting && !seen.isOver);
    transcribed?.flush();
    if (seen.isOver) await session;
  };
  const answerTo = async (act: () => unknown) => {
    const from = seen.text.length;
    await act();
    await settle();
    return seen.text.slice(from);
  };
  const press = (keys: string) => answerTo(() => input.write(keys));
  const wait = (ms: number) => answerTo(() => clock.advance(ms, settle));
  /** Watches all that moves, and reads and closes each page, up to the next question. */
  const watch = async () => {
    if (!transcribed) return;
    while (!transcribed.isAsking && !seen.isOver)
      await (transcribed.needsKey ? press(`${PAGE_DOWN.repeat(3)} `) : wait(clock.untilNext));
  };
  /** Key by key, too slowly for the keys to be taken for one burst. */
  const typeSlowly = async (line: string) => {
    for (const key of line) {
      await press(key);
      await wait(KEY_MS);
    }
    await press("\r");
  };
  const typeLine = (line: string) =>
    answerTo(async () => {
      await (transcribed && !options.terminal ? typeSlowly(line) : press(`${line}${terminal ? "\r" : "\n"}`));
      if (!options.terminal) await watch();
    });
  await settle();

  return {
    game,
    home,
    store,
    press,
    /** Node holds an Escape back for a moment of real time, in case it begins an arrow key. */
    pressEscape: () =>
      answerTo(() => {
        const pressed = once(input, "keypress");
        input.write("\x1b");
        return pressed;
      }),
    display,
    resize: (width: number, height: number) =>
      answerTo(() => {
        Object.assign(display.size, { width, height });
        either?.adapt();
      }),
    async type(...answers: (string | number)[]) {
      let printed = "";
      for (const line of answers) printed += await typeLine(String(line));
      return printed;
    },
    wait,
    endInput: () => answerTo(() => input.end()),
    get text() {
      return seen.text;
    },
    /** All that has been printed since the last answer. */
    get latest() {
      return seen.text
        .replace(/> $/, "")
        .split(/^> .*\n/m)
        .at(-1)!;
    },
    get isOver() {
      return seen.isOver;
    },
    get match() {
      return seen.match!;
    },
    get state() {
      return seen.match!.view.state;
    },
    cash: (seat: number) => seen.match!.view.state.players[seat]!.cash,
    holding: ({ square }: { square: number }) => seen.match!.view.state.holdings[square]!,
    saveNames: () => store.slots(game.edition.id).saves.map(({ name }) => name),
  };
}

/** The answers to every question about who is playing, from "How many players?" on. */
export function setUpAnswers(names = ["Ada", "Bo"], seats = 6) {
  return [String(names.length), ...names, ...(names.length < seats ? [""] : [])];
}

export function enterPlayers(sitting: Sitting, names = ["Ada", "Bo"]) {
  return sitting.type(...setUpAnswers(names, sitting.game.settings.maxPlayers));
}

/** Sets up a game through the dialogue, and stops at its first turn. */
export async function newGame(game: Bundled, options: Options & { names?: string[] } = {}) {
  const sitting = await sit(game, options);
  const isEco = game.edition.dialogue === "eco";
  if (isEco) await sitting.type("y");
  await enterPlayers(sitting, options.names);
  if (!isEco) await sitting.type("");
  else if (options.terminal) await sitting.wait(25_000);
  return sitting;
}

interface Part extends Partial<Player> {
  /** Stands where a throw of 1 and 2 lands on this square. */
  before?: number;
  owns?: readonly { square: number; level?: number; mortgaged?: boolean }[];
}

/** Resumes an arranged game with manual dice. Ada is to play; Bo and Cy follow. `top` is the top of the deck. */
export async function scene(
  game: Bundled,
  parts: Part[],
  options: Options & { top?: number[]; levels?: (Level | null)[] } = {},
) {
  const { top = [], home = scratchHome() } = options;
  const { edition, rules } = game;
  const set = [
    "dice=manual",
    "turn-order=entered",
    ...(top.length > 0 ? ["card-draw=deck"] : []),
    ...(options.set ?? []),
  ];
  const seats = parts.map((_, seat) => ({ name: ["Ada", "Bo", "Cy"][seat]!, bot: options.levels?.[seat] ?? null }));
  const settings = settingsOrFail(edition, { rules, set }, "en");
  const record = RecordedGame.open({ edition, settings, seats, seed: options.seed ?? "1" }).record();

  const state = cloneState(record.snapshot.state);
  parts.forEach(({ before, owns = [], ...player }, owner) => {
    const size = edition.squares.length;
    Object.assign(state.players[owner]!, player, before === undefined ? {} : { position: (before + size - 3) % size });
    for (const { square, level = 0, mortgaged = false } of owns) state.holdings[square] = { owner, level, mortgaged };
  });
  const taken = [...top, ...state.players.flatMap(({ cards }) => cards)];
  const decks = record.snapshot.decks.map((deck) => [
    ...top.filter((card) => deck.includes(card)),
    ...deck.filter((card) => !taken.includes(card)),
  ]);
  const store = new SaveStore(home);
  const snapshot = { ...record.snapshot, state, decks };
  store.autosave({ name: null, savedAt: new Date(0).toISOString(), game: { ...record, snapshot } });
  store.release(record.id);

  const sitting = await sit(game, { ...options, home });
  if (
    !(sitting.text + sitting.display.text).includes(
      sayIn("terminal.dialogue", options.language ?? "en")("resume", { count: 1 }),
    )
  )
    throw new Error(sitting.text);
  await sitting.type("y");
  return sitting;
}

/** The answers that throw 1 and 2 at a turn menu. */
export const THROW = ["1", "1 2"] as const;
