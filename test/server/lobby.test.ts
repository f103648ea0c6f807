import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/engine/settings.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { codeIn, linkTo } from "../../src/protocol/messages.ts";
import { scratch } from "../cli/command.ts";
import { connect, enter, gather, granted, joinTable, movesOf, playOn, startGame, until } from "../support/guests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { rewrite, serveWithClock } from "./support.ts";

test("friends find a table by link or code, and the host alone runs it", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await gather(url, { set: { maxPlayers: 3 } });
  const { code } = ada.pass;
  const { settings } = ada.room;
  const line = await connect(url);
  expect(codeIn(linkTo(url, code))).toBe(code);
  const typed = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase();
  expect(await line.call({ type: "peek", code: typed })).toMatchObject({ players: ["Ada", "Bo"], freeSeats: 1 });
  expect(await line.call({ type: "join", code, name: " ADA ", role: "player" })).toMatchObject({ fault: "taken" });
  expect(await line.call({ type: "join", code, name: "\x1b[2J", role: "player" })).toMatchObject({ fault: "illegal" });
  const configure = { type: "configure", settings, graceSeconds: 5 } as const;
  const bot = { type: "add-bot", level: "casual" } as const;
  for (const request of [
    configure,
    bot,
    { type: "start" },
    { type: "rematch" },
    { type: "remove", member: 1 },
  ] as const)
    expect(await bo.send(request)).toMatchObject({ error: "host-only" });

  granted(await ada.send(bot));
  expect(await ada.send(bot)).toMatchObject({ error: "table-full" });
  expect((await joinTable(url, code, "Cy")).me?.role).toBe("spectator");
  const change = (set: object) => ada.send({ ...configure, settings: { ...settings, ...set } });
  expect(await change({ maxPlayers: 2 })).toMatchObject({ error: "player-count" });
  expect(await change({ minPlayers: 4 })).toMatchObject({ error: "bad-settings" });
  granted(await change({ startBonus: 7, roundLimit: 5000, dice: "manual", refusalEnds: true }));
  granted(await ada.send({ type: "start" }));
  expect(ada.room.game?.settings).toMatchObject({ startBonus: 7, roundLimit: 1000, dice: "auto", refusalEnds: false });
  expect(await change({})).toMatchObject({ error: "not-now" });
});

test("starting cash stays with its player when another goes, and through the shuffle", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await gather(url, { set: { turnOrder: "random", startingCash: [100, 200, 300, 400] } });
  for (const name of ["Cy", "Di"]) await joinTable(url, ada.pass.code, name);
  granted(await bo.send({ type: "leave" }));
  granted(await ada.send({ type: "start" }));
  const { seats, settings } = ada.room.game!;
  const sums = Object.fromEntries(seats.map(({ name }, seat) => [name, settings.startingCash[seat]]));
  expect(sums).toEqual({ Ada: 100, Cy: 300, Di: 400 });
});

test("an uploaded edition is played, talked over and played again", async () => {
  const { url } = await serveHere();
  const sheet = join(scratch(), "board.csv");
  const streets = Array.from(
    { length: 12 },
    (_, index) => `Vej ${index},property,Group ${index >> 2},${100 + index * 20},20`,
  );
  writeFileSync(sheet, ["name,kind,group,price,rent", "Start,start,,,", ...streets].join("\n"));
  const edition = openEdition(sheet).edition!;
  const guests = await startGame(url, { rules: { edition, settings: edition.settings }, set: { roundLimit: 3 } });
  const [ada, bo] = guests;
  granted(await bo.send({ type: "chat", text: " <b>Hej</b> " }));
  const spectator = await joinTable(url, ada.pass.code, "Cy");
  expect([spectator.edition, spectator.chat]).toEqual([
    edition,
    [expect.objectContaining({ name: "Bo", text: "<b>Hej</b>" })],
  ]);
  expect(await bo.send({ type: "chat", text: "\x1b[2J" })).toMatchObject({ error: "malformed" });
  expect(await ada.send({ type: "rematch" })).toMatchObject({ error: "not-now" });
  await playOn(guests);
  const { seedHash } = ada.room.game!;
  granted(await ada.send({ type: "rematch" }));
  expect(granted(await bo.send({ type: "record" })).record.moves).toEqual(movesOf(bo));
  granted(await ada.send({ type: "start" }));
  expect(ada.room.game).toMatchObject({ number: 2, seed: null, seedHash: expect.not.stringMatching(seedHash) });
  expect(await bo.send({ type: "record" })).toMatchObject({ error: "not-now" });
  await playOn(guests);
  expect(movesOf(await enter(url, spectator.pass))).toEqual(movesOf(bo));

  const broken = {
    type: "open",
    name: "Eli",
    edition: { ...edition, squares: [] },
    settings: edition.settings,
  } as const;
  expect(await (await connect(url)).call(broken)).toMatchObject({ error: "bad-edition" });
});

test.each(["the same", "another"])(
  "someone removed on %s process hears no more, even if they ignore it",
  async (where) => {
    const first = await serveWithClock();
    const second = where === "another" ? await serveWithClock({ file: first.file }) : first;
    const [ada, bo, cy] = await startGame([first.url, second.url, second.url], { names: ["Ada", "Bo", "Cy"] });
    const deaf = await connect(second.url);
    granted(await deaf.call({ type: "enter", ...bo.pass, after: 0 }));
    granted(await ada.send({ type: "remove", member: bo.you }));
    await until(() => bo.status === "gone");
    granted(await cy.send({ type: "chat", text: "Good riddance" }));
    for (const request of [
      { type: "sync", after: 0 },
      { type: "chat", text: "Hi" },
      { type: "enter", ...bo.pass, after: 0 },
    ] as const)
      expect(await deaf.call(request)).toMatchObject({ error: "no-pass" });
    expect(deaf.heard.join()).not.toContain("riddance");
    await playOn([ada], () => movesOf(ada).some(({ seat }) => seat === 1));
  },
);

test("the table passes to another player when the host leaves or stays away", async () => {
  const { url, pass } = await serveWithClock();
  const [ada, bo, cy] = await gather(url, { names: ["Ada", "Bo", "Cy"], graceSeconds: 10 });
  granted(await ada.send({ type: "leave" }));
  await until(() => cy.room.host === bo.you && ada.status === "gone");
  bo.close();
  await until(() => cy.room.members[0].presence === "away");
  await pass(200);
  expect(cy.room.host).toBe(bo.you);
  await pass(100);
  await until(() => cy.room.host === cy.you);
  granted(await cy.send({ type: "start" }));
});

test("an expert thinks on the worker thread, and plays on if that fails", async () => {
  const party = { names: ["Ada"], bots: ["expert" as const], set: { roundLimit: 2 } };
  const real = await serveHere();
  await playOn(await startGame(real.url, party));
  expect(real.logs.join()).not.toContain("error");

  const botWorker = join(scratch(), "worker.mjs");
  writeFileSync(botWorker, 'throw new Error("asked on the worker");');
  const broken = await serveHere({ botWorker });
  await playOn(await startGame(broken.url, party));
  expect(broken.logs.join()).toContain("asked on the worker");
});

test("a table stored before a setting existed opens with its default", async () => {
  const { url, store, server } = await serveHere();
  const before = await startGame(url);
  for (const guest of before) guest.close();
  await until(() => server.openTables === 0);
  const { edition } = RULE_SETS["matador-full"];
  await store.putEdition(
    "old",
    JSON.stringify({ ...edition, settings: { ...edition.settings, jailFine: undefined } }),
    Date.now(),
  );
  await rewrite(store, before[0].pass.code, (room) => {
    room.edition = "old";
    delete room.settings.jailFine;
    delete room.game.settings.jailFine;
  });
  const [ada, bo] = await Promise.all(before.map(({ pass }) => enter(url, pass)));
  for (const { settings } of [ada.edition, ada.room, ada.room.game!])
    expect(settings.jailFine).toBe(DEFAULT_SETTINGS.jailFine);
  await playOn([ada, bo], () => movesOf(ada).length > 5);
});

test("a table that cannot be read is left alone, and troubles no other", async () => {
  const { url, store, logs, pass } = await serveWithClock();
  const [[ada], others] = [await gather(url), await startGame(url)];
  await rewrite(store, ada.pass.code, (room) => (room.format = 2));
  const stored = await store.snapshot(ada.pass.code);
  await pass(1);
  expect(await ada.send({ type: "start" })).toMatchObject({ error: "unavailable" });
  expect(logs.join()).toContain("stored by a newer Freehold");
  expect([(await fetch(`${url}healthz`)).status, await store.snapshot(ada.pass.code)]).toEqual([200, stored]);
  await playOn(others, () => movesOf(others[0]).length > 5);
});

test("a teacher hosts without a seat, and may watch computer players alone", async () => {
  const { url } = await serveHere();
  const { edition, settings } = RULE_SETS["save-the-planet"];
  const line = await connect(url);
  const request = { name: "Teacher", edition, settings: { ...settings, roundLimit: 2 }, role: "spectator" } as const;
  const host = await enter(line, granted(await line.call({ type: "open", ...request })));
  expect(await host.send({ type: "start" })).toMatchObject({ error: "player-count" });
  for (const level of ["casual", "steady"] as const) granted(await host.send({ type: "add-bot", level }));
  granted(await host.send({ type: "start" }));
  await until(() => host.room.phase === "over");
  expect(host.room.game?.seats.map(({ bot }) => bot)).toEqual(["casual", "steady"]);
});
