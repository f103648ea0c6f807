import type { GameEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import type { Review } from "../table/review.ts";
import type { Table } from "../table/table.ts";
import type { Wording } from "../text/wording.ts";

export interface Option {
  readonly label: string;
  readonly detail?: string;
  readonly help?: string;
  /** Other words that choose it. */
  readonly aliases?: readonly string[];
  /** Why it cannot be chosen just now. */
  readonly unavailable?: string | undefined;
  /** Not numbered, but still answers to its label. */
  readonly hidden?: boolean;
  /** Whether it leaves the menu with nothing done, as Escape does on a drawn screen. */
  readonly isBack?: boolean;
  /** A named key that chooses it on a drawn screen. */
  readonly key?: string;
}

export interface Question {
  /** A `list` is a menu from which several may be chosen. */
  readonly kind: "menu" | "list" | "yes-no" | "text";
  readonly text: string;
  /** How to type the answer. A drawn screen shows its keys instead. */
  readonly typing?: string;
  readonly options: readonly Option[];
  /** Whether the options are best shown one below the other, however short. */
  readonly isLong?: boolean | undefined;
  /** What Enter chooses. */
  readonly usual?: Option | undefined;
}

/** How long a question waits. Any key starts it afresh. */
export interface Patience {
  readonly ms: number;
  /** What to say when this many milliseconds are left, the most first. */
  readonly notices: readonly { readonly left: number; readonly text: string }[];
  /** Makes it a countdown rather than a quiet limit. A screen that cannot show a clock says this instead. */
  readonly countdown?: string;
}

export type Tone = "plain" | "title" | "heading" | "warning" | "aside" | "echo";

export interface Stage {
  readonly table: Table;
  readonly words: Wording;
}

export interface Page {
  readonly title: string;
  readonly lines: readonly string[];
  /** Labels and what they mean, after the lines. */
  readonly terms?: readonly Term[];
  /** What can be typed. A drawn screen explains its keys instead. */
  readonly typing?: readonly string[];
  readonly kind?: "help" | "prose";
}

export interface Term {
  readonly term: string;
  readonly text: string;
}

export interface Told {
  readonly event: GameEvent;
  readonly text: string;
}

/** How a dialogue is shown. The dialogues are the same on every screen; only the drawing differs. */
export interface Screen {
  /** An `aside` repeats what a drawn table shows anyway, and an `echo` what lines have already shown. */
  say(text: string, tone?: Tone): void;
  /** Something to read. With `ms` it is held for that long, unless a key skips it. */
  show(page: Page, ms?: number): Promise<void>;
  /** The answer as typed; undefined if patience ran out. */
  read(question: Question, patience?: Patience): Promise<string | undefined>;
  waitForKey(text: string): Promise<void>;
  /** The game that is being played from now on, if any. */
  watch(stage: Stage | undefined): void;
  /** One event, with the game as it stood just after. */
  tell(event: GameEvent, view: View, text: string): Promise<void>;
  /** Jumps to a moment of the game: all that was told up to it, of which the last `fresh` are news. */
  recall(view: View, told: readonly Told[], fresh: number): void;
  /** A pause for effect, which a key skips. */
  pause(ms: number, why: "dice" | "thinking"): Promise<void>;
  /** The end of the game being watched. */
  conclude(page: Page, review: Review): Promise<void>;
  /** Gives the terminal back, leaving these words on it. */
  close(farewell: readonly string[]): void;
}
