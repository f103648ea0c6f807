import { expect, test } from "vitest";
import { makeSave, parseSave } from "../../src/formats/save.ts";
import { verify } from "../../src/match/record.ts";
import { narrateHistory, replaySteps } from "../../src/present/history.ts";
import { Wording } from "../../src/present/wording.ts";
import { connect, enter, granted, joinTable, movesOf, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { serveWithClock } from "./support.ts";

test("the game is played out after a seatless host removes the last two people", async () => {
  const { url } = await serveHere();
  const { edition, settings } = RULE_SETS["matador-full"];
  const line = await connect(url);
  const request = { name: "Teacher", edition, settings: { ...settings, roundLimit: 2 }, role: "spectator" } as const;
  const host = await enter(line, granted(await line.call({ type: "open", ...request })));
  const pupils = [await joinTable(url, host.pass.code, "Ada"), await joinTable(url, host.pass.code, "Bo")];
  granted(await host.send({ type: "start" }));
  for (const { you } of pupils) granted(await host.send({ type: "remove", member: you }));
  await until(() => host.room.phase === "over");
});

test("computer players go on for a spectator once the last person has given up and gone", async () => {
  const { url, pass } = await serveWithClock({ pace: 100 });
  const [ada] = await startGame(url, { names: ["Ada"], bots: ["steady", "steady"] });
  const cy = await joinTable(url, ada.pass.code, "Cy");
  granted(await ada.send({ type: "leave" }));
  ada.close();
  await pass(1);
  while (!movesOf(cy).some(({ seat }) => seat === 1)) await pass(300);
  expect([stateOf(cy).exits, cy.room.isUnattended]).toMatchObject([[{ seat: 0 }], undefined]);
});

test("with every player away the table says that it is paused, and that nobody stands in", async () => {
  const { url, pass } = await serveWithClock();
  const [ada, bo] = await startGame(url);
  const cy = await joinTable(url, ada.pass.code, "Cy");
  const seen = () => [cy.room.isUnattended, ...cy.room.members.slice(0, 2).map(({ presence }) => presence)];
  bo.close();
  await until(() => seen()[2] === "away");
  await pass(600);
  await expect.poll(seen).toEqual([undefined, "here", "covered"]);
  ada.close();
  await expect.poll(seen).toEqual([true, "away", "away"]);
  await enter(url, ada.pass);
  await expect.poll(seen).toEqual([undefined, "here", "away"]);
});

test("a stand-in's moves are marked, told, and kept in the save", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url, { bots: ["steady"], set: { roundLimit: 2, declined: "nothing" } });
  granted(await ada.send({ type: "remove", member: bo.you }));
  await playOn([ada]);
  const { record } = granted(await ada.send({ type: "record" }));
  const read = parseSave(makeSave({ name: null, savedAt: new Date().toISOString(), game: record }));
  if ("fault" in read) throw new Error(JSON.stringify(read.fault));
  const { game } = read.save;
  expect(game.moves.map(({ standIn }) => standIn ?? false)).toEqual(game.moves.map(({ seat }) => seat === 1));
  expect(verify(game).ok).toBe(true);

  const words = new Wording(game.edition, "en", game.seats);
  const lines = narrateHistory(words, game, -1).map(({ text }) => text);
  const notes = lines.flatMap((line) => /A computer player decides.*/.exec(line) ?? []);
  const stretches = game.moves.filter(({ seat }, index) => seat === 1 && game.moves[index - 1].seat !== 1);
  expect(notes).toEqual(stretches.map(() => "A computer player decides for Bo."));
  expect(notes.length).toBeGreaterThanOrEqual(2);
  expect(replaySteps(words, game).flatMap(({ told }) => told.map(({ text }) => text))).toEqual(lines);
});
