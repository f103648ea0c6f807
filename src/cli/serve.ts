import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import type { Language } from "../edition/edition.ts";
import { staticHandler } from "../server/static.ts";
import { serve as danish } from "../text/da/serve.ts";
import { serve as english } from "../text/en/serve.ts";
import { makeSay } from "../text/say.ts";
import { FAILED, Failure } from "./failure.ts";
import { builtFile } from "./package-files.ts";

export interface ServeFlags {
  readonly host?: string;
  readonly port?: number;
}

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4680;

/** Serves the browser app until the process is stopped. */
export async function serve({ host, port = USUAL_PORT }: ServeFlags, language: Language): Promise<void> {
  // Node would take an empty host to mean every interface.
  const where = { host: host?.trim().replace(/^\[(.*)\]$/, "$1") || LOOPBACK, port };
  const say = makeSay({ en: english, da: danish }[language], language, { ...where, port: String(port) });
  const folder = builtFile("web");
  if (!existsSync(join(folder, "index.html"))) throw new Failure([say("notBuilt")], FAILED);

  const server = createServer(staticHandler(folder));
  await once(server.listen(where), "listening").catch((error: unknown) => {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    throw new Failure([say("cannotListen", { code })], FAILED);
  });
  const bound = server.address();
  if (typeof bound !== "object" || bound === null) return;
  for (const address of reachableAt(bound.address)) {
    const url = `http://${address.includes(":") ? `[${address}]` : address}:${bound.port}/`;
    process.stdout.write(`${say("listening", { url })}\n`);
  }
  process.stdout.write(`${say("howToStop")}\n`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close().closeAllConnections());
}

function reachableAt(bound: string): string[] {
  if (bound !== "0.0.0.0" && bound !== "::") return [bound];
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = interfaces.filter(({ family, internal }) => family === "IPv4" && !internal);
  return [LOOPBACK, ...outward.map(({ address }) => address)];
}
