import { useLayoutEffect, useState } from "preact/hooks";
import type { Pdf, PrintJob, PrintNews } from "./protocol.ts";

interface Progress {
  readonly pdf?: Pdf;
  /** Of the pages that have been drawn so far. */
  readonly pictures: readonly string[];
  readonly failure?: Extract<PrintNews, { type: "failure" }>;
}

/** How far the job has come. Another job stops it at once. */
export function usePdf(job: PrintJob): Progress {
  const [progress, setProgress] = useState<Progress>({ pictures: [] });
  useLayoutEffect(() => {
    const stop = new AbortController();
    const worker = new Worker(new URL("./pdf-worker.ts", import.meta.url), { type: "module" });
    const follow = (news: PrintNews): void => setProgress((earlier) => withNews(earlier, news));
    setProgress({ pictures: [] });
    worker.addEventListener("message", ({ data }: MessageEvent<PrintNews>) => follow(data), stop);
    worker.addEventListener("error", () => follow({ type: "failure", cause: "", isNotLoaded: true }), stop);
    worker.postMessage(job, []);
    return () => {
      stop.abort();
      worker.terminate();
    };
  }, [job]);
  return progress;
}

function withNews(progress: Progress, news: PrintNews): Progress {
  if (news.type === "pdf") return { ...progress, pdf: news.pdf };
  if (news.type === "picture") return { ...progress, pictures: [...progress.pictures, news.url] };
  // PDF.js posts a greeting of its own when it is loaded in a worker.
  return news.type === "failure" ? { ...progress, failure: news } : progress;
}
