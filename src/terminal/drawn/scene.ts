import type { Dice } from "../../engine/actions.ts";
import type { View } from "../../engine/view.ts";
import type { Say } from "../../i18n/say.ts";
import type { Wording } from "../../text/wording.ts";
import type { Tone } from "../screen.ts";

export interface LogLine {
  readonly text: string;
  readonly tone: Tone;
  /** Whose turn a heading begins. */
  readonly seat?: number;
  /** On a page, a label that the text hangs beside. */
  readonly term?: string;
}

/** What the table looks like at one instant. */
export interface Scene {
  readonly words: Wording;
  readonly say: Say<"terminal.drawn">;
  view: View;
  /** The square to mark, and to show the deed of. */
  focus: number;
  /** A token on its way, which is not yet where the view has it. */
  walker: { readonly seat: number; readonly square: number } | undefined;
  /** The faces showing while the dice roll. */
  tumbling: Dice | undefined;
  /** What each seat has gained or lost since the last throw. */
  readonly changes: Map<number, number>;
}
