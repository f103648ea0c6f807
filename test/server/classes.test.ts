import { readFileSync } from "node:fs";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { type History, verify } from "../../src/match/record.ts";
import { classLedgerRows } from "../../src/present/class-csv.ts";
import { classStandings } from "../../src/present/class-results.ts";
import { Wording } from "../../src/present/wording.ts";
import { ANNOUNCEMENT_MS, MOST_PUPILS } from "../../src/protocol/class-messages.ts";
import { openStore } from "../../src/server/store/store.ts";
import { enterClass, type InClass, joinClass, openClass, sitDown } from "../support/classes.ts";
import { connect, enter, type Guest, granted, movesOf, playOn, until } from "../support/guests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere, UNHURRIED } from "../support/server.ts";
import { startPostgres } from "../support/services.ts";
import { TestClock } from "../support/sitting.ts";
import { describeWithServices, serveWithClock } from "./support.ts";

const NAMES = ["Ada", "Bo B", "Cy", "Dee", "Eli"];
const order = async ({ line }: InClass, request) => granted(await line.callClass(request));
const idOf = (teacher: InClass, name: string) => teacher.lesson!.pupils.find((pupil) => pupil.name === name)!.id;

/** The teacher is on the first server, and the pupils take them in turn. */
async function begin(urls: string[]) {
  const teacher = await openClass(urls[0]);
  const pupils = await Promise.all(NAMES.map((name, at) => joinClass(urls[at % urls.length], teacher.pass.code, name)));
  await order(teacher, { type: "class-start" });
  return { teacher, pupils, guests: await Promise.all(pupils.map(sitDown)) };
}

async function expectLesson(urls: string[], tablesStored: () => Promise<number>) {
  const { teacher, pupils, guests } = await begin(urls);
  const seated = () => teacher.tables.flatMap(({ seats }) => seats.map(({ name }) => name)).toSorted();
  expect(seated()).toEqual([...NAMES, "RoboFox"]);

  const late = await sitDown(await joinClass(urls.at(-1)!, teacher.pass.code, "Fay"));
  const neighbour = guests.find(({ pass }) => pass.code === late.pass.code)!;
  await until(() => neighbour.match!.history.seats.some(({ name }) => name === "Fay"));
  expect(movesOf(neighbour)).toEqual(movesOf(late));
  await order(teacher, { type: "class-remove", pupil: idOf(teacher, "Bo B") });
  await until(() => guests[1].status === "gone");
  expect(seated()).toEqual(["Ada", "Cy", "Dee", "Eli", "Fay", "RoboFox"]);

  const playing = [...guests.toSpliced(1, 1), late];
  await order(teacher, { type: "class-set", isPaused: true });
  await order(teacher, { type: "class-announce", text: "Look up" });
  await until(() => playing.every(({ room }) => room.isPaused) && pupils[3].place!.announcement?.text === "Look up");
  await order(teacher, { type: "class-finish", finish: "finish-after-round" });
  await playOn(playing);
  await until(() => teacher.tables.every(({ state }) => state.result?.ending === "time-limit"));
  const histories = await teacher.histories();
  expect(histories[late.room.classTable! - 1].moves).toEqual(movesOf(late));

  await order(teacher, { type: "class-delete" });
  // Each would note its departure at a table that its process still holds.
  playing[0].close();
  await until(() => playing.every(({ status }) => status === "gone"));
  expect(await tablesStored()).toBe(0);
}

test("a lesson runs across two processes, and its deletion leaves no row and no name in the files", async () => {
  const first = await serveHere();
  const second = await serveHere({ file: first.file });
  await expectLesson([first.url, second.url], () => first.store.tableCount());
  for (const file of [first.file, `${first.file}-wal`]) expect(readFileSync(file).includes('"Dee"')).toBe(false);
  const database = new Database(first.file);
  for (const table of ["classes", "entries", "editions"])
    expect(database.prepare(`select * from ${table}`).all()).toEqual([]);
  database.close();
});

test("a deletion reaches a client that is further on than its process has announced", async () => {
  const [first, clock] = [await serveHere(), new TestClock()];
  const second = await serveHere({ file: first.file, clock });
  const { teacher, guests } = await begin([first.url]);
  const far = await enter(second.url, guests[0].pass);
  await order(teacher, { type: "class-set", isPaused: true });
  // Its arrival shows the other that it has missed something.
  await enter(second.url, { code: far.pass.code, token: teacher.pass.token });
  await until(() => far.isPaused);
  await order(teacher, { type: "class-delete" });
  await clock.advance(1000);
  await until(() => far.status === "gone");
});

describeWithServices("PostgreSQL", () => {
  test("the same lesson runs", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    const servers = [
      await serveHere({ store: await openStore(postgres) }),
      await serveHere({ store: await openStore(postgres) }),
    ];
    await expectLesson(
      servers.map(({ url }) => url),
      () => servers[0].store.tableCount(),
    );
  });
});

test("a pupil cannot act as the teacher, hear the class or reach another table", async () => {
  const { url } = await serveHere();
  const { teacher, pupils, guests } = await begin([url]);
  const [{ line, pass }, guest] = [pupils[0], guests[0]];
  const stranger = await connect(url);
  for (const type of [
    "deal",
    "seat",
    "start",
    "remove",
    "rename",
    "mute",
    "release",
    "set",
    "announce",
    "finish",
    "history",
    "new-token",
    "delete",
  ]) {
    const request = {
      type: `class-${type}`,
      pupil: 2,
      pupils: [2],
      table: 1,
      name: "Zed",
      isMuted: false,
      text: "Hi",
      finish: "finish-now",
    } as never;
    expect(await line.callClass(request)).toMatchObject({ error: "host-only" });
    expect(await stranger.callClass(request)).toMatchObject({ error: "no-pass" });
  }
  const hosting = [
    "pause",
    "resume",
    "set-table",
    "mute",
    "rename",
    "delete-chat",
    "make-host",
    "give-seat",
    "seat-key",
  ];
  for (const type of ["finish-now", "leave", "rematch", "take-seat", ...hosting]) {
    const request = { type, member: guest.you, isMuted: true, name: "Zed", seq: 1 } as never;
    expect(await guest.send(request), type).toMatchObject({ error: "host-only" });
  }
  const { code } = teacher.tables.find((table) => table.code !== guest.pass.code)!;
  expect(await stranger.call({ type: "enter", code, token: pass.token, after: 0 })).toMatchObject({ error: "no-pass" });
  expect(await stranger.join({ code, name: "Zed", role: "spectator" })).toMatchObject({ error: "no-such-table" });
  for (const name of ["teacher", "Teacher.", "T\u0435acher", "\u0410da", "Bo-B", "Robo Fox"])
    expect(await stranger.joinClass(pass.code, name), name).toMatchObject({ fault: "taken" });
  expect(line.heard.join()).not.toMatch(new RegExp(`${code}|"lesson"`));

  expect(await guest.send({ type: "chat", text: "Hi" })).toMatchObject({ error: "not-now" });
  await order(teacher, { type: "class-set", isChatOff: false, isLocked: true });
  granted(await guest.send({ type: "chat", text: "Hi" }));
  expect(await stranger.joinClass(pass.code, "Zed")).toMatchObject({ error: "not-now" });
});

test("a teacher renames a pupil before, in and after the game, and the results have the last name", async () => {
  const first = await serveHere();
  const second = await serveHere({ file: first.file });
  const teacher = await openClass(first.url);
  const [pupil] = [
    await joinClass(second.url, teacher.pass.code, "Bum"),
    await joinClass(first.url, teacher.pass.code, "Cy"),
  ];
  const rename = (name: string) => teacher.line.callClass({ type: "class-rename", pupil: 1, name });
  const faults = {
    "": "too-short",
    ["x".repeat(31)]: "too-long",
    "a\u0007": "illegal",
    "C.Y": "taken",
    teacher: "taken",
    RoboOwl: "taken",
  };
  for (const [name, fault] of Object.entries(faults)) expect(await rename(name), name).toMatchObject({ fault });
  granted(await rename("bum"));
  granted(await rename(" Bo  B "));
  await order(teacher, { type: "class-start" });
  const guest = await sitDown(pupil);
  const { match, you } = guest;
  expect(guest.me!.name).toBe("Bo B");

  granted(await rename("Bodil"));
  await until(() => guest.me!.name === "Bodil" && pupil.place!.name === "Bodil");
  expect(guest.you).toBe(you);
  expect(guest.match).toBe(match);
  expect(match!.history.seats[guest.seatIn(match!.game)].name).toBe("Bodil");

  await order(teacher, { type: "class-finish", finish: "finish-now" });
  granted(await rename("Bea"));
  const [history] = (await teacher.histories()) as History[];
  const tables = [{ ...teacher.tables[0], history }];
  const ledger = classLedgerRows(tables, new Wording(history.edition, "en")).slice(1);
  for (const names of [classStandings(tables).map(({ name }) => name), ledger.map(([, name]) => name)])
    expect(new Set(names)).toEqual(new Set(["Bea", "Cy", "RoboFox"]));
  expect(verify(granted(await guest.send({ type: "record" })).record)).toMatchObject({ ok: true });
});

test("a mute follows the pupil and not the seat, and only the teacher deletes a message", async () => {
  const { url } = await serveHere();
  const teacher = await openClass(url, { tableSize: 2 });
  const { code, token } = teacher.pass;
  const pupils = [await joinClass(url, code, "Ada"), await joinClass(url, code, "Bo")];
  const mute = (pupil: number, isMuted: boolean) => order(teacher, { type: "class-mute", pupil, isMuted });
  const isHeard = async (guest: Guest) => (await guest.send({ type: "chat", text: guest.me!.name })).ok;
  await order(teacher, { type: "class-set", isChatOff: false });
  await mute(1, true);
  await order(teacher, { type: "class-start" });
  const [ada, bo] = await Promise.all(pupils.map(sitDown));
  expect([await isHeard(ada), await isHeard(bo)]).toEqual([false, true]);
  await mute(1, false);
  await mute(2, true);
  expect([await isHeard(ada), await isHeard(bo)]).toEqual([true, false]);
  expect(teacher.lesson!.pupils.map(({ isMuted }) => isMuted)).toEqual([false, true]);

  const watching = await enter(url, { code: ada.pass.code, token });
  const deletion = { type: "delete-chat", seq: watching.chat[0].seq! } as const;
  expect(await ada.send(deletion)).toMatchObject({ error: "host-only" });
  granted(await watching.send(deletion));
  await until(() => bo.chat.map(({ text }) => text).join() === "Ada");

  await order(teacher, { type: "class-release", pupils: [2] });
  const moved = await sitDown(await joinClass(url, code, "Bo"));
  expect([await isHeard(moved), moved.chat.length]).toEqual([false, 1]);
  await joinClass(url, code, "Cy");
  await order(teacher, { type: "class-remove", pupil: 2 });
  await until(() => ada.room.members.some(({ name }) => name === "Cy"));
  expect(ada.room.members.filter(({ isMuted }) => isMuted)).toEqual([]);
});

test("phones that wake do not use up the school's wrong codes", async () => {
  const { url } = await serveHere({ limits: { ...UNHURRIED, wrongCodesPerAddressPerMinute: 2 } });
  const { teacher, guests } = await begin([url]);
  for (const guest of guests) granted(await guest.send({ type: "peek", code: guest.pass.code }));
  const line = await connect(url);
  granted(await line.joinClass(teacher.pass.code, "Fay"));
  expect(await line.call({ type: "peek", code: guests[0].pass.code })).toMatchObject({ error: "no-such-table" });
});

test("a pupil's place moves to another device, and those who find no seat get a table of their own", async () => {
  const { url } = await serveHere();
  const { teacher, guests } = await begin([url]);
  const { code } = teacher.pass;
  await order(teacher, { type: "class-release", pupils: [idOf(teacher, "Ada")] });
  await until(() => guests[0].status === "gone");
  const again = await sitDown(await joinClass(url, code, "Ada"));
  expect([again.pass.code, again.me!.name]).toEqual([guests[0].pass.code, "Ada"]);

  await joinClass(url, code, "Fay");
  const waiting = await joinClass(url, code, "Gus");
  expect(waiting.place).toMatchObject({ stage: "playing", table: null });
  await order(teacher, { type: "class-start" });
  expect((await sitDown(waiting)).room.classTable).toBe(3);
});

test("a new private link ends the old one when it is first used, in every process and at every table", async () => {
  const first = await serveHere();
  const second = await serveHere({ file: first.file });
  const { teacher, guests } = await begin([first.url]);
  const atTable = ({ token }) => ({ code: guests[0].pass.code, token });
  const [other, watching] = [
    await enterClass(second.url, teacher.pass),
    await enter(second.url, atTable(teacher.pass)),
  ];
  const lost = await order(teacher, { type: "class-new-token" });
  const { code, token } = await order(teacher, { type: "class-new-token" });
  await order(other, { type: "class-announce", text: "Still here" });

  const renewed = await enterClass(first.url, { code, token });
  expect(await other.line.callClass({ type: "class-delete" })).toMatchObject({ error: "host-only" });
  await until(() => [teacher, other, watching].every(({ status }) => status === "gone"));
  expect(other.isDeleted).toBe(false);
  for (const old of [teacher.pass, { code, token: lost.token }]) {
    await expect(enterClass(second.url, old)).rejects.toThrow("no-pass");
    await expect(enter(second.url, atTable(old))).rejects.toThrow("no-pass");
  }
  expect((await enter(second.url, atTable(renewed.pass))).me).toMatchObject({ name: "Teacher", role: "spectator" });
  await order(renewed, { type: "class-finish", finish: "finish-after-round" });
  await playOn(guests);
});

test("a pupil who is removed from play and joins again has no seat until the teacher gives one", async () => {
  const { url } = await serveHere();
  const { teacher } = await begin([url]);
  await order(teacher, { type: "class-remove", pupil: idOf(teacher, "Ada") });
  const again = await joinClass(url, teacher.pass.code, "Zed");
  await order(teacher, { type: "class-remove", pupil: idOf(teacher, "Cy") });
  expect(again.place!.table ?? teacher.lesson!.pupils.at(-1)!.table).toBeNull();
  await order(teacher, { type: "class-start" });
  await sitDown(again);
  expect(teacher.tables).toHaveLength(2);

  const last = await joinClass(url, teacher.pass.code, "Gus");
  await order(teacher, { type: "class-finish", finish: "finish-now" });
  await until(() => last.place!.stage === "closing");
});

test("next week, on other devices, each pupil claims the same seat and is not shown last week's line", async () => {
  const { url, clock } = await serveWithClock();
  const { teacher, pupils, guests } = await begin([url]);
  const seatOf = (guest) => [guest.pass.code, guest.seatIn(guest.room.game)];
  const seats = guests.map(seatOf);
  await order(teacher, { type: "class-set", isPaused: true, isLocked: true });
  await order(teacher, { type: "class-announce", text: "Pack up" });
  await until(() => pupils[0].place!.announcement);
  clock.skip(ANNOUNCEMENT_MS);
  await order(teacher, { type: "class-release", pupils: teacher.lesson!.pupils.map(({ id }) => id) });
  await until(() => guests.every(({ status }) => status === "gone"));
  const back = await Promise.all(NAMES.map((name) => joinClass(url, teacher.pass.code, name.toLowerCase())));
  expect(back.map(({ place }) => [place!.name, place!.announcement])).toEqual(NAMES.map((name) => [name, null]));
  expect((await Promise.all(back.map(sitDown))).map(seatOf)).toEqual(seats);
});

test("with a shared goal the tables are placed by what they built, and no pupil by their own worth", async () => {
  const { url } = await serveHere();
  const { edition, settings } = RULE_SETS["matador-full"];
  const teacher = await openClass(url, { tableSize: 2 });
  for (const name of NAMES) await joinClass(url, teacher.pass.code, name);
  await order(teacher, { type: "class-start" });
  const histories = await teacher.histories();
  const site = edition.squares.findIndex(({ kind }) => kind === "property");
  const places = (goal) => {
    const tables = teacher.tables.map((table, at) => {
      const state = structuredClone(table.state) as never as { players; holdings };
      for (const [seat, player] of state.players.entries())
        player.cash = table.seats[seat].pupil === null ? 9e6 : 1e6 * (6 - 2 * at - seat);
      state.holdings[site] = { ...state.holdings[site], owner: 0, level: Math.min(at, 1) };
      return { ...table, state, history: { ...histories[at], settings: { ...settings, goal } } };
    });
    return classStandings(tables as never).flatMap(({ pupil, table, place }) => (pupil ? `${table}:${place}` : []));
  };
  expect(places("richest")).toEqual(["1:1", "1:2", "2:3", "2:4", "3:5"]);
  expect(places("together")).toEqual(["2:1", "2:1", "3:1", "1:3", "1:3"]);
});

test("seats chosen by hand are kept, and names can be given", async () => {
  const { url } = await serveHere();
  const teacher = await openClass(url, { pupilNames: NAMES, tableSize: 2 });
  for (const typed of ["Rude", "", "", ""]) await joinClass(url, teacher.pass.code, typed);
  // A place that someone else has claimed meanwhile must not turn into a second pupil.
  expect(await (await connect(url)).joinClass(teacher.pass.code, "Ada")).toMatchObject({ fault: "taken" });
  for (const pupil of [1, 4]) await order(teacher, { type: "class-seat", pupil, table: 7 });
  expect(await teacher.line.callClass({ type: "class-seat", pupil: 2, table: 7 })).toMatchObject({
    error: "table-full",
  });
  await order(teacher, { type: "class-start" });
  expect(teacher.tables.map(({ seats }) => seats.map(({ name }) => name).toSorted())).toEqual([
    ["Bo B", "Cy"],
    ["Ada", "Dee"],
  ]);
});

test("the largest class fits behind one address under the usual limits", async () => {
  const { url } = await serveHere({ limits: {} });
  const teacher = await openClass(url, { tableSize: 4 });
  const names = Array.from({ length: MOST_PUPILS }, (_, index) => `Pupil ${index}`);
  const pupils: InClass[] = [];
  for (let from = 0; from < names.length; from += 25)
    pupils.push(
      ...(await Promise.all(names.slice(from, from + 25).map((name) => joinClass(url, teacher.pass.code, name)))),
    );
  expect(await (await connect(url)).joinClass(teacher.pass.code, "One more")).toMatchObject({ error: "table-full" });
  await order(teacher, { type: "class-start" });
  const codes = new Set<string>();
  while (pupils.length > 0)
    for (const { pass } of await Promise.all(pupils.splice(0, 25).map(sitDown))) codes.add(pass.code);
  expect(codes.size).toBe(50);
});

test("tables follow an order that a killed process had only stored, and a class is kept while any table is", async () => {
  const { url, store, clock } = await serveWithClock();
  const { teacher, guests } = await begin([url]);
  const { code } = teacher.pass;
  const stored = JSON.parse((await store.classRow(code))!.body);
  const paused = { ...stored, seq: stored.seq + 1, isPaused: true };
  await store.writeClass(
    { code, seq: paused.seq, edition: stored.edition, body: JSON.stringify(paused), updated: 0 },
    [],
  );
  await until(() => guests.every(({ room }) => room.isPaused));

  await store.sweep(clock.now() - 60_000);
  expect((await enterClass(url, teacher.pass)).tables).toHaveLength(2);
  await store.sweep(clock.now() + 60_000);
  expect([await store.classCount(), await store.tableCount()]).toEqual([0, 0]);
});
