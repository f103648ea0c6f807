import { inLanguage } from "../../edition/model/edition.ts";
import { parseStoredEdition } from "../../formats/edition-schema.ts";
import { LONGEST_NAME, tidyName } from "../../match/names.ts";
import { StoreError } from "../../node/save-files.ts";
import { describeStoreError } from "../../present/faults.ts";
import { classCodeIn } from "../../protocol/class-messages.ts";
import {
  addressOf,
  CODE_LENGTH,
  codeIn,
  type Fault,
  type Newcomer,
  type Pass,
  type Reply,
} from "../../protocol/messages.ts";
import { RemoteTable } from "../../protocol/remote-table.ts";
import { plain } from "../answers.ts";
import type { MenuEntry } from "../dialogue/run.ts";
import type { KeptPlace, Place } from "./passes.ts";
import { JoinRefused, reasonFor, type ServerSession } from "./session.ts";

/** What the command line asked for. */
export interface JoinOptions {
  readonly code: string | undefined;
  /** Of a link that moves a seat here. */
  readonly key?: string | undefined;
  readonly name: string | undefined;
  readonly role: Place["asked"];
  /** False for piped answers, which cannot expect the question. */
  readonly confirmsRematch: boolean;
  /** What a table can be opened for. */
  games(): Promise<readonly MenuEntry[]>;
}

/** Takes a place that was kept, or else joins or opens a table. */
export async function findPlace(call: ServerSession, joining: JoinOptions): Promise<RemoteTable> {
  const offered = joining.code === undefined ? await offerReturn(call, joining) : undefined;
  if (offered) return offered;
  const code = joining.code ?? (await askCode(call));
  if (code === undefined) return open(call, joining);
  const { key, confirmsRematch, role } = joining;
  const claim = key === undefined ? undefined : await call.connection.claimSeat({ code, key, confirmsRematch });
  if (claim?.ok) return sitDown(call, { server: call.server, code, token: claim.token, name: claim.name, asked: role });
  // A key works once, and after that the same command finds the place that it gave.
  for (const place of keptPlaces(call, joining).filter((kept) => kept.code === code)) {
    const remote = await returnTo(call, place);
    if (remote) return remote;
  }
  if (claim) throw refused(call, claim);
  return join(call, joining, code);
}

function keptPlaces({ passes, server }: ServerSession, { name, role }: JoinOptions): KeptPlace[] {
  const isNamed = (place: Place): boolean => name === undefined || plain(place.name) === plain(name);
  return passes.free(server).filter((place) => place.asked === role && isNamed(place));
}

async function offerReturn(call: ServerSession, joining: JoinOptions): Promise<RemoteTable | undefined> {
  const { ask, sayOnline } = call;
  const [place] = keptPlaces(call, joining);
  if (!place) return undefined;
  const question = sayOnline("goBack", { code: place.code, name: place.name });
  return (await ask.yesNo(question, true, sayOnline("goBackHelp"))) ? returnTo(call, place) : undefined;
}

async function returnTo(call: ServerSession, place: KeptPlace): Promise<RemoteTable | undefined> {
  const { passes, screen, sayOnline, options } = call;
  if (!passes.claim(place)) return undefined;
  const entered = await enter(call, place);
  if (entered instanceof RemoteTable) {
    screen.say(sayOnline("welcomeBack", { name: place.name }), "news");
    return entered;
  }
  if (entered.error !== "no-pass" && entered.error !== "no-such-table") throw refused(call, entered);
  passes.forget();
  screen.say(reasonFor({ error: "no-pass" }, options.language), "warning");
  return undefined;
}

/** Undefined stands for a new table. */
function askCode({ ask, sayOnline, server }: ServerSession): Promise<string | undefined> {
  const help = sayOnline("codeHelp", { length: CODE_LENGTH });
  return ask.text<string | undefined>(sayOnline("askCode"), help, (typed) => {
    if (sayOnline("words.new").split("|").includes(plain(typed))) return { value: undefined };
    const [value, classCode] = [codeIn(typed), classCodeIn(typed)];
    if (classCode) return { complaint: sayOnline("classLink", { address: addressOf(server, "class", classCode) }) };
    return value ? { value } : { complaint: help };
  });
}

async function open(call: ServerSession, joining: JoinOptions): Promise<RemoteTable> {
  const games = await joining.games();
  const { edition, settings } = await call.ask.menu(call.say("chooseGame"), games, { usual: games[0], isLong: true });
  return register(call, joining, (who) =>
    call.connection.call({ type: "open", ...who, role: joining.role, edition, settings }),
  );
}

async function join(call: ServerSession, joining: JoinOptions, code: string): Promise<RemoteTable> {
  const { connection, screen, sayOnline, options } = call;
  const seen = await connection.call({ type: "peek", code });
  if (!seen.ok) throw refused(call, seen);
  if (seen.isLocked) throw refused(call, { error: "table-full", isLocked: true });
  if (joining.name === undefined) {
    const game = inLanguage(seen.name, options.language);
    screen.say(`${game}. ${sayOnline("atTable", { names: seen.players.join(", ") })}`);
  }
  const remote = await register(call, joining, (who) => connection.join({ code, ...who, role: joining.role }));
  if (remote.me?.role !== joining.role) screen.say(sayOnline("noSeat"), "news");
  return remote;
}

/** Asks for a name until the server takes one. */
async function register(
  call: ServerSession,
  joining: JoinOptions,
  apply: (who: Newcomer) => Promise<Reply<"join">>,
): Promise<RemoteTable> {
  const { ask, screen, sayOnline, options } = call;
  for (let given = joining.name; ; given = undefined) {
    const typed = given ?? (await ask.text(sayOnline("askName"), sayOnline("askNameHelp"), (value) => ({ value })));
    // Still too long for a name, but not for a request.
    const name = tidyName(typed).slice(0, LONGEST_NAME * 5);
    await call.connection.ready();
    const reply = await apply({ name, confirmsRematch: joining.confirmsRematch });
    if (reply.ok)
      return sitDown(call, { server: call.server, code: reply.code, token: reply.token, name, asked: joining.role });
    if (reply.error !== "name") throw refused(call, reply);
    screen.say(reasonFor(reply, options.language), "warning");
  }
}

async function sitDown(call: ServerSession, place: Place): Promise<RemoteTable> {
  try {
    call.passes.keep(place);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    call.screen.say(call.sayOnline("passNotKept", { trouble: describeStoreError(error, call.options.language) }));
  }
  const entered = await enter(call, place);
  if (entered instanceof RemoteTable) return entered;
  throw refused(call, entered);
}

async function enter({ connection, sayOnline }: ServerSession, pass: Pass): Promise<RemoteTable | Fault> {
  const entered = await RemoteTable.enter(connection, pass);
  if (!(entered instanceof RemoteTable) || parseStoredEdition(entered.edition)) return entered;
  entered.close();
  throw new JoinRefused(sayOnline("nonsense"));
}

function refused({ options }: ServerSession, fault: Fault): JoinRefused {
  return new JoinRefused(reasonFor(fault, options.language));
}
