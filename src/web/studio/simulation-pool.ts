import { type ChunkResult, Thread, ThreadPool } from "../../simulation/pool.ts";

/** It starts all its workers with its first run. */
export function workerPool(workers: number): ThreadPool {
  return new ThreadPool(startThread, { least: workers, most: workers });
}

function startThread(): Thread {
  const worker = new Worker(new URL("./simulation-worker.ts", import.meta.url), { type: "module" });
  const thread = new Thread(
    (chunk) => worker.postMessage(chunk, []),
    () => worker.terminate(),
  );
  worker.addEventListener("message", ({ data }: MessageEvent<ChunkResult>) => thread.receive(data));
  worker.addEventListener("error", ({ message }) => thread.fail(new Error(message)));
  return thread;
}
