import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";
import { builtFile } from "../../src/node/package-files.ts";
import { staticHandler } from "../../src/server/static.ts";

export function launchChromium(): Promise<Browser> {
  // Playwright has files of its own, so it cannot be bundled.
  const { chromium }: typeof import("playwright-core") = createRequire(import.meta.url)("playwright-core");
  const places = (process.env.PATH ?? "").split(delimiter).map((place) => join(place, "chromium"));
  return chromium.launch({ executablePath: places.find(existsSync) });
}

/** The built app, on a free port. `onFetch` is told the path of each request. */
export async function servePages(onFetch?: (path: string) => void): Promise<{ url: string; close: () => void }> {
  const handler = staticHandler(builtFile("web"));
  const server = createServer((request, response) => {
    onFetch?.(request.url === "/" ? "/index.html" : (request.url ?? ""));
    handler(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}/`,
    close: () => server.close().closeAllConnections(),
  };
}
