import type { View } from "../../engine/view.ts";
import { hintFrom } from "../../present/advice.ts";
import type { Wording } from "../../present/wording.ts";
import { think } from "./client.ts";

/** What the expert would do with the decision in hand, and why. */
export async function hintFor(words: Wording, view: View): Promise<string> {
  const { decision } = view.state;
  if (!decision) return words.advice("noHint");
  return hintFrom(words, view, decision, await think(view, "expert", "hint"));
}
