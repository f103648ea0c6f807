import { casualBot } from "../../bots/casual.ts";
import { SteadyBot } from "../../bots/steady.ts";
import { viewOf } from "../../engine/tally.ts";
import { missing } from "../../engine/view.ts";
import type { Answer, Request, Rules } from "./protocol.ts";

let rules: Rules | undefined;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  rules = data.rules ?? rules;
  void answerTo(data)
    .catch((error: unknown) => ({ fault: String(error) }))
    .then((answer) => postMessage({ id: data.id, answer }));
});

/** A failed import is never tried again, so the page must start another worker. An uncaught error tells it to. */
function restart(error: unknown): Promise<never> {
  reportError(error);
  return new Promise(() => {});
}

/** The fitted networks are a tenth of the app, so they are fetched only for an expert, a hint or a chart. */
async function answerTo(request: Request): Promise<Answer> {
  const { board, settings } = rules ?? missing("rules for request", request.id);
  if (request.type === "judge") {
    const { chancesOf } = await import("../../bots/chances.ts").catch(restart);
    return { chances: request.states.map((state) => chancesOf(viewOf(board, settings, state))) };
  }
  const { state, level, seed } = request;
  const view = viewOf(board, settings, state);
  const bot = level === "steady" ? new SteadyBot() : level === "casual" ? casualBot : undefined;
  if (bot && state.decision) return { judgement: { action: bot.decide(view, state.decision), chance: undefined } };
  const { thinker } = await import("../../match/computer.ts").catch(restart);
  return { judgement: await thinker(() => Promise.resolve())(view, level, seed) };
}
