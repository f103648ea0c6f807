import type { Edition } from "../../edition/model/edition.ts";
import { voiceFor, type Wish } from "../../edition/model/languages.ts";
import type { Action } from "../../engine/actions.ts";
import type { Settings } from "../../engine/settings.ts";
import type { Say, Voice } from "../../i18n/say.ts";
import type { Clock } from "../../match/clock.ts";
import type { Thinker } from "../../match/computer.ts";
import { LocalMatch } from "../../match/local-match.ts";
import type { RecordedGame } from "../../match/recorded-game.ts";
import type { SaveStore } from "../../node/save-store.ts";
import type { SeatThread } from "../../node/seat-thread.ts";
import type { Prompts } from "../prompts.ts";
import type { Option, Screen } from "../screen.ts";
import { Narrator } from "./narrator.ts";
import type { Saver } from "./saver.ts";

/** What the command line chose. */
export interface PlayOptions extends Voice {
  /** Without it, `language` is what the player named. */
  readonly wish?: Wish;
  readonly timers: boolean;
  readonly brief?: boolean;
  /** A whole number. Each further game in the session takes the next. */
  readonly seed?: string | undefined;
  /** Takes the place of the question about computer players. */
  readonly bots?: readonly string[] | undefined;
  /** The users' files among them, by the `bot` of their seats. */
  readonly botFiles?: ReadonlyMap<string, SeatThread> | undefined;
  /** Also switches a loaded game over. */
  readonly dice?: Settings["dice"] | undefined;
}

/** From here on, the session and its screen speak this edition's language and phrases. */
export function speakAs({ options }: Pick<Session, "options">, edition: Edition): void {
  Object.assign(options, voiceFor(edition, options.wish ?? options));
}

/** One session at the terminal: all that a dialogue needs. */
export interface Session {
  readonly screen: Screen;
  readonly ask: Prompts;
  readonly say: Say<"terminal.dialogue">;
  readonly store: SaveStore;
  readonly saver: Saver;
  readonly clock: Clock;
  readonly options: PlayOptions;
  readonly think: Thinker;
  nextSeed(): string;
}

/** All that setting up a game starts from. */
export interface Rulebook {
  readonly edition: Edition;
  readonly settings: Settings;
}

/** A game that was loaded or set up. */
export interface Opening {
  readonly recorded: RecordedGame;
  /** What the next game starts from. */
  readonly rulebook: Rulebook;
}

export type LocalGame = Narrator<LocalMatch>;

/** How a game was left: at its end, for a new one, or to close the program. */
export type Departure = "over" | "new-game" | "exit";

/** A turn-menu entry that a script adds. It returns a departure if the game does not go on. */
export interface Extra extends Option {
  run(): Promise<Departure | undefined>;
}

/** What becomes of a person's decisions, which differs between a game here and one on a server. */
export interface DecisionHandler {
  /** Returns whether it was accepted, having said why if not. */
  act(action: Action): Promise<boolean>;
  /** For the turn menu. */
  readonly extras: readonly Extra[];
  /** For the end of that menu. */
  readonly lastExtras: readonly Extra[];
  quit(): Promise<Departure | undefined>;
}

/** The opening, saving and quitting dialogues of one kind of edition. */
export interface Script {
  /** Whether set-up gives up after two idle minutes. */
  readonly endsWhenIdle: boolean;
  /** Whether every change is followed by the stats. */
  readonly repeatsStats: boolean;
  /** How long the dice roll for a person. */
  readonly diceMs: number;
  /** Loads or sets up a game; undefined if the players would rather leave. `after` is how the last one was left. */
  open(session: Session, rulebook: Rulebook, after: Departure | undefined): Promise<Opening | undefined>;
  extras(session: Session, game: LocalGame): Extra[];
  quit(session: Session, game: LocalGame): Promise<Departure | undefined>;
  /** After a finished game: whether to play another, or the one to play on with. */
  again(session: Session, game: LocalGame): Promise<boolean | RecordedGame>;
}
