import type { Edition } from "../edition/edition.ts";
import type { Refusal } from "../engine/actions.ts";
import type { View } from "../engine/view.ts";
import { describeRefusal } from "../text/deed-choices.ts";
import { Wording } from "../text/wording.ts";

/** Why an action was refused, for a programmer: the code, the round, and a sentence. No refusal means no action. */
export function explainRefusal(edition: Edition, view: View, refusal: Refusal = { reason: "malformed" }): string {
  const seats = view.state.players.map((_, seat) => ({ name: `seat ${seat}`, bot: null }));
  return `${refusal.reason}, in round ${view.state.round}. ${describeRefusal(new Wording(edition, "en", seats), view, refusal)}`;
}
