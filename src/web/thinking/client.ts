import type { View } from "../../engine/view.ts";
import type { Thinker } from "../../match/computer.ts";
import type { Answer, Request, Rules, Task } from "./protocol.ts";

const NOT_STARTED: Answer = { fault: "the worker did not start" };

const waiting = new Map<number, (answer: Answer) => void>();
let worker: Worker | undefined;
let sent: Rules | undefined;
let requests = 0;

/** Computer players think on another thread, so the page always answers. */
export const think: Thinker = async (view, level, seed) => {
  const answer = await ask(view, { type: "think", state: view.state, level, seed });
  return "judgement" in answer ? answer.judgement : fail(answer);
};

/** For each state, each seat's chance of winning. */
export async function chancesAt(rules: Rules, states: readonly View["state"][]): Promise<number[][]> {
  const answer = await ask(rules, { type: "judge", states });
  return "chances" in answer ? answer.chances : fail(answer);
}

/** Call early, while the worker's file is sure to be on the host. */
export function wake(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<{ id: number; answer: Answer }>) => {
    // Unlike a script that did not load, this is a fault of our own, which the page names.
    if ("fault" in data.answer) reportError(new Error(data.answer.fault));
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    worker?.terminate();
    worker = sent = undefined;
    for (const settle of waiting.values()) settle(NOT_STARTED);
    waiting.clear();
  });
  return worker;
}

/** A worker that failed to load is loaded once more before anyone is told. */
async function ask(rules: Rules, task: Task): Promise<Answer> {
  const answer = await send(rules, task);
  return answer === NOT_STARTED ? send(rules, task) : answer;
}

function send({ board, settings }: Rules, task: Task): Promise<Answer> {
  const isKnown = sent?.board === board && sent.settings === settings;
  sent = { board, settings };
  const request: Request = { ...task, id: ++requests, rules: isKnown ? undefined : sent };
  return new Promise((resolve) => {
    waiting.set(request.id, resolve);
    wake().postMessage(request, []);
  });
}

function fail(answer: Answer): never {
  throw new Error("fault" in answer ? answer.fault : "the worker answered another question");
}
