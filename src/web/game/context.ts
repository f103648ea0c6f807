import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, DeedAction } from "../../engine/actions.ts";
import type { Decision } from "../../engine/decisions.ts";
import type { View } from "../../engine/view.ts";
import type { Say } from "../../i18n/say.ts";
import type { Wording } from "../../present/wording.ts";
import type { TradeDraft } from "./trade-draft.ts";

/** A dialog over the table. */
export type Sheet =
  | { readonly kind: "rules" | "log" | "offer" | "trade" | "gift" | "dice" | "meter" }
  | { readonly kind: "square"; readonly square: number }
  | { readonly kind: "player"; readonly seat: number }
  | { readonly kind: "deeds"; readonly type: DeedAction["type"] }
  | { readonly kind: "confirm"; readonly action: Action; readonly label: string };

/** Whether a dialog is part of answering a question, and so goes when the question does. */
export function isAnswering({ kind }: Sheet): boolean {
  return kind === "trade" || kind === "gift" || kind === "dice" || kind === "deeds" || kind === "confirm";
}

/** What every part of the game screen shares. */
export interface GameContext {
  readonly words: Wording;
  readonly say: Say<"web.table">;
  /** The game at the last question. */
  readonly view: View;
  /** That question, if it is for someone at this device. */
  readonly decision: Decision | undefined;
  readonly deadline: number | undefined;
  /** Why the last answer came to nothing, or a hint. */
  readonly notice: string;
  readonly notify: (text: string) => void;
  /** Takes the actions in turn, and tells whether all were accepted. */
  readonly act: (...actions: Action[]) => Promise<boolean>;
  /** Offers begun and not yet sent. They outlast the dialog in which they are written. */
  readonly drafts: Map<string, TradeDraft>;
  readonly open: (sheet: Sheet | undefined) => void;
}

export const GameInPlay = createContext<GameContext | undefined>(undefined);

export function useGame(): GameContext {
  const table = useContext(GameInPlay);
  if (!table) throw new Error("This part belongs inside the game screen");
  return table;
}
