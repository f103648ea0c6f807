import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeSave } from "../../src/formats/save.ts";
import type { GameRecord } from "../../src/match/record.ts";
import { hashOf } from "../../src/server/room.ts";
import { freehold, scratch } from "../cli/command.ts";
import { connect, enter, granted, joinTable, movesOf, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { serveHere } from "../support/server.ts";
import { serveWithClock, storedRoom } from "./support.ts";

const ROLL = { type: "act", move: 0, action: { type: "roll" } } as const;
const refused = (reason: string) => ({ ok: false, error: "refused", refusal: { reason } });

test("nobody acts for another seat, without a seat, or with dice of their own", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url, { set: { dice: "manual", turnTimer: 600, timeLimit: 60 } });
  const [elsewhere] = await startGame(url);
  const spectator = await joinTable(url, ada.pass.code, "Cy", "spectator");
  const stranger = await connect(url);
  expect(await bo.send(ROLL)).toEqual(refused("not-your-decision"));
  expect(await bo.send({ ...ROLL, seat: 0, member: ada.you } as never)).toEqual(refused("not-your-decision"));
  expect(await spectator.send(ROLL)).toEqual(refused("not-your-decision"));
  for (const token of ["", elsewhere.pass.token, hashOf(ada.pass.token)]) {
    expect(await stranger.call({ type: "enter", code: ada.pass.code, token, after: 0 })).toMatchObject({
      error: "no-pass",
    });
    expect(await stranger.call(ROLL)).toMatchObject({ error: "no-pass" });
  }
  expect(await ada.send({ ...ROLL, action: { type: "roll", dice: [6, 6] } })).toEqual(refused("not-in-rules"));
  for (const type of ["quit", "resign", "timeout", "time-up"] as const)
    expect(await ada.send({ ...ROLL, action: { type } })).toEqual(refused("not-in-rules"));
  const [give, take] = [0, 1000].map((cash) => ({ cash, deeds: [], cards: 0 }));
  const forged = { type: "offer", offer: { from: 1, to: 0, give: take, take: give } } as const;
  expect(await ada.send({ ...ROLL, action: forged })).toMatchObject({ error: "refused" });
  expect(granted(await ada.send({ type: "sync", after: 0 })).moves).toEqual([]);
});

test("one click acts once, however often and through whichever process it is sent", async () => {
  const first = await serveHere();
  const second = await serveHere({ file: first.file });
  const [ada] = await startGame(first.url);
  const twin = await enter(second.url, ada.pass);
  const replies = await Promise.all([ada, twin, ada, twin].map((guest) => guest.send(ROLL)));
  expect(replies.map((reply) => (reply.ok ? "ok" : reply.error)).toSorted()).toEqual(["ok", "stale", "stale", "stale"]);
  expect([movesOf(ada).length, movesOf(twin).length]).toEqual([1, 1]);
});

test("an action is neither acknowledged nor told until it is stored", async () => {
  const { url, database, store } = await serveWithClock();
  const [ada, bo] = await startGame(url);
  let release: (() => void) | undefined;
  database.gate = async (method) => (method === "append" ? new Promise((resolve) => (release = resolve)) : undefined);
  let isAnswered = false;
  const acting = ada.send(ROLL).finally(() => (isAnswered = true));
  await until(() => release);
  // A round trip, behind which anything already sent would have arrived.
  await bo.line.call({ type: "peek", code: "BBBBBB" });
  expect([isAnswered, movesOf(ada), movesOf(bo)]).toEqual([false, [], []]);
  database.gate = async () => {};
  release!();
  granted(await acting);
  expect((await storedRoom(store, ada.pass.code)).game?.moveCount).toBe(1);
});

test("no secret is sent, logged or stored in the clear, and the finished game can be verified", async () => {
  const { url, store, file, logs } = await serveHere();
  const players = await startGame(url, { bots: ["casual"], set: { roundLimit: 12 } });
  const [ada] = players;
  const { code } = ada.pass;
  const shown = ada.room.game!.seedHash;
  const { seed, snapshot } = (await storedRoom(store, code)).game!;
  await playOn(players, () => stateOf(ada).round > 5);
  const guests = [...players, await joinTable(url, code, "Cy", "spectator")];
  expect(await ada.send({ type: "record" })).toMatchObject({ error: "not-now" });
  await playOn(players, () => guests.every(({ room }) => room.phase === "over"));

  const tokens = guests.map(({ pass }) => pass.token);
  for (const { line, pass } of guests) {
    const end = line.heard.findIndex((message) => message.includes('"phase":"over"'));
    expect(end).toBeGreaterThan(10);
    expect(line.heard.findIndex((message) => message.includes(seed.slice(-20)))).toBe(end);
    const heard = line.heard.join();
    expect(heard).not.toMatch(/"(decks|drawn|algorithm|tokenHash|via)":/);
    expect(heard).not.toContain(snapshot.decks[0].slice(-8).join());
    // Its own token comes once, in answer to joining.
    expect(tokens.map((token) => heard.split(token).length - 1)).toEqual(
      tokens.map((token) => +(token === pass.token)),
    );
    for (const token of tokens) expect(heard).not.toContain(hashOf(token));
  }
  expect(logs.join()).toContain("table-opened");
  for (const secret of [...tokens, seed, code]) expect(logs.join()).not.toContain(secret);
  const disk = readFileSync(file, "latin1") + readFileSync(`${file}-wal`, "latin1");
  for (const token of tokens) expect([disk.includes(token), disk.includes(hashOf(token))]).toEqual([false, true]);

  expect([ada.room.game?.seed, createHash("sha256").update(seed).digest("hex")]).toEqual([seed, shown]);
  const { record } = granted(await guests[2].send({ type: "record" }));
  for (const guest of guests) {
    expect(movesOf(guest)).toEqual(record.moves);
    expect({ ...stateOf(guest), refusedOffers: [] }).toEqual({ ...record.snapshot.state, refusedOffers: [] });
  }

  const verified = (game: GameRecord) => {
    const save = join(scratch(), "game.json");
    writeFileSync(save, makeSave({ name: "Online", savedAt: new Date().toISOString(), game }));
    return freehold(["replay", save, "--verify"]);
  };
  expect(verified(record)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(`^Verified: \\d+ throws.*\n.*${shown}\n$`),
  });
  // Swapping the dice of a throw leaves all else as it was, even if it is then passed off as thrown by hand.
  const diceOf = ({ events }) => events.find((event) => "dice" in event)?.dice;
  const at = record.moves.findIndex((move) => diceOf(move) && diceOf(move)[0] !== diceOf(move)[1]);
  for (const isByHand of [false, true]) {
    const move = structuredClone(record.moves[at]);
    diceOf(move).reverse();
    const moves = record.moves.with(at, isByHand ? { ...move, action: { type: "roll", dice: diceOf(move) } } : move);
    expect(verified({ ...record, moves })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`from move ${at + 1},`),
    });
  }
});

test("left to itself, a server gives each game a secret seed and an id of its own", async () => {
  const { url, store } = await serveHere({ drawLots: undefined });
  const tables = [await startGame(url), await startGame(url)];
  const [one, other] = await Promise.all(tables.map(async ([{ pass }]) => (await storedRoom(store, pass.code)).game!));
  expect(`${one.id} ${one.seed}`).toMatch(/^[\da-f]{16} secret-[\da-f]{64}$/);
  expect([one.id === other.id, one.seed === other.seed]).toEqual([false, false]);
});
