import Papa from "papaparse";
import { expect, test } from "vitest";
import { ledgerCsv } from "../../src/present/ledger.ts";
import { movesOf, nextAct, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { rewrite, serveWithClock } from "./support.ts";

test("a paused table takes no move and runs no timer, and one with chat off takes no chat", async () => {
  const { url, store, pass } = await serveWithClock();
  const [ada] = await startGame(url, { set: { turnTimer: 10 } });
  await rewrite(store, ada.pass.code, (room) => Object.assign(room, { isPaused: true, isChatOff: true }));
  await until(() => ada.room.isPaused);
  expect(await ada.send(nextAct(ada)!)).toMatchObject({ error: "not-now" });
  expect(await ada.send({ type: "chat", text: "Hi" })).toMatchObject({ error: "not-now" });
  await pass(60);
  expect(movesOf(ada)).toEqual([]);
});

test("a ledger adds up to each player's cash, and keeps a name as text", async () => {
  const guests = await startGame((await serveWithClock()).url, { names: ["=1+1", "Bo"], set: { roundLimit: 4 } });
  await playOn(guests);
  const [, ...rows] = Papa.parse<string[]>(ledgerCsv(guests[0].match!.history, "en").trim()).data;
  const books = ["'=1+1", "Bo"].map((name) => rows.filter(([player]) => player === name));
  const cash = stateOf(guests[0]).players.map((player) => player.cash);
  expect(books.map((book) => book.reduce((sum, row) => sum + Number(row[5]) - Number(row[6]), 0))).toEqual(cash);
  expect(books.map((book) => Number(book.at(-1)![7]))).toEqual(cash);
  expect(rows.length).toBeGreaterThan(4);
});
