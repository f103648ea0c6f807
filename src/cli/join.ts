import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { realClock } from "../match/clock.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { dataFolder, SaveStore } from "../node/save-store.ts";
import { classCodeIn } from "../protocol/class-messages.ts";
import { Connection } from "../protocol/connection.ts";
import { addressOf, codeIn, seatLinkIn } from "../protocol/messages.ts";
import { makeSession } from "../terminal/dialogue/run.ts";
import { withScreen } from "../terminal/host.ts";
import { Goodbye, type Keyboard } from "../terminal/keyboard.ts";
import { OnlineDialogue } from "../terminal/online/dialogue.ts";
import { findPlace, type JoinOptions } from "../terminal/online/entering.ts";
import { Passes } from "../terminal/online/passes.ts";
import { JoinRefused, reasonFor, type ServerSession } from "../terminal/online/session.ts";
import { bundledGames } from "./play.ts";
import { type LookFlags, lookFrom } from "./preferences.ts";

export interface JoinFlags extends LookFlags {
  readonly name?: string;
  readonly watch?: boolean;
}

export async function join(url: string, flags: JoinFlags, language: Language): Promise<void> {
  const { server, code, key } = parseLink(url, language);
  const look = lookFrom(flags, language);
  const sayOnline = sayIn("terminal.join", look);
  const role = flags.watch ? "spectator" : "player";
  const confirmsRematch = process.stdin.isTTY && process.stdout.isTTY;
  const joining: JoinOptions = {
    code,
    key,
    name: flags.name,
    role,
    confirmsRematch,
    games: () => bundledGames({}, language),
  };
  const home = dataFolder(process.env);
  const connection = new Connection(server);
  try {
    await insistOn(connection, server, language);
    await withScreen(look, (screen, keyboard) => {
      const session = makeSession({ screen, store: new SaveStore(home), clock: realClock, options: look });
      return playOnline({ ...session, sayOnline, server, connection, passes: new Passes(home) }, joining, keyboard);
    });
  } catch (error) {
    if (error instanceof JoinRefused) throw new Failure([error.message], FAILED);
    // What a server sends is followed until it contradicts itself, which shows as one of these.
    const isNonsense = error instanceof TypeError || error instanceof RangeError;
    throw isNonsense && !process.env.FREEHOLD_DEBUG ? new Failure([sayOnline("nonsense")], FAILED) : error;
  } finally {
    connection.close();
  }
}

async function insistOn(connection: Connection, server: string, language: Language): Promise<void> {
  await connection.ready();
  // Without a connection nothing is sent, and the reply gives the reason.
  const reply = connection.socket.connected ? undefined : await connection.call({ type: "touch" });
  if (!reply || reply.ok) return;
  throw new JoinRefused(
    reply.error === "offline"
      ? sayIn("terminal.join", language)("unreachable", { server })
      : reasonFor(reply, language),
  );
}

async function playOnline(call: ServerSession, joining: JoinOptions, keyboard: Keyboard): Promise<void> {
  const { screen, say, sayOnline, passes } = call;
  let dialogue: OnlineDialogue | undefined;
  const { connection } = call;
  connection.subscribe(() => connection.isWaiting && screen.say(sayOnline("status.waiting"), "news"));
  try {
    dialogue = new OnlineDialogue({ ...call, remote: await findPlace(call, joining) }, keyboard);
    await dialogue.run();
  } catch (error) {
    if (!(error instanceof Goodbye)) {
      screen.close([]);
      throw error;
    }
  }
  screen.close([...(dialogue?.epilogue ?? []), passes.isHolding ? sayOnline("placeKept") : say("thanks")]);
}

/** A shared link, or a server's address. One with a port needs no http:// before it. */
function parseLink(typed: string, language: Language): { server: string; code: string | undefined; key?: string } {
  const text = typed.trim().replace(/^(?=(?:[\w.-]+|\[[\da-f:]+\]):\d+(?:[/#]|$))/i, "http://");
  const say = sayIn("terminal.join", language);
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new Failure(
      [classCodeIn(text) ? say("classCode") : say("badUrl", { text: typed.slice(0, 100) })],
      WRONG_USAGE,
    );
  const { origin, pathname, hash } = new URL(text);
  const server = `${origin}${pathname.replace(/\/[^/]*\.html$|\/+$/, "")}/`;
  const [, page, part = ""] = hash.split("/");
  const classCode = classCodeIn(part);
  if (classCode)
    throw new Failure(
      [say("classLink", { address: addressOf(server, page === "teach" ? page : "class", classCode) })],
      FAILED,
    );
  if (!/^#\/join\/./.test(hash)) return { server, code: undefined };
  const seatLink = seatLinkIn(hash);
  if (seatLink) return { server, ...seatLink };
  const code = codeIn(hash);
  if (!code) throw new Failure([reasonFor({ error: "no-such-table" }, language)], FAILED);
  return { server, code };
}
