import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import open from "open";
import type { Language } from "../i18n/locales.ts";
import { type MessageKey, type Say, sayIn } from "../i18n/say.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { builtFile } from "../node/package-files.ts";
import { dataFolder } from "../node/save-store.ts";
import { codeOf } from "../present/errors.ts";
import { causeOf, jsonLog } from "../server/log.ts";
import { type ServerOptions, startPagesOnly, startServer } from "../server/server.ts";
import { staticHandler } from "../server/static.ts";
import { NoSchema } from "../server/store/postgres.ts";
import { NewerDatabase } from "../server/store/schema.ts";
import { NoSqlite } from "../server/store/sqlite.ts";
import { openStore, type Store } from "../server/store/store.ts";

export interface ServeFlags {
  readonly open?: boolean;
  readonly host?: string;
  readonly port?: number;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
  readonly proxies?: number;
  readonly perAddress?: number;
  readonly botPace?: number;
}

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4680;
const LONGEST_STOP_MS = 20_000;
/** Node's codes for a certificate that has an unknown signer, or is for another host. */
const CERTIFICATE_FAULT = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF|CERT_ALTNAME_INVALID/;

/** Serves the browser app and online tables until the process is stopped. */
export async function serve(flags: ServeFlags, language: Language): Promise<void> {
  // Node would take an empty host to mean every interface.
  const where = { host: flags.host?.trim().replace(/^\[(.*)\]$/, "$1") || LOOPBACK, port: flags.port ?? USUAL_PORT };
  const say = sayIn("terminal.serve", language, { ...where, port: String(where.port) });
  const folder = builtFile("web");
  if (!existsSync(join(folder, "index.html"))) throw new Failure([say("notBuilt")], FAILED);
  const publicUrl = urlOf("--public-url", flags.publicUrl, ["http", "https"], say);
  const redisUrl = urlOf("REDIS_URL", process.env.REDIS_URL, ["redis", "rediss"], say);
  const { perAddress } = flags;

  const store = await storeOrFail(say);
  const options: Omit<ServerOptions, "store"> = {
    ...where,
    redisUrl,
    pages: staticHandler(folder),
    botWorker: builtFile("bot-worker.mjs"),
    // A host who opened the page on this machine must not share a link to 127.0.0.1.
    policy: (port) => ({
      publicUrl: publicUrl ?? urlsOf(where.host, port)[1] ?? null,
      proxies: flags.proxies ?? (flags.trustProxy ? 1 : 0),
    }),
    log: jsonLog,
    pace: (flags.botPace ?? 100) / 100,
    limits: perAddress === undefined ? {} : { connectionsPerAddress: perAddress, tablesPerAddressPerHour: perAddress },
  };
  const server = await (store ? startServer({ ...options, store }) : startPagesOnly(options)).catch(
    (error: unknown) => {
      throw new Failure([say("cannotListen", { code: codeOf(error, "") })], FAILED);
    },
  );
  const signalled = new Promise<string>((resolve) =>
    ["SIGINT", "SIGTERM", "SIGHUP"].forEach((name) => process.on(name, resolve)),
  );
  for (const url of urlsOf(where.host, server.port)) process.stdout.write(`${say("listening", { url })}\n`);
  if (!store) process.stdout.write(`${say("noSqlite", { system: `${process.platform} ${process.arch}` })}\n`);
  process.stdout.write(`${say("howToStop")}\n`);
  const [address] = urlsOf(where.host, server.port);
  if (flags.open && address) {
    const complain = (): void => void process.stderr.write(`${say("noBrowser", { url: address })}\n`);
    open(address).then((opener) => opener.on("error", complain).on("exit", (status) => status && complain()), complain);
  }

  jsonLog("info", "stopping", { signal: await signalled });
  // All that was acknowledged is stored, so a database that hangs is not worth waiting for.
  setTimeout(() => process.exit(FAILED), LONGEST_STOP_MS).unref();
  await server.close();
}

/** The value is never repeated in the complaint, since it may hold a password. */
function urlOf(
  name: string,
  text: string | undefined,
  schemes: readonly string[],
  say: Say<"terminal.serve">,
): string | undefined {
  if (!text) return undefined;
  const fits = schemes.some((scheme) => text.startsWith(`${scheme}://`));
  if (fits && (name === "DATABASE_URL" || URL.canParse(text))) return text;
  throw new Failure([say("badUrl", { name, start: `${schemes[0]}://` })], WRONG_USAGE);
}

/** Gives none on a computer where SQLite cannot run. */
async function storeOrFail(say: Say<"terminal.serve">): Promise<Store | undefined> {
  const url = urlOf("DATABASE_URL", process.env.DATABASE_URL, ["postgres", "postgresql"], say);
  const file = join(dataFolder(process.env), "tables.sqlite");
  try {
    return await openStore(url ? { url } : { file });
  } catch (error) {
    if (error instanceof NoSqlite) {
      jsonLog("warn", "no-sqlite", { cause: causeOf(error.cause) });
      return undefined;
    }
    const values = { database: url ? "DATABASE_URL" : file, cause: causeOf(error) };
    throw new Failure([say(complaintOf(error), values)], FAILED);
  }
}

function complaintOf(error: unknown): MessageKey<"terminal.serve"> {
  if (error instanceof NewerDatabase) return "newerDatabase";
  if (error instanceof NoSchema) return "noSchema";
  return CERTIFICATE_FAULT.test(codeOf(error, "")) ? "badCertificate" : "noDatabase";
}

function urlsOf(host: string, port: number): string[] {
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = interfaces
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const hosts = host === "0.0.0.0" || host === "::" ? [LOOPBACK, ...outward] : [host];
  return hosts.map((address) => `http://${address.includes(":") ? `[${address}]` : address}:${port}/`);
}
