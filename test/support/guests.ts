import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { Connection } from "../../src/protocol/connection.ts";
import type { Fault, Pass } from "../../src/protocol/messages.ts";
import { RemoteTable } from "../../src/protocol/remote-table.ts";
import { RULE_SETS, type Rules } from "./rule-sets.ts";

export function granted<Reply extends { ok: boolean }>(reply: Reply) {
  if (!reply.ok) throw new Error(`The server refused: ${JSON.stringify(reply)}`);
  return reply as Exclude<Reply, Fault>;
}

export function until(holds: () => unknown) {
  return expect.poll(holds, { interval: 5 }).toBeTruthy();
}

/** Closed when the test ends. `heard` is every message that it has received, as sent. */
export async function connect(url: string) {
  const connection = Object.assign(new Connection(url), { heard: [] as string[] });
  const { io } = connection.socket;
  io.on("open", () => io.engine.on("data", (data) => connection.heard.push(String(data))));
  onTestFinished(() => connection.close());
  await connection.ready();
  return connection;
}

type Line = Awaited<ReturnType<typeof connect>>;
export type Guest = RemoteTable & { line: Line };

export async function enter(where: string | Line, pass: Pass): Promise<Guest> {
  const line = typeof where === "string" ? await connect(where) : where;
  const table = await RemoteTable.enter(line, pass);
  if ("error" in table) throw new Error(`The server refused: ${table.error}`);
  onTestFinished(() => table.close());
  return Object.assign(table, { line });
}

export async function joinTable(url: string, code: string, name: string, role: "player" | "spectator" = "player") {
  const line = await connect(url);
  return enter(line, granted(await line.call({ type: "join", code, name, role })));
}

export interface Party {
  rules?: Rules;
  set?: Partial<Settings>;
  names?: string[];
  bots?: Level[];
  graceSeconds?: number;
}

/** A lobby whose host is the first guest. Seats go in the order of joining. Guests take the `urls` in turn. */
export async function gather(urls: string | string[], party: Party = {}) {
  const { rules = RULE_SETS["matador-full"], names = ["Ada", "Bo"], bots = [], graceSeconds = 600 } = party;
  const settings: Settings = { ...rules.settings, turnOrder: "entered", turnTimer: null, ...party.set };
  const places = [urls].flat();
  const line = await connect(places[0]);
  const pass = granted(await line.call({ type: "open", name: names[0], edition: rules.edition, settings }));
  const guests = [await enter(line, pass)];
  for (const name of names.slice(1))
    guests.push(await joinTable(places[guests.length % places.length], pass.code, name));
  for (const level of bots) granted(await guests[0].send({ type: "add-bot", level }));
  granted(await guests[0].send({ type: "configure", settings, graceSeconds }));
  return guests;
}

export async function startGame(urls: string | string[], party: Party = {}) {
  const guests = await gather(urls, party);
  granted(await guests[0].send({ type: "start" }));
  await until(() => guests.every(({ match }) => match));
  return guests;
}

export const stateOf = (guest: RemoteTable) => guest.match!.view.state;
export const movesOf = (guest: RemoteTable) => guest.match!.history.moves;

/** The request that `steady` would send for this guest now, if the decision is theirs. It passes a quiz question. */
export function nextAct(guest: RemoteTable) {
  const { match } = guest;
  const decision = match?.view.state.decision;
  if (!match || !decision || !match.controls(decision.seat)) return undefined;
  // Clients are not told of refused offers, so `steady` would repeat them.
  const view = { ...match.view, state: { ...match.view.state, offers: 99 } };
  const chosen = makeBot("steady", "").decide(view, decision);
  const action = chosen.type === "auto-answer" ? ({ type: "decline" } as const) : chosen;
  return { type: "act", move: movesOf(guest).length, action } as const;
}

/** Plays for these guests until `isDone`, by default until all of them have seen the game end. */
export async function playOn(guests: RemoteTable[], isDone = () => guests.every(({ room }) => room.phase === "over")) {
  while (!isDone()) {
    if (guests.some(({ status }) => status === "gone")) throw new Error("A guest has gone");
    const guest = guests.find(nextAct);
    const reply = await guest?.send(nextAct(guest)!);
    if (reply && !reply.ok && reply.error === "refused" && reply.refusal.reason !== "game-over") granted(reply);
    if (!reply?.ok) await sleep(5);
  }
}
