import type { GameEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import type { Match } from "../match/match.ts";
import type { Pace } from "../present/pace.ts";
import type { Review } from "../present/review.ts";
import type { TeamStory } from "../present/team-story.ts";
import type { Wording } from "../present/wording.ts";

export interface Option {
  readonly label: string;
  /** Stands in place of its number, and chooses it. All of a menu's options have one, or none has. */
  readonly marker?: string | undefined;
  readonly detail?: string;
  readonly help?: string | undefined;
  /** Listed after the detail in line mode, which has no cursor to show `help` under. */
  readonly summary?: string;
  /** Other words that choose it. */
  readonly aliases?: readonly string[];
  /** Whether the start of its label chooses it only when that fits no other kind of option. */
  readonly isSecondary?: boolean;
  /** Why it cannot be chosen just now. */
  readonly unavailable?: string | undefined;
  /** Whether it costs the player the game, as the last clause of `detail` says. */
  readonly putsOut?: boolean;
  /** Not numbered, but still answers to its label. */
  readonly hidden?: boolean;
  /** Whether it leaves the menu with nothing done, as Escape does. */
  readonly isBack?: boolean;
  /** The square that it would move the player to, for a drawn board to mark. */
  readonly destination?: number;
  /** A named key that chooses it on a drawn screen. */
  readonly key?: string;
}

export interface Question {
  /** A `list` is a menu from which several may be chosen. */
  readonly kind: "menu" | "list" | "yes-no" | "text";
  readonly text: string;
  /** For a question that keeps coming back: what will do, without its options, once it has been heard in full. */
  readonly brief?: string | undefined;
  /** How to type the answer. A drawn screen shows its keys instead. */
  readonly typing?: string;
  readonly options: readonly Option[];
  /** Whether the options are best shown one below the other, however short. */
  readonly isLong?: boolean | undefined;
  /** Whether it needs no answer: lines leave it unasked, and a drawn screen shows its options without numbers. */
  readonly isQuiet?: boolean;
  /** Whether every character is part of the answer, even one that is otherwise a key of its own. */
  readonly isVerbatim?: boolean;
  /** What Escape answers, where no option is the way back. */
  readonly onEscape?: string;
  /** What Enter chooses. */
  readonly usual?: Option | undefined;
}

/** How long a question waits. Any key starts it afresh. */
export interface TimeLimit {
  readonly ms: number;
  /** What to say when this many milliseconds are left, the most first. */
  readonly notices: readonly { readonly left: number; readonly text: string }[];
  /** Makes it a countdown rather than a quiet limit. A screen that cannot show a clock says this instead. */
  readonly countdown?: string;
}

export type Tone = "plain" | "title" | "heading" | "warning" | "success" | "aside" | "echo" | "news";

/** A game in play, whether it runs here or on a server, and its words. */
export interface Stage<Played extends Match = Match> {
  readonly match: Played;
  readonly words: Wording;
}

/** How things stand at a table where others play on while a question is open. */
export interface TableStatus {
  /** Kept in sight until the game starts. */
  readonly notices: readonly string[];
  /** By seat, a word for anyone who is not there. */
  readonly absences: readonly (string | undefined)[];
  /** What is wrong with the connection. */
  readonly alarm: string | undefined;
  readonly secondsLeft: number | undefined;
  /** Whether moves are to be told without pauses. */
  readonly isHurried: boolean;
}

export interface Page {
  readonly title: string;
  readonly lines: readonly string[];
  /** Labels and what they mean, after the lines. */
  readonly terms?: readonly Term[];
  /** What can be typed. A drawn screen explains its keys instead. */
  readonly typing?: readonly string[];
  /** A `menu` has nothing to read, but has the question put again in full. */
  readonly kind?: "help" | "prose" | "menu";
}

interface Term {
  readonly term: string;
  readonly text: string;
}

export interface Told {
  readonly event: GameEvent;
  readonly text: string;
}

/** How a dialogue is shown. The dialogues are the same on every screen; only the drawing differs. */
export interface Screen {
  /** Whether answers come from a pipe. They were written in advance, so no question may be added among them. */
  readonly isPiped: boolean;
  /** What has been typed so far in answer to the open question. */
  readonly halfTyped: string;
  readonly pace: Pace;
  /** What `watch` was last given. */
  readonly stage: Stage | undefined;
  /**
   * An `aside` repeats what a drawn table shows anyway, and an `echo` what lines have shown or have no need of.
   * `news` has nothing to do with the question.
   */
  say(text: string, tone?: Tone): void;
  /** Something to read. With `ms` it is held for that long, unless a key skips it. */
  show(page: Page, ms?: number): Promise<void>;
  /** The answer as typed; undefined if time ran out. */
  read(question: Question, timeLimit?: TimeLimit): Promise<string | undefined>;
  waitForKey(text: string): Promise<void>;
  /** The game that is being played from now on, if any. */
  watch(stage: Stage | undefined): void;
  /** Shows what has happened behind the open question. From the first call on, pauses leave the keys to questions. */
  refresh(status: TableStatus): void;
  /** One event, with the game as it stood just after. */
  tell(event: GameEvent, view: View, text: string): Promise<void>;
  /** Jumps to a moment of the game: all that was told up to it, of which the last `fresh` are news. */
  recall(view: View, told: readonly Told[], fresh: number): void;
  /** A pause for effect, which a key skips. */
  pause(ms: number, why: "dice" | "thinking"): Promise<void>;
  /** Says that the game is paused, over whatever is going on, or takes that away. */
  showPause(page: Page | undefined): void;
  /** Turns in a line each, to stand beside the next question if they went by unseen. */
  recap(lines: () => readonly string[]): void;
  /** Shows how far long work has come. Call it first with 0 and last with 1. */
  progress(text: string, share: number): Promise<void>;
  /** The end of the game being watched. */
  conclude(page: Page, review: Review, story?: TeamStory): Promise<void>;
  /** Gives the terminal back, leaving these words on it. */
  close(farewell: readonly string[]): void;
}
