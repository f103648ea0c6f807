// The thread on which all of the server's computer players think.
import { parentPort } from "node:worker_threads";
import { learnOdds } from "../bots/board-facts.ts";
import type { Stepwise } from "../bots/bot.ts";
import { type Layout, layoutOf } from "../engine/board.ts";
import { viewOf } from "../engine/tally.ts";
import { missing } from "../engine/view.ts";
import { decideStepwise } from "../match/computer.ts";
import type { Answer, Message, Question } from "./bot-thread.ts";
import { FairShare } from "./fair-share.ts";
import { causeOf } from "./log.ts";

const layouts = new Map<number, Layout>();
const tables = new FairShare(() => performance.now());

parentPort?.on("message", (message: Message) => {
  if (message.type === "add-board") layouts.set(message.boardId, layoutOf(message.layout));
  else if (message.type === "drop-board") layouts.delete(message.boardId);
  else {
    if (tables.isIdle) setImmediate(work);
    tables.add(message.game, answer(message, layouts.get(message.boardId)));
  }
});

/** One step at a time, so that new questions are heard in between. */
function work(): void {
  tables.step();
  if (!tables.isIdle) setImmediate(work);
}

function* answer({ id, boardId, settings, state, level, seed }: Question, layout: Layout | undefined): Stepwise<void> {
  let reply: Answer;
  try {
    const view = viewOf(layout ?? missing("board", boardId), settings, state);
    if (level === "steady" || level === "expert") yield* learnOdds(view);
    reply = { id, judgement: yield* decideStepwise(view, level, seed) };
  } catch (error) {
    reply = { id, cause: causeOf(error) };
  }
  parentPort?.postMessage(reply, []);
}
