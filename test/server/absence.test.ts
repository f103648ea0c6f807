import { describe, expect, test } from "vitest";
import type { Decision } from "../../src/engine/decisions.ts";
import {
  connect,
  enter,
  type Guest,
  gather,
  granted,
  joinTable,
  movesOf,
  nextAct,
  playOn,
  startGame,
  stateOf,
  until,
} from "../support/guests.ts";
import { arrange, GO, offer, type Position, play, type Step } from "../support/positions.ts";
import { RULE_SETS, type Rules } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { freePort } from "../support/services.ts";
import { rewrite, serveWithClock, storedRoom } from "./support.ts";

const SIMPLE = RULE_SETS["matador-simple"];
const FULL = RULE_SETS["matador-full"];
const SWAP = offer({ deeds: [1] }, { deeds: [3] });
const DECISIONS: Record<Decision["type"], [Rules, Position, Step[]]> = {
  turn: [FULL, {}, []],
  buy: [FULL, {}, [GO]],
  build: [SIMPLE, { own: [[1, 3]] }, [GO]],
  rent: [SIMPLE, { own: [[], [3]] }, [GO]],
  tax: [FULL, { facing: 4 }, [GO]],
  debt: [FULL, { cash: [10], own: [[6], [3]] }, [GO]],
  bid: [FULL, {}, [GO, "decline"]],
  offer: [FULL, { own: [[1], [3]] }, [SWAP]],
  inherit: [FULL, { own: [[1], [3]], mortgaged: [1] }, [SWAP, "accept"]],
};

const presenceOf = (seen: Guest, by: Guest) => by.room.members.find(({ id }) => id === seen.you)?.presence;

/** Three people at a decision of this type, which a restarted server has read from the database. */
async function tableAt(type: string) {
  const [rules, position, steps] = DECISIONS[type];
  const game = arrange(rules, { ...position, seats: 3 });
  expect(play(game, steps).asks).toContain(type);
  const served = await serveWithClock();
  const before = await startGame(served.url, { rules, names: ["Ada", "Bo", "Cy"] });
  for (const guest of before) guest.close();
  await until(() => served.server.openTables === 0);
  await rewrite(served.store, before[0].pass.code, (room) => (room.game.snapshot = game.snapshot()));
  const guests = await Promise.all(before.map(({ pass }) => enter(served.url, pass)));
  const { seat } = game.decision!;
  expect(stateOf(guests[seat]).decision).toEqual(game.decision);
  return { ...served, seat, decider: guests[seat], others: guests.toSpliced(seat, 1) };
}

describe.each(Object.keys(DECISIONS))("at a decision to %s", (type) => {
  test("a stand-in comes after the grace period, and plays until they return", async () => {
    const { url, seat, decider, others, pass, clock } = await tableAt(type);
    decider.close();
    await until(() => presenceOf(decider, others[0]) === "away");
    await pass(500);
    expect(movesOf(others[0])).toEqual([]);
    clock.skip(100_000);
    await until(() => movesOf(others[0]).length);
    expect([movesOf(others[0])[0].seat, presenceOf(decider, others[0])]).toEqual([seat, "covered"]);

    const back = await enter(url, decider.pass);
    await playOn(others, () => !!nextAct(back));
    const { length } = movesOf(back);
    await pass(700);
    expect([movesOf(back).length, back.me?.presence]).toEqual([length, "here"]);
    granted(await back.send(nextAct(back)!));
  });

  test("someone who leaves gives up their own seat alone", async () => {
    const { seat, decider, others } = await tableAt(type);
    granted(await decider.send({ type: "leave" }));
    await playOn(others, () => stateOf(others[0]).exits.length > 0);
    expect(stateOf(others[0])).toMatchObject({ exits: [{ seat }], result: null });
  });
});

test("refusing rent gives up one seat", async () => {
  const { decider } = await tableAt("rent");
  expect(await decider.match!.act({ type: "refuse" })).toBeUndefined();
  expect(stateOf(decider)).toMatchObject({ exits: [{ seat: 0 }], result: null, decision: { seat: 1 } });
});

test("a device that wakes on a dead line catches up, and what it clicked there is not sent later", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url);
  await playOn([ada], () => !!nextAct(bo));
  const { engine } = bo.line.socket.io;
  // How Socket.IO finds that it has slept: the server's ping is overdue.
  Object.assign(engine, { _pingTimeoutTime: 1 });
  const click = bo.send(nextAct(bo)!);
  granted(await ada.send({ type: "chat", text: "Are you there?" }));
  expect(await click).toMatchObject({ error: "undelivered" });
  await until(() => bo.isOnline && bo.chat.length === 1);
  expect(bo.line.socket.io.engine).not.toBe(engine);
  expect([movesOf(bo), stateOf(bo).decision?.seat]).toEqual([movesOf(ada), 1]);
  expect(bo.line.heard.join()).not.toContain("no-pass");
});

test("a restart returns everyone to the same decision, however long it took", async () => {
  const first = await serveWithClock({ port: await freePort() });
  const guests = await startGame(first.url, { set: { turnTimer: 600 } });
  await playOn(guests, () => guests.some((guest) => movesOf(guest).length === 15));
  await until(() => guests.every((guest) => movesOf(guest).length === 15));
  const { decision } = stateOf(guests[0]);
  await first.close();
  await until(() => guests.every(({ match }) => match?.hold === "offline"));
  first.clock.skip(86_400_000);
  await (await serveWithClock({ port: first.port, file: first.file, clock: first.clock })).pass(0);
  await until(() => guests.every(({ isOnline }) => isOnline));
  for (const guest of guests) expect([movesOf(guest).length, stateOf(guest).decision]).toEqual([15, decision]);
  await playOn(guests, () => movesOf(guests[0]).length > 20);
});

test("the time since a process was killed counts against nobody", async () => {
  const { url, store, server, pass } = await serveWithClock();
  const [ada, bo] = await startGame(url, { set: { turnTimer: 600 } });
  for (const guest of [ada, bo]) guest.close();
  await until(() => server.openTables === 0);
  await store.heartbeat("killed", Date.now());
  await rewrite(store, ada.pass.code, ({ members }) => (members[1].via = ["killed"]));
  await pass(3600);
  const back = await enter(url, ada.pass);
  while (presenceOf(bo, back) === "here") await pass(1);
  expect([movesOf(back), presenceOf(bo, back)]).toEqual([[], "away"]);
});

test("timers pass the turn, a sign of life restarts them, and a deserted table waits", async () => {
  const { url, pass, clock } = await serveWithClock();
  const [ada, bo] = await startGame(url, { set: { turnTimer: 600 } });
  expect((bo.match!.deadline! - Date.now()) / 1000).toBeCloseTo(600, -2);
  await pass(500);
  granted(await ada.send({ type: "touch" }));
  await pass(500);
  granted(await bo.send({ type: "touch" }));
  expect(movesOf(ada)).toEqual([]);
  for (const count of [1, 2]) {
    clock.skip(count === 1 ? 100_000 : 600_000);
    await until(() => movesOf(ada).length === count);
  }
  await pass(5000);
  expect(movesOf(ada)).toMatchObject([0, 1].map((seat) => ({ seat, action: { type: "timeout" } })));
  expect([ada.match?.hold, ada.match?.deadline]).toEqual(["deserted", undefined]);
  granted(await bo.send({ type: "touch" }));
  await until(() => ada.match?.hold === undefined && ada.match?.deadline);
});

test("processes that race on timers and on a bot’s moves make one action of each", async () => {
  const first = await serveWithClock({ pace: 100 });
  const second = await serveWithClock({ pace: 100, file: first.file, clock: first.clock });
  const [ada, bo] = await startGame([first.url, second.url], {
    bots: ["steady"],
    set: { turnTimer: 600, declined: "nothing" },
  });
  // Neither may write until both have decided to.
  const race = async (seconds: number) => {
    await Promise.all([first.pass(1), second.pass(1)]);
    await Promise.all([first.pass(1), second.pass(1)]);
    const waiting: (() => void)[] = [];
    for (const { database } of [first, second])
      database.gate = async (method) => (method === "append" ? new Promise((go) => waiting.push(go)) : undefined);
    first.clock.skip(seconds * 1000);
    await until(() => waiting.length === 2);
    for (const { database } of [first, second]) database.gate = async () => {};
    for (const go of waiting) go();
    await Promise.all([first.pass(1), second.pass(1)]);
    return granted(await ada.send({ type: "sync", after: 0 })).moves;
  };
  expect(await race(610)).toMatchObject([{ seat: 0, action: { type: "timeout" } }]);
  await playOn([bo], () => stateOf(bo).decision?.seat === 2);
  const { length } = movesOf(bo);
  expect((await race(260)).slice(length)).toMatchObject([{ seat: 2 }]);
});

test("while the database is away actions are refused, and nobody loses time or is forgotten", async () => {
  const { url, database, pass, store, server, logs } = await serveWithClock();
  const [ada, bo] = await startGame(url, { set: { turnTimer: 600 } });
  const [alone] = await gather(url, { names: ["Cy"] });
  database.isAway = true;
  alone.close();
  expect(await ada.send(nextAct(ada)!)).toMatchObject({ error: "unavailable" });
  expect([ada.status, ada.match?.hold]).toEqual(["unavailable", "offline"]);
  await pass(1);
  await pass(5000);
  expect((await fetch(`${url}healthz`)).status).toBe(503);
  database.isAway = false;
  await pass(5);
  await until(() => ada.isOnline && server.openTables === 1);
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ ok: true });
  expect(logs.join()).toMatch(/database-away.*database-back/);
  expect((await storedRoom(store, alone.pass.code)).members[0].via).toEqual([]);
  expect(movesOf(bo)).toEqual([]);
  granted(await ada.send(nextAct(ada)!));
});

test("a table with no player present pauses, leaves memory, and is deleted after 30 days", async () => {
  const { url, server, store, pass } = await serveWithClock();
  const [ada] = await startGame(url, { names: ["Ada"], bots: ["steady"], set: { turnTimer: 600 } });
  const { code } = ada.pass;
  const spectator = await joinTable(url, code, "Cy");
  ada.close();
  await until(() => presenceOf(ada, spectator) === "away");
  await pass(5000);
  expect([movesOf(spectator), spectator.room.host]).toEqual([[], ada.you]);
  spectator.close();
  await until(() => server.openTables === 0);
  const line = await connect(url);
  await pass(29.9 * 86_400);
  expect(await line.call({ type: "peek", code })).toMatchObject({ phase: "playing" });
  expect(server.openTables).toBe(0);
  await pass(0.2 * 86_400);
  expect(await line.call({ type: "enter", ...ada.pass, after: 0 })).toMatchObject({ error: "no-such-table" });
  expect(await store.entries(code, 0, 99)).toEqual([]);
});

test("a table that is swept while someone idles at it is not brought half back", async () => {
  const { url, server, store, pass } = await serveWithClock();
  const [ada] = await gather(url, { names: ["Ada"] });
  await pass(31 * 86_400);
  await until(() => ada.status === "gone" && server.openTables === 0);
  expect(await store.tableCount()).toBe(0);
});
