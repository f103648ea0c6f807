import { MOST_ANSWERS_IN_A_TURN } from "../library/own-bot.ts";
import type { Fault } from "../simulation/play.ts";
// oxlint-disable-next-line no-restricted-imports
import { PATIENCE_SECONDS } from "../node/simulation-threads.ts";
import type { Words } from "./wording.ts";

export function describeFault({ bot, seed, misdeed }: Fault, { say }: Words): string {
  return say(misdeed.kind, { ...misdeed, bot, seed, answers: MOST_ANSWERS_IN_A_TURN, seconds: PATIENCE_SECONDS });
}
