import type { Connection } from "./connection.ts";
import type { Call, LogPage, Reply } from "./protocol.ts";

const TOO_FAST_MS = 500;

/** A whole catch-up, fetched in pages so that no one reply times out on a slow line. */
export async function fetchCatchup<Type extends "enter" | "sync">(
  connection: Connection,
  request: Call<Type>,
): Promise<Reply<Type>> {
  const first = await connection.call<Type>({ ...request, paged: true });
  const head: Reply<"sync"> = first;
  if (!head.ok) return first;
  const pages: LogPage[] = [head];
  for (let after = head.next; after !== undefined; ) {
    const page = await connection.call({ type: "page", after, last: head.seq });
    if (page.ok) {
      pages.push(page);
      after = page.next;
    } else if (page.error === "too-fast") await new Promise((resolve) => setTimeout(resolve, TOO_FAST_MS));
    else return page.error === "stale" ? fetchCatchup(connection, request) : page;
  }
  const whole: LogPage = {
    moves: pages.flatMap(({ moves }) => moves),
    chat: pages.flatMap(({ chat }) => chat),
    done: pages.flatMap(({ done }) => done),
  };
  return { ...first, ...whole };
}
