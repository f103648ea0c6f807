import { expect, test } from "vitest";
import { verify } from "../../src/match/record.ts";
import { linkTo } from "../../src/protocol/messages.ts";
import { gather, granted, joinTable, movesOf, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { serveHere } from "../support/server.ts";
import { seatTerminal } from "../support/terminal-player.ts";

test("only the host finishes, whoever has the decision, and the record verifies", async () => {
  const [ada, bo] = await startGame((await serveHere()).url);
  await playOn([ada], () => stateOf(ada).current === 1 || stateOf(ada).decision?.seat === 1);
  await until(() => movesOf(bo).length === movesOf(ada).length);
  expect(await bo.send({ type: "finish-now" })).toMatchObject({ error: "host-only" });
  const asAction = { type: "act", move: movesOf(bo).length, action: { type: "finish-now" } } as const;
  expect(await bo.send(asAction)).toMatchObject({ refusal: { reason: "not-in-rules" } });
  granted(await ada.send({ type: "finish-now" }));
  await until(() => bo.room.phase === "over");
  expect([bo.match!.isFinishedByHost, bo.match!.wasCutShort]).toEqual([true, false]);
  // A released client knows these two events, and this ending.
  expect(movesOf(bo).at(-1)!.events).toMatchObject([{ type: "time-up" }, { result: { ending: "time-limit" } }]);
  expect(verify(granted(await bo.send({ type: "record" })).record).ok).toBe(true);
  expect(await ada.send({ type: "finish-now" })).toMatchObject({ error: "not-now" });
});

test("a seat that is handed over is played to the end of the last round, and is the person's in a rematch", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url);
  const cy = await joinTable(url, ada.pass.code, "Cy");
  expect(await cy.send({ type: "hand-over" })).toMatchObject({ error: "not-now" });
  granted(await bo.send({ type: "hand-over" }));
  expect(await bo.send({ type: "hand-over" })).toMatchObject({ error: "not-now" });
  granted(await ada.send({ type: "finish-after-round" }));
  await playOn([ada]);
  expect(stateOf(ada)).toMatchObject({ round: 1, turns: 2, exits: [] });
  expect(movesOf(ada).find(({ seat, action }) => seat === 1 && action.type === "roll")?.standIn).toBe(true);
  expect([bo.match!.controls(1), ada.room.members[1].handedOver]).toEqual([false, true]);
  granted(await ada.send({ type: "rematch" }));
  await until(() => bo.room.phase === "lobby");
  expect([bo.me?.presence, bo.me?.handedOver]).toEqual(["here", undefined]);
});

test("a terminal is told of the last round, and hands its seat over while it waits", async () => {
  const { url } = await serveHere();
  const [ada] = await gather(url, { names: ["Ada"] });
  const bo = await seatTerminal(linkTo(url, ada.pass.code), "Bo");
  granted(await ada.send({ type: "start" }));
  granted(await ada.send({ type: "finish-after-round" }));
  await bo.sees(/The host has chosen to finish[^]*This is the last round/);
  bo.type("Computer takes my seat");
  await bo.sees("Are you sure?");
  bo.type("y");
  await until(() => ada.room.members[1].handedOver);
});

test("a terminal that has become host finishes the game", async () => {
  const { url } = await serveHere();
  const [ada] = await gather(url, { names: ["Ada"], set: { declined: "nothing", trades: "none" } });
  const bo = await seatTerminal(linkTo(url, ada.pass.code), "Bo");
  granted(await ada.send({ type: "start" }));
  granted(await ada.send({ type: "hand-over" }));
  await bo.sees("A computer player stands in for Ada.");
  ada.close();
  await bo.sees(/Finish and count up/);
  bo.type("Finish");
  await bo.sees("When will you finish?");
  bo.type("Now");
  await bo.sees("Game over: everything is counted");
});
