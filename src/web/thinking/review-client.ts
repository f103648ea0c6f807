import type { GameRecord } from "../../match/record.ts";
import type { Hindsight } from "../../present/hindsight/findings.ts";
import type { ReviewNews } from "./protocol.ts";

/** Weighs a game's decisions on another thread, until `signal` says that nobody waits for them. */
export function weigh(
  record: GameRecord,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Hindsight> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./review-worker.ts", import.meta.url), { type: "module" });
  return new Promise<Hindsight>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<ReviewNews>) =>
      "share" in data ? onProgress(data.share) : resolve(data.hindsight),
    );
    worker.addEventListener("error", reject);
    signal.addEventListener("abort", reject);
    worker.postMessage(record, []);
  }).finally(() => worker.terminate());
}
