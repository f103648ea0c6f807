// The worker of node/seat-thread.ts. It answers once when the file has loaded, and then once for each request.
import { parentPort, workerData } from "node:worker_threads";
import type { Edition } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import type { Settings } from "../engine/settings.ts";
import { viewOf } from "../engine/tally.ts";
import { missing } from "../engine/view.ts";
import type { SeatAnswer, SeatRequest } from "../node/seat-thread.ts";
import { BotError } from "../simulation/play.ts";
import { loadBot, postPrinting } from "./bot-file.ts";
import { imagine } from "./game.ts";
import { OwnBot } from "./own-bot.ts";
import type { Bot } from "./types.ts";

let game: { edition: Edition; settings: Settings; seats: OwnBot[] } | undefined;

postPrinting();
const loaded = await loadBot(workerData);
parentPort?.postMessage(typeof loaded === "function" ? {} : { fault: loaded }, []);
if (typeof loaded === "function")
  parentPort?.on("message", (request: SeatRequest) => parentPort?.postMessage(answer(loaded, request), []));

function answer(bot: Bot, { newGame, state, happenings, seed }: SeatRequest): SeatAnswer {
  if (newGame) game = { ...newGame, seats: [] };
  const { edition, settings, seats } = game ?? missing("game in turn", state.turns);
  const view = viewOf(layoutOf(edition), settings, state);
  const decision = state.decision ?? missing("decision in turn", state.turns);
  const own = (seats[decision.seat] ??= new OwnBot(bot, edition, imagine));
  try {
    own.countAnswer(view, decision);
    return { action: own.decideAfresh(view, decision, happenings, seed) };
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    return { fault: error.fault };
  }
}
