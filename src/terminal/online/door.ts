import { inLanguage } from "../../edition/edition.ts";
import { parseStoredEdition } from "../../edition/schema.ts";
import { CODE_LENGTH, codeIn, type Fault, type Newcomer, type Pass, type Reply } from "../../online/protocol.ts";
import { RemoteTable } from "../../online/remote-table.ts";
import { StoreError } from "../../saves/disk.ts";
import { LONGEST_NAME, tidyName } from "../../table/names.ts";
import { describeStoreError } from "../../text/saves.ts";
import { plain } from "../answers.ts";
import type { MenuEntry } from "../dialogue/run.ts";
import type { KeptPlace, Place } from "./passes.ts";
import { type Call, reasonFor, TurnedAway } from "./visit.ts";

/** What the command line asked for. */
export interface Wish {
  readonly code: string | undefined;
  readonly name: string | undefined;
  readonly role: Place["asked"];
  /** False for piped answers, which cannot expect the question. */
  readonly confirmsRematch: boolean;
  /** What a table can be opened for. */
  games(): readonly MenuEntry[];
}

/** Takes a place that was kept, or else joins or opens a table. */
export async function findPlace(call: Call, wish: Wish): Promise<RemoteTable> {
  const offered = wish.code === undefined ? await offerReturn(call, wish) : undefined;
  if (offered) return offered;
  const code = wish.code ?? (await askCode(call, wish));
  if (code === undefined) return open(call, wish);
  for (const place of keptPlaces(call, wish).filter((kept) => kept.code === code)) {
    const remote = await returnTo(call, place);
    if (remote) return remote;
  }
  return join(call, wish, code);
}

function keptPlaces({ passes, server }: Call, { name, role }: Wish): KeptPlace[] {
  const isNamed = (place: Place): boolean => name === undefined || plain(place.name) === plain(name);
  return passes.free(server).filter((place) => place.asked === role && isNamed(place));
}

async function offerReturn(call: Call, wish: Wish): Promise<RemoteTable | undefined> {
  const { ask, sayOnline } = call;
  const [place] = keptPlaces(call, wish);
  if (!place) return undefined;
  const question = sayOnline("goBack", { code: place.code, name: place.name });
  return (await ask.yesNo(question, true, sayOnline("goBackHelp"))) ? returnTo(call, place) : undefined;
}

async function returnTo(call: Call, place: KeptPlace): Promise<RemoteTable | undefined> {
  const { passes, screen, sayOnline, options } = call;
  if (!passes.claim(place)) return undefined;
  const entered = await enter(call, place);
  if (entered instanceof RemoteTable) {
    screen.say(sayOnline("welcomeBack", { name: place.name }), "news");
    return entered;
  }
  if (entered.error !== "no-pass" && entered.error !== "no-such-table") throw turnedAway(call, entered);
  passes.forget();
  screen.say(reasonFor({ error: "no-pass" }, options.language), "warning");
  return undefined;
}

/** Undefined stands for a new table. */
function askCode({ ask, sayOnline }: Call, { role }: Wish): Promise<string | undefined> {
  const help = sayOnline("codeHelp", { length: CODE_LENGTH });
  const mayOpen = role === "player";
  return ask.text<string | undefined>(sayOnline(mayOpen ? "askCode" : "askCodeToWatch"), help, (typed) => {
    if (mayOpen && sayOnline("words.new").split("|").includes(plain(typed))) return { value: undefined };
    const value = codeIn(typed);
    return value ? { value } : { complaint: help };
  });
}

async function open(call: Call, wish: Wish): Promise<RemoteTable> {
  const games = wish.games();
  const { edition, settings } = await call.ask.menu(call.say("chooseGame"), games, { usual: games[0], isLong: true });
  return register(call, wish, (who) => call.connection.call({ type: "open", ...who, edition, settings }));
}

async function join(call: Call, wish: Wish, code: string): Promise<RemoteTable> {
  const { connection, screen, sayOnline, options } = call;
  const seen = await connection.call({ type: "peek", code });
  if (!seen.ok) throw turnedAway(call, seen);
  if (wish.name === undefined) {
    const game = inLanguage(seen.name, options.language);
    screen.say(`${game}. ${sayOnline("atTable", { names: seen.players.join(", ") })}`);
  }
  const remote = await register(call, wish, (who) => connection.join({ code, ...who, role: wish.role }));
  if (remote.me?.role !== wish.role) screen.say(sayOnline("noSeat"), "news");
  return remote;
}

/** Asks for a name until the server takes one. */
async function register(
  call: Call,
  wish: Wish,
  apply: (who: Newcomer) => Promise<Reply<"join">>,
): Promise<RemoteTable> {
  const { ask, screen, sayOnline, options } = call;
  for (let given = wish.name; ; given = undefined) {
    const typed = given ?? (await ask.text(sayOnline("askName"), sayOnline("askNameHelp"), (value) => ({ value })));
    // Still too long for a name, but not for a request.
    const name = tidyName(typed).slice(0, LONGEST_NAME * 5);
    await call.connection.ready();
    const reply = await apply({ name, confirmsRematch: wish.confirmsRematch });
    if (reply.ok)
      return sitDown(call, { server: call.server, code: reply.code, token: reply.token, name, asked: wish.role });
    if (reply.error !== "name") throw turnedAway(call, reply);
    screen.say(reasonFor(reply, options.language), "warning");
  }
}

async function sitDown(call: Call, place: Place): Promise<RemoteTable> {
  try {
    call.passes.keep(place);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    call.screen.say(call.sayOnline("passNotKept", { trouble: describeStoreError(error, call.options.language) }));
  }
  const entered = await enter(call, place);
  if (entered instanceof RemoteTable) return entered;
  throw turnedAway(call, entered);
}

async function enter({ connection, sayOnline }: Call, pass: Pass): Promise<RemoteTable | Fault> {
  const entered = await RemoteTable.enter(connection, pass);
  if (!(entered instanceof RemoteTable) || parseStoredEdition(entered.edition)) return entered;
  entered.close();
  throw new TurnedAway(sayOnline("nonsense"));
}

function turnedAway({ options }: Call, fault: Fault): TurnedAway {
  return new TurnedAway(reasonFor(fault, options.language));
}
