// In place of the clients in ../thinking. A page that frames this one may forbid workers, so the work is done here, in slices.
import { chancesOf } from "../../bots/chances.ts";
import { viewOf } from "../../engine/tally.ts";
import { thinker } from "../../match/computer.ts";
import { hindsightOn } from "../../present/hindsight/findings.ts";
import type * as Client from "../thinking/client.ts";
import type * as ReviewClient from "../thinking/review-client.ts";

const SLICE_MS = 12;

let sliceEnd = 0;

async function pauseIfDue(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}

/** On a copy, since the game may go on during a pause. */
export const think: typeof Client.think = ({ board, settings, state }, level, seed) =>
  thinker(pauseIfDue)(viewOf(board, settings, structuredClone(state)), level, seed);

export const chancesAt: typeof Client.chancesAt = async ({ board, settings }, states) => {
  const chances: number[][] = [];
  for (const state of states) {
    await pauseIfDue();
    chances.push(chancesOf(viewOf(board, settings, state)));
  }
  return chances;
};

export const weigh: typeof ReviewClient.weigh = async (record, onProgress, signal) => {
  const work = hindsightOn(record);
  for (let told = 0; ; ) {
    await pauseIfDue();
    signal.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (step.value >= told + 0.01) onProgress((told = step.value));
  }
};
