import { chancesOf } from "../../bots/chances.ts";
import { viewOf } from "../../engine/tally.ts";
import { missing } from "../../engine/view.ts";
import { thinker } from "../../match/computer.ts";
import type { Answer, Request, Rules } from "./protocol.ts";

const think = thinker(() => Promise.resolve());
let rules: Rules | undefined;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  rules = data.rules ?? rules;
  void answerTo(data)
    .catch((error: unknown) => ({ fault: String(error) }))
    .then((answer) => postMessage({ id: data.id, answer }));
});

async function answerTo(request: Request): Promise<Answer> {
  const { board, settings } = rules ?? missing("rules for request", request.id);
  if (request.type === "think")
    return { judgement: await think(viewOf(board, settings, request.state), request.level, request.seed) };
  return { chances: request.states.map((state) => chancesOf(viewOf(board, settings, state))) };
}
