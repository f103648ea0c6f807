import type { Words } from "./words.ts";

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a bar on standard error, if that is a terminal. Returns the function that takes it away. */
export function showProgress(played: () => number, planned: number, { say }: Words): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return () => {};
  const timer = setInterval(() => {
    const filled = Math.floor((BAR_WIDTH * played()) / planned);
    const line = `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} ${say("progress", { games: played(), planned })}`;
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  };
}
