// The two entries that close a turn's menu. They come after Quit, so that the numbers before them hold.
import type { Finish } from "../../engine/actions.ts";
import { finishQuestion } from "../../present/finishing.ts";
import type { Stage } from "../screen.ts";
import type { Departure, Extra, Session } from "./session.ts";

export function finishChoice(
  { ask }: Session,
  { words, match }: Stage,
  finish: (type: Finish) => Promise<unknown>,
): Extra {
  const run = async (): Promise<undefined> => {
    const { text, choices } = finishQuestion(words, match.view);
    const back = { label: words.say("finish.back"), isBack: true, type: undefined };
    const { type } = await ask.menu(text, [...choices, back], { usual: back });
    if (type) await finish(type);
  };
  return { label: words.say("finish"), help: words.say("finish.help"), run };
}

export function handOverChoice(
  { ask, say }: Session,
  { words }: Stage,
  seat: number,
  handOver: () => Promise<Departure | undefined>,
): Extra {
  const help = words.say("handOver.help");
  const question = `${words.say("handOver.warning", { name: words.name(seat) })} ${say("areYouSure")}`;
  const run: Extra["run"] = async () => ((await ask.yesNo(question, false, help)) ? handOver() : undefined);
  return { label: words.say("handOver"), help, run };
}
