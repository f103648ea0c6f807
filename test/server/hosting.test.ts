import { describe, expect, onTestFinished, test } from "vitest";
import { resembles } from "../../src/match/names.ts";
import { verify } from "../../src/match/record.ts";
import { seatLinkIn, seatLinkTo } from "../../src/protocol/messages.ts";
import { type DatabasePlace, openStore } from "../../src/server/store/store.ts";
import { scratch } from "../cli/command.ts";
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
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { startPostgres } from "../support/services.ts";
import { describeWithServices, rewrite, serveWithClock, storedRoom } from "./support.ts";

const THREE = { names: ["Ada", "Bo", "Cy"], graceSeconds: 10 };
const NOT_NOW = { error: "not-now" };
const BAD_KEY = { error: "bad-key" };
const keyFor = async (asker: Guest, { you }: Guest) => granted(await asker.send({ type: "seat-key", member: you })).key;
const claim = async (url: string, { pass }: Guest, key: string) =>
  (await connect(url)).claimSeat({ code: pass.code, key });
const texts = ({ chat }: Guest) => chat.map(({ text }) => text);

/** Ada opened the table and has gone, and Bo stands in. */
async function withStandIn(begin = startGame) {
  const served = await serveWithClock();
  const [ada, bo, cy] = await begin(served.url, THREE);
  ada.close();
  await until(() => bo.room.members[0].presence === "away");
  await served.pass(301);
  await until(() => bo.isHost && cy.room.host === bo.you);
  return { ...served, ada, bo, cy };
}

describe("the role of host", () => {
  test.each([startGame, gather])("a stand-in has no hold on the opener, who is host on returning", async (begin) => {
    const { url, ada, bo, cy } = await withStandIn(begin);
    const member = ada.you;
    expect(bo.room.owner).toBe(member);
    for (const request of [
      { type: "remove", member },
      { type: "mute", member, isMuted: true },
      { type: "rename", member, name: "Silly" },
    ] as const)
      expect(await bo.send(request)).toMatchObject(NOT_NOW);
    granted(await bo.send({ type: "make-host", member: cy.you }));
    expect(bo.room).toMatchObject({ host: cy.you, owner: member });

    const back = await enter(url, ada.pass);
    expect([back.isHost, back.room.owner]).toEqual([true, undefined]);
    expect(await cy.send({ type: "remove", member: bo.you })).toMatchObject({ error: "host-only" });
  });

  test("a stand-in cannot seat an opener who is away, and so gets no key to their place", async () => {
    const { url, pass } = await serveWithClock();
    const line = await connect(url);
    const { code } = granted(
      await line.call({ type: "open", name: "Ada", role: "spectator", ...RULE_SETS["matador-full"] }),
    );
    const bo = await joinTable(url, code, "Bo");
    await pass(301);
    await until(() => bo.isHost);
    for (const type of ["give-seat", "seat-key"] as const)
      expect(await bo.send({ type, member: 1 })).toMatchObject(NOT_NOW);
  });

  test("handed over on purpose it stays so, and the opener still cannot be removed", async () => {
    const { url, pass } = await serveWithClock();
    const [ada, bo, cy] = await startGame(url, { ...THREE, bots: ["casual"] });
    expect(await ada.send({ type: "make-host", member: 4 })).toMatchObject(NOT_NOW);
    granted(await ada.send({ type: "make-host", member: cy.you }));
    ada.close();
    await until(() => bo.room.members[0].presence === "away");
    expect((await enter(url, ada.pass)).room.host).toBe(cy.you);
    expect(await cy.send({ type: "remove", member: ada.you })).toMatchObject(NOT_NOW);
    cy.close();
    await until(() => bo.room.members[2].presence === "away");
    await pass(11);
    await until(() => bo.room.host === ada.you);
    expect((await enter(url, cy.pass)).isHost).toBe(true);
  });

  test("a table that release 0.1.0 gave to a stand-in goes back to its opener", async () => {
    const { url, store, server } = await serveHere();
    const [ada, bo] = await gather(url);
    for (const guest of [ada, bo]) guest.close();
    await until(() => server.openTables === 0);
    await rewrite(store, ada.pass.code, (room) => (room.host = bo.you));
    expect((await enter(url, ada.pass)).isHost).toBe(true);
  });

  test("nobody else has its powers", async () => {
    const [, bo, { you: member }] = await startGame((await serveHere()).url, THREE);
    for (const request of [
      { type: "pause" },
      { type: "resume" },
      { type: "set-table", isLocked: true },
      { type: "delete-chat", seq: 1 },
      { type: "mute", member, isMuted: true },
      { type: "rename", member: bo.you, name: "Boss" },
      { type: "make-host", member: bo.you },
      { type: "give-seat", member },
      { type: "seat-key", member },
    ] as const)
      expect(await bo.send(request), request.type).toMatchObject({ error: "host-only" });
  });

  test("a host without a seat may have spaces in their name, until they sit down", async () => {
    const line = await connect((await serveHere()).url);
    const { edition, settings } = RULE_SETS["save-the-planet"];
    const open = { type: "open", name: "Ms. de Vries", edition, settings } as const;
    expect(await line.call(open)).toMatchObject({ fault: "illegal" });
    const host = await enter(line, granted(await line.call({ ...open, role: "spectator" })));
    expect(await line.join({ code: host.pass.code, name: "MsdeVries", role: "player" })).toMatchObject({
      fault: "taken",
    });
    expect(await host.send({ type: "take-seat" })).toMatchObject({ fault: "illegal" });
    granted(await host.send({ type: "rename", member: host.you, name: "Vries" }));
    granted(await host.send({ type: "take-seat" }));
  });
});

describe("keeping order", () => {
  test.each([
    ["Ms Lind", ["Ms. Lind", "MsLind", "Ms_Lind!", "Ms Línd", "Ms L1nd", "Мѕ Lind"], ["Ms Lund", "Ms Lind 2", "Lind"]],
    ["राम", ["राम."], ["रमा"]],
    ["🙂", [], ["🙃"]],
  ])("the names that pass for %s", (name, alike, unlike) => {
    expect([...alike, ...unlike].filter((other) => resembles(other, name))).toEqual(alike);
  });

  test("a locked table keeps out whoever was removed, and lets its members back", async () => {
    const { url } = await serveHere();
    const [ada, bo, cy] = await gather(url, THREE);
    const [line, guest] = [await connect(url), { code: ada.pass.code, name: "Di", role: "spectator" } as const];
    granted(await ada.send({ type: "set-table", isLocked: true }));
    granted(await ada.send({ type: "remove", member: bo.you }));
    expect(await line.join(guest)).toEqual({ ok: false, error: "table-full", isLocked: true });
    expect(await line.call({ type: "peek", code: guest.code })).toMatchObject({ isLocked: true });
    await enter(url, cy.pass);
    granted(await ada.send({ type: "set-table", isLocked: false }));
    granted(await line.join(guest));
  });

  test("chat is turned off for all or for one, and a deleted message reaches nobody again", async () => {
    const { url } = await serveHere();
    const [ada, bo, cy] = await gather(url, THREE);
    const say = (guest: Guest, text: string) => guest.send({ type: "chat", text });
    granted(await say(bo, "Rude"));
    granted(await say(ada, "Stop"));
    expect(ada.chat).toMatchObject([{ member: bo.you }, { isFromHost: true }]);
    await until(() => cy.chat.length === 2);
    cy.line.socket.disconnect();
    granted(await ada.send({ type: "delete-chat", seq: ada.chat[0].seq! }));
    expect(await ada.send({ type: "delete-chat", seq: 9999 })).toMatchObject(NOT_NOW);
    cy.line.socket.connect();
    await until(() => [ada, bo, cy].every((guest) => texts(guest).join() === "Stop"));
    expect((await joinTable(url, ada.pass.code, "Di")).line.heard.join()).not.toContain("Rude");

    granted(await ada.send({ type: "mute", member: bo.you, isMuted: true }));
    expect([await say(bo, "Hi"), await say(cy, "Hi")]).toMatchObject([NOT_NOW, { ok: true }]);
    granted(await ada.send({ type: "mute", member: bo.you, isMuted: false }));
    granted(await ada.send({ type: "set-table", isChatOff: true }));
    expect(await say(bo, "Hi")).toMatchObject(NOT_NOW);
    granted(await ada.send({ type: "set-table", isChatOff: false }));
    granted(await say(bo, "Sorry"));
  });

  test("a mute outlasts a return and a seat given up, and a lock stops the muted from joining anew", async () => {
    const { url } = await serveHere();
    const [ada, bo] = await startGame(url, { names: ["Ada", "Bo", "Cy"] });
    granted(await ada.send({ type: "mute", member: bo.you, isMuted: true }));
    granted(await bo.send({ type: "hand-over" }));
    bo.close();
    const back = await enter(url, bo.pass);
    expect(await back.send({ type: "chat", text: "Hi" })).toMatchObject(NOT_NOW);
    granted(await ada.send({ type: "set-table", isLocked: true }));
    granted(await back.send({ type: "leave" }));
    expect(await back.line.join({ code: ada.pass.code, name: "Bob", role: "spectator" })).toMatchObject({
      isLocked: true,
    });
  });

  test("the list of deleted messages is bounded, and none comes back", async () => {
    const { url } = await serveHere();
    const [ada] = await gather(url, { names: ["Ada"] });
    for (let count = 0; count < 103; count++) {
      granted(await ada.send({ type: "chat", text: "Spam" }));
      granted(await ada.send({ type: "delete-chat", seq: ada.chat[0].seq! }));
    }
    expect([ada.room.deletedChat!.seqs.length, (await enter(url, ada.pass)).chat]).toEqual([100, []]);
  });

  test("someone who has given up a seat can be removed, and then chats no more", async () => {
    const [ada, bo] = await startGame((await serveHere()).url, THREE);
    granted(await bo.send({ type: "leave" }));
    granted(await ada.send({ type: "remove", member: bo.you }));
    await until(() => bo.status === "gone");
    expect(ada.room.members[1]).toMatchObject({ presence: "left", isRemoved: true });
  });

  test("a new name shows on the seat, and in a record that still verifies", async () => {
    const guests = await startGame((await serveHere()).url, { set: { roundLimit: 2 } });
    const [ada, bo] = guests;
    await playOn(guests, () => movesOf(ada).length > 1);
    expect(await ada.send({ type: "rename", member: bo.you, name: "ada" })).toMatchObject({ fault: "taken" });
    granted(await ada.send({ type: "rename", member: bo.you, name: " Bodil " }));
    await playOn(guests);
    const { record } = granted(await bo.match!.record());
    expect([record.seats[1].name, verify(record).ok]).toEqual(["Bodil", true]);
  });
});

describe("seats", () => {
  test("whoever needs a seat is refused rather than left to watch, and the host seats a spectator", async () => {
    const { url } = await serveHere();
    const [ada, bo] = await gather(url, { set: { maxPlayers: 2 } });
    const guest = { code: ada.pass.code, name: "Cy", role: "player", needsSeat: true } as const;
    expect(await (await connect(url)).join(guest)).toEqual({ ok: false, error: "table-full" });
    const cy = await joinTable(url, guest.code, "Cy", "spectator");
    expect(await ada.send({ type: "give-seat", member: cy.you })).toMatchObject({ error: "table-full" });
    granted(await bo.send({ type: "leave" }));
    granted(await ada.send({ type: "give-seat", member: cy.you }));
    await until(() => cy.me?.role === "player");
  });

  test("in a game a spectator takes a seat that was handed over, and only the host gives any other", async () => {
    const { url } = await serveHere();
    const [ada, bo, cy] = await startGame(url, { ...THREE, bots: ["casual"], set: { roundLimit: 2 } });
    const watchers: Guest[] = [];
    for (const name of ["Di", "Eli", "Fay"]) watchers.push(await joinTable(url, ada.pass.code, name));
    const [di, eli, fay] = watchers;
    granted(await bo.send({ type: "hand-over" }));
    granted(await ada.send({ type: "remove", member: cy.you }));
    for (const seat of [undefined, 0, 2, 3, 9])
      expect(await di.send({ type: "take-seat", seat })).toMatchObject(NOT_NOW);
    expect(await ada.send({ type: "take-seat", seat: 1 })).toMatchObject(NOT_NOW);
    granted(await di.send({ type: "take-seat", seat: 1 }));
    for (const seat of [0, 1])
      expect(await ada.send({ type: "give-seat", member: eli.you, seat })).toMatchObject(NOT_NOW);
    granted(await ada.send({ type: "give-seat", member: eli.you, seat: 2 }));
    granted(await ada.send({ type: "give-seat", member: fay.you, seat: 3 }));
    await playOn([ada, ...watchers]);
    const { record } = granted(await di.match!.record());
    expect(record.seats).toEqual(["Ada", "Di", "Eli", "Fay"].map((name) => ({ name, bot: null })));
    expect([verify(record).ok, record.moves.some(({ standIn }) => standIn), bo.me?.role]).toEqual([
      true,
      false,
      "spectator",
    ]);
  });

  test.each(["own", "host’s"])("a seat moves to a device on another process by its %s key, once", async (whose) => {
    const first = await serveWithClock();
    const { url } = await serveWithClock({ file: first.file });
    const [ada, bo] = await startGame(first.url, { set: { roundLimit: 2 } });
    granted(await ada.send({ type: "set-table", isLocked: true }));
    const key = await keyFor(whose === "own" ? bo : ada, bo);
    const link = seatLinkIn(seatLinkTo(url, ada.pass.code, key))!;
    const line = await connect(url);
    const pass = granted(await line.claimSeat(link));
    expect([pass.name, await line.claimSeat(link)]).toEqual(["Bo", pass]);
    expect(await claim(url, bo, key)).toMatchObject(BAD_KEY);
    await first.pass(1);
    await until(() => bo.status === "gone");
    await playOn([ada, await enter(first.url, pass)]);
    expect(JSON.stringify(await storedRoom(first.store, link.code))).not.toContain(key);
  });

  test("the host's own key takes the role along, and the old device hears of it at once", async () => {
    const { url } = await serveHere();
    const [ada] = await gather(url);
    const pass = granted(await claim(url, ada, await keyFor(ada, ada)));
    await until(() => ada.status === "gone");
    expect((await enter(url, pass)).isHost).toBe(true);
  });

  test("a key ends with time, a newer key, a removal, or the role of the host who made it", async () => {
    const { url, pass, ada, bo, cy } = await withStandIn();
    const [replaced, late] = [await keyFor(cy, cy), await keyFor(cy, cy)];
    expect(await claim(url, cy, replaced)).toMatchObject(BAD_KEY);
    await pass(601);
    expect(await claim(url, cy, late)).toMatchObject(BAD_KEY);
    const [standIns, own] = [await keyFor(bo, cy), await keyFor(bo, bo)];
    granted(await (await enter(url, ada.pass)).send({ type: "remove", member: bo.you }));
    for (const key of [standIns, own, ""]) expect(await claim(url, cy, key)).toMatchObject(BAD_KEY);
  });

  test.each([startGame, gather])("a stand-in can lend the opener's seat, but not the table", async (begin) => {
    const { url, ada, bo, cy } = await withStandIn(begin);
    const borrower = await enter(url, granted(await claim(url, ada, await keyFor(bo, ada))));
    expect([borrower.me?.role, borrower.isHost]).toEqual(["player", false]);
    granted(await bo.send({ type: "make-host", member: ada.you }));
    granted(await borrower.send({ type: "make-host", member: cy.you }));
    granted(await borrower.send({ type: "leave" }));
    expect((await enter(url, ada.pass)).isHost).toBe(true);
    await until(() => borrower.status === "gone");
  });
});

describe("a pause", () => {
  test("stops the turn timer, and the time limit counts only the time around it", async () => {
    const { url, pass, store } = await serveWithClock();
    const [ada, bo] = await startGame(url, { set: { turnTimer: 600, timeLimit: 5 } });
    await pass(100);
    granted(await ada.send({ type: "pause" }));
    await until(() => bo.match!.hold === "paused");
    expect([ada.match!.deadline, bo.match!.pause]).toEqual([undefined, undefined]);
    expect(await ada.send(nextAct(ada)!)).toMatchObject(NOT_NOW);
    await pass(5000);
    ada.match!.touch();
    await until(() => ada.match!.deadline);
    granted(await ada.send(nextAct(ada)!));
    expect([movesOf(ada)[0].action.type, stateOf(ada).lastRound]).toEqual(["roll", false]);
    const { playedMs } = (await storedRoom(store, ada.pass.code)).game!;
    expect([playedMs >= 100_000, playedMs < 300_000]).toEqual([true, true]);
  });

  test("stops computer players", async () => {
    const { url, pass } = await serveWithClock({ pace: 100 });
    const [ada] = await startGame(url, { names: ["Ada"], bots: ["steady"], set: { declined: "nothing" } });
    await playOn([ada], () => stateOf(ada).decision?.seat === 1);
    granted(await ada.send({ type: "pause" }));
    const { length } = movesOf(ada);
    await pass(5000);
    expect(movesOf(ada)).toHaveLength(length);
    granted(await ada.send({ type: "resume" }));
    await pass(300);
    await until(() => movesOf(ada).length > length);
  });
});

async function expectToSurviveRestart(place: DatabasePlace) {
  const first = await serveHere({ store: await openStore(place) });
  const [ada, bo, cy] = await startGame(first.url, THREE);
  granted(await cy.send({ type: "chat", text: "Rude" }));
  await until(() => ada.chat.length);
  for (const request of [
    { type: "delete-chat", seq: ada.chat[0].seq! },
    { type: "mute", member: cy.you, isMuted: true },
    { type: "set-table", isLocked: true },
    { type: "pause" },
    { type: "make-host", member: bo.you },
  ] as const)
    granted(await ada.send(request));
  const key = await keyFor(cy, cy);
  await first.close();
  const { url } = await serveHere({ store: await openStore(place) });
  const moved = await enter(url, granted(await claim(url, cy, key)));
  expect(moved).toMatchObject({
    chat: [],
    me: { isMuted: true },
    room: { host: bo.you, isLocked: true, isPaused: true },
  });
}

test("all that a host has set survives a restart", () =>
  expectToSurviveRestart({ file: `${scratch()}/tables.sqlite` }));

describeWithServices("PostgreSQL", () => {
  test("all that a host has set survives a restart", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.remove());
    await expectToSurviveRestart({ url: postgres.url });
  });
}, ["postgresql"]);
