import type { Language } from "../i18n/locales.ts";
import type { Paper } from "./paper.ts";

/** In the order in which they are printed. */
export const PARTS = [
  "cover",
  "rules",
  "board",
  "deeds",
  "cards",
  "quiz",
  "meter",
  "money",
  "score",
  "pieces",
] as const;
export type Part = (typeof PARTS)[number];

export interface PrintOptions {
  readonly language: Language;
  readonly paper: Paper;
  /** Without it, the parts that the game needs. */
  readonly only?: readonly Part[];
  /** For printing on both sides, turned on the long edge. */
  readonly backs?: boolean;
  /** The board is made to fit one sheet. */
  readonly oneSheet?: boolean;
  /** Money is written down, not handed round. */
  readonly scoreSheet?: boolean;
  /** As few pages as will do: `oneSheet` and `scoreSheet`, with no cover, deeds or buildings to cut out. */
  readonly classroom?: boolean;
}
