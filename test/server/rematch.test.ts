import { expect, test } from "vitest";
import { verify } from "../../src/match/record.ts";
import { connect, enter, type Guest, gather, granted, joinTable, playOn, until } from "../support/guests.ts";
import { serveHere } from "../support/server.ts";

/** A game that is over. Those in `confirming` have clients that answer a rematch, and the others released ones. */
async function finishedGame(names: string[], confirming: string[]) {
  const { url } = await serveHere();
  const guests = await gather(url, { names, set: { roundLimit: 1 } });
  for (const name of confirming) {
    const line = await connect(url);
    const request = { type: "join", code: guests[0].pass.code, name, role: "player", confirmsRematch: true } as const;
    guests.push(await enter(line, granted(await line.call(request))));
  }
  granted(await guests[0].send({ type: "start" }));
  await playOn(guests);
  return { url, guests };
}

const seated = ({ room }: Guest) => room.game!.seats.map(({ name }) => name);
const invited = ({ room }: Guest) => room.members.filter((member) => member.invited).map(({ name }) => name);

test("a rematch seats only those who accept it, and the others can sit down for the next", async () => {
  const { guests } = await finishedGame(["Ada"], ["Bo", "Cy"]);
  const [ada, bo, cy] = guests;
  granted(await ada.send({ type: "rematch" }));
  expect(invited(ada)).toEqual(["Bo", "Cy"]);
  expect(await ada.send({ type: "start" })).toMatchObject({ error: "player-count" });
  for (let tap = 0; tap < 2; tap++) granted(await bo.send({ type: "take-seat" }));
  granted(await ada.send({ type: "start" }));
  expect([seated(ada), invited(ada)]).toEqual([["Ada", "Bo"], []]);
  expect(await cy.send({ type: "take-seat" })).toMatchObject({ error: "not-now" });
  await until(() => cy.room.game?.number === 2);
  expect(cy.me?.role).toBe("spectator");

  await playOn([ada, bo]);
  granted(await ada.send({ type: "rematch" }));
  granted(await cy.send({ type: "take-seat" }));
  granted(await ada.send({ type: "start" }));
  expect(seated(ada)).toEqual(["Ada", "Cy"]);
});

test("a released client agrees to a rematch by being there", async () => {
  const { url, guests } = await finishedGame(["Ada", "Bo", "Cy", "Di"], []);
  const [ada, , cy, di] = guests;
  for (const guest of [cy, di]) guest.close();
  await until(() => ada.room.members.filter(({ presence }) => presence === "away").length === 2);
  granted(await ada.send({ type: "rematch" }));
  await enter(url, cy.pass);
  granted(await ada.send({ type: "start" }));
  expect(seated(ada)).toEqual(["Ada", "Bo", "Cy"]);
});

test("a held seat is not given to a newcomer, and a new host accepts by starting", async () => {
  const { url, guests } = await finishedGame(["Ada"], ["Bo"]);
  const [ada, bo] = guests;
  granted(await ada.send({ type: "rematch" }));
  const settings = { ...ada.room.settings, minPlayers: 2, maxPlayers: 2 };
  granted(await ada.send({ type: "configure", settings, graceSeconds: 60 }));
  const cy = await joinTable(url, ada.pass.code, "Cy");
  expect(await cy.send({ type: "take-seat" })).toMatchObject({ error: "table-full" });
  granted(await ada.send({ type: "leave" }));
  await until(() => bo.room.host === bo.you);
  granted(await cy.send({ type: "take-seat" }));
  granted(await bo.send({ type: "start" }));
  expect(seated(bo)).toEqual(["Bo", "Cy"]);
});

test("an opener who handed their seat over and is away keeps the table through a rematch", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await gather(url, { names: ["Ada", "Bo"], set: { roundLimit: 1 } });
  granted(await ada.send({ type: "start" }));
  granted(await ada.send({ type: "hand-over" }));
  ada.close();
  await until(() => bo.room.host === bo.you);
  await playOn([bo]);
  granted(await bo.send({ type: "rematch" }));
  const back = await enter(url, ada.pass);
  await until(() => bo.room.host === back.you);
});

test("the finished game can still be downloaded while the next is played", async () => {
  const { url, guests } = await finishedGame(["Ada", "Bo"], []);
  const [ada, bo] = guests;
  const { record } = granted(await bo.send({ type: "record" }));
  granted(await ada.send({ type: "rematch" }));
  granted(await ada.send({ type: "start" }));
  await playOn(guests, () => bo.room.game?.number === 2 && bo.match!.history.moves.length > 0);
  const back = await enter(url, bo.pass);
  expect(granted(await back.send({ type: "record", game: 1 })).record).toEqual(record);
  expect(verify(record).ok).toBe(true);
  for (const game of [0, 2, 3]) expect(await back.send({ type: "record", game })).toMatchObject({ error: "not-now" });
  expect(ada.line.heard.join()).not.toContain("replaces");
});

test("starting cash stays with its player when someone sits a rematch out", async () => {
  const [ada, , cy] = (await finishedGame(["Ada"], ["Bo", "Cy"])).guests;
  granted(await ada.send({ type: "rematch" }));
  const settings = { ...ada.room.settings, startingCash: [10_000, 20_000, 30_000] };
  granted(await ada.send({ type: "configure", settings, graceSeconds: 60 }));
  granted(await cy.send({ type: "take-seat" }));
  granted(await ada.send({ type: "start" }));
  expect(ada.match!.view.state.players.map(({ cash }) => cash)).toEqual([10_000, 30_000]);
});
