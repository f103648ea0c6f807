import type { Judgement } from "../../bots/expert.ts";
import type { Level } from "../../bots/level-names.ts";
import type { View } from "../../engine/view.ts";
import type { Hindsight } from "../../present/hindsight/findings.ts";

export type Task =
  | { readonly type: "think"; readonly state: View["state"]; readonly level: Level; readonly seed: string }
  | { readonly type: "judge"; readonly states: readonly View["state"][] };

export type Rules = Pick<View, "board" | "settings">;

/** Rules are sent only when they change, so that what computer players work out about a board is kept. */
export type Request = Task & { readonly id: number; readonly rules: Rules | undefined };

export type Answer = { readonly judgement: Judgement } | { readonly chances: number[][] } | { readonly fault: string };

/** What the review's own worker says: how far it has come, and at last what it found. */
export type ReviewNews = { readonly share: number } | { readonly hindsight: Hindsight };
