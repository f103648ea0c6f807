// A review has a thread of its own, so that leaving the page can end it and no computer player waits behind it.
import type { GameRecord } from "../../match/record.ts";
import { hindsightOn } from "../../present/hindsight/findings.ts";
import type { ReviewNews } from "./protocol.ts";

const post = (news: ReviewNews): void => postMessage(news);

addEventListener("message", ({ data }: MessageEvent<GameRecord>) => {
  const work = hindsightOn(data);
  let told = 0;
  let step = work.next();
  for (; !step.done; step = work.next()) if (step.value >= told + 0.01) post({ share: (told = step.value) });
  post({ hindsight: step.value });
});
