import { expect, test } from "vitest";
import { verify } from "../../src/match/record.ts";
import { togetherRules } from "../release/together.ts";
import { type Guest, granted, movesOf, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { serveHere } from "../support/server.ts";
import { serveWithClock } from "./support.ts";

const rules = togetherRules();
const act = (guest: Guest, action) => guest.send({ type: "act", move: movesOf(guest).length, action });

test.each([0, 1, 2, 3])("a person and %i computer players win or lose as one, and can play again", async (bots) => {
  const { url, logs } = await serveHere();
  const [ada] = await startGame(url, { rules, names: ["Ada"], bots: Array(bots).fill("steady") });
  await playOn([ada]);
  const { ending, winners } = stateOf(ada).result!;
  expect([
    ["all-developed", bots + 1],
    ["goal-missed", 0],
  ]).toContainEqual([ending, winners.length]);
  expect(verify(granted(await ada.match!.record()).record).ok).toBe(true);

  granted(await ada.send({ type: "rematch" }));
  granted(await ada.send({ type: "start" }));
  await until(() => ada.match!.game.number === 2);
  expect(stateOf(ada).meter).toMatchObject({ level: rules.settings.meterStart[bots], coming: null, drawn: [] });
  expect(logs.filter((line) => line.includes('"error"'))).toEqual([]);
});

test("a gift reaches the other player, and only the one whose turn it is can make one", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url, { rules });
  expect(await act(bo, { type: "give-cash", to: 0, amount: 50 })).toMatchObject({
    refusal: { reason: "not-your-decision" },
  });
  expect(await act(ada, { type: "give-cash", to: 7, amount: 50 })).toMatchObject({ refusal: { reason: "malformed" } });
  granted(await act(ada, { type: "give-cash", to: 1, amount: 50 }));
  expect(await act(ada, { type: "give-cash", to: 1, amount: 50 })).toMatchObject({
    refusal: { reason: "no-gifts-left" },
  });
  await until(() => movesOf(bo).length === 1);
  expect(stateOf(bo).players.map(({ cash }) => cash)).toEqual([350, 450]);
});

test("a computer player chooses the move of someone who lets the timer run out", async () => {
  const { url, pass } = await serveWithClock();
  const [ada] = await startGame(url, { rules, set: { turnTimer: 30 } });
  granted(await act(ada, { type: "roll" }));
  await until(() => stateOf(ada).decision?.type === "move");
  await pass(65);
  await until(() => movesOf(ada).length > 1);
  expect(movesOf(ada)[1]).toMatchObject({ seat: 0, standIn: true });
  expect(movesOf(ada)[1].events[0]).toMatchObject({ type: "moved", seat: 0 });
});

test("a coming crisis outlasts a restart, and no message names one before it is announced", async () => {
  const first = await serveHere();
  const guests = await startGame(first.url, { rules, set: { startingCash: [0] } });
  const [ada] = guests;
  await playOn(guests, () => Boolean(stateOf(ada).meter!.coming));
  const { meter } = stateOf(ada);
  await first.close();
  await until(() => !ada.isOnline);
  await serveHere({ port: first.port, file: first.file });
  await until(() => guests.every(({ isOnline }) => isOnline));
  expect(granted(await ada.send({ type: "sync", after: 0 })).state!.meter).toEqual(meter);
  await playOn(guests);

  const announced = new Set<string>();
  for (const message of ada.line.heard) {
    for (const [, crisis] of message.matchAll(/"crisis-announced","crisis":(\d+)/g)) announced.add(crisis);
    for (const [, one, many] of message.matchAll(/"crisis":(\d+)|"drawn":\[([\d,]+)/g))
      expect([...announced]).toEqual(expect.arrayContaining((one ?? many).split(",")));
    if (!message.includes('"phase":"over"')) expect(message).not.toMatch(/secret-|"decks"/);
  }
  expect(announced.size).toBeGreaterThan(0);
});
