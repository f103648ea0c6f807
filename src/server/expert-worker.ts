import { parentPort } from "node:worker_threads";
import { ExpertBot } from "../bots/expert.ts";
import { type Layout, layoutOf } from "../engine/board.ts";
import { viewOf } from "../engine/tally.ts";
import { missing } from "../engine/view.ts";
import type { Puzzle } from "./thinking.ts";

const BOARDS_KEPT = 50;
const layouts = new Map<number, Layout>();

parentPort?.on("message", ({ boardId, board, settings, state, seed }: Puzzle) => {
  if (layouts.size > BOARDS_KEPT) layouts.clear();
  const layout = layouts.get(boardId) ?? layoutOf(board);
  layouts.set(boardId, layout);
  const action = new ExpertBot(seed).decide(
    viewOf(layout, settings, state),
    state.decision ?? missing("decision in turn", state.turns),
  );
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin
  parentPort?.postMessage({ action, chance: undefined });
});
