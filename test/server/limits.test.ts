import { randomBytes } from "node:crypto";
import { request as httpRequest } from "node:http";
import fc from "fast-check";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { verify } from "../../src/match/record.ts";
import { describeFault } from "../../src/present/faults.ts";
import type { ClassCalls } from "../../src/protocol/class-messages.ts";
import { type Fault, PROTOCOL_VERSION } from "../../src/protocol/messages.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { enterClass, type InClass, joinClass, openClass } from "../support/classes.ts";
import { EFFORT, FUZZ_SEED, noteCounts } from "../support/effort.ts";
import {
  connect,
  enter,
  gather,
  granted,
  joinTable,
  movesOf,
  nextAct,
  playOn,
  startGame,
  until,
} from "../support/guests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { SkippingClock, serveBuilt, serveHere, UNHURRIED } from "../support/server.ts";
import { serveWithClock } from "./support.ts";

const OPEN = { type: "open", name: "Ada", ...RULE_SETS["matador-full"] } as const;
const errorOf = (reply: { ok: boolean; error?: string }) => reply.error ?? "ok";

/** No allowance refills until the test says so. */
function stillClock() {
  const clock = { time: Date.now(), now: () => clock.time, after: () => () => {} };
  return clock;
}

/** Resolves to "connected", or to why not. */
function knock(url: string, extraHeaders: Record<string, string> = {}, protocol: unknown = PROTOCOL_VERSION) {
  const socket = io(url, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    extraHeaders,
    auth: { protocol },
  });
  onTestFinished(() => void socket.close());
  return new Promise((resolve) =>
    socket.on("connect", () => resolve("connected")).on("connect_error", ({ message }) => resolve(message)),
  );
}

// Each batch has a server of its own, since a lobby soon fills and then refuses nearly everything.
const BATCHES = Array.from({ length: EFFORT }, (_, batch) => FUZZ_SEED * 100_000 + batch);

const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, -1, 0.5, 41, 2 ** 31, 2 ** 53, "", "\0", "__proto__", "x".repeat(9000)),
  // Of the right type, so as to get past the check of shape.
  { weight: 3, arbitrary: fc.nat(45) },
);
const mangled = (value, [step, ...path]: number[], by: unknown) => {
  const keys = Object.keys(typeof value === "object" ? (value ?? {}) : {});
  if (step === undefined || keys.length === 0) return by;
  const key = keys[step % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: mangled(value[key], path, by) });
};
const paths = fc.oneof(fc.array(fc.nat(), { maxLength: 5 }), fc.array(fc.nat(), { minLength: 6, maxLength: 6 }));

test.each(BATCHES)("no request, however mangled, breaks the server or the game (seed %i)", async (seed) => {
  const { url, logs } = await serveHere();
  const guests = await startGame(url, { set: { roundLimit: 5 } });
  const [inLobby] = await gather(url);
  const { code } = guests[0].pass;
  const bundle = { cash: 100, deeds: [1], cards: 0 };
  const actions = [
    { type: "roll", dice: [1, 2] },
    { type: "bid", amount: 5 },
    { type: "build", square: 1 },
    { type: "offer", offer: { from: 0, to: 1, give: bundle, take: bundle } },
  ];
  const requests = [
    OPEN,
    { type: "peek", code },
    { type: "join", code, name: "Eli", role: "spectator" },
    { type: "sync", after: 1, paged: true },
    { type: "page", after: 7, last: 9 },
    { type: "chat", text: "Hi", id: "a1" },
    { type: "configure", settings: OPEN.settings, graceSeconds: 60 },
    { type: "add-bot", level: "casual" },
    { type: "remove", member: 9 },
    { type: "claim-seat", code, key: "BCDFGHJK", secret: "s".repeat(32) },
    { type: "take-seat", seat: 1 },
    { type: "give-seat", member: 2, seat: 1 },
    { type: "seat-key", member: 2 },
    { type: "make-host", member: 9 },
    { type: "set-table", isLocked: false, isChatOff: false },
    { type: "mute", member: 2, isMuted: true },
    { type: "rename", member: 2, name: "Bodil" },
    { type: "delete-chat", seq: 8 },
    { type: "resume" },
    // As for all with a `member`, these go to the lobby. In the game they would stop it.
    ...["pause", "hand-over", "finish-now"].map((type) => ({ type, member: 1 })),
    ...actions.map((action) => ({ type: "act", move: 0, action })),
  ];
  const cases = fc.tuple(fc.constantFrom<object>(...requests), paths, odd, fc.boolean());
  const answers = {} as Record<string, number>;
  for (const [request, path, by, isInLobby] of fc.sample(cases, { seed, numRuns: 1200, unbiased: true })) {
    // Both players must stay, to finish the game afterwards.
    const { socket } = (isInLobby || "member" in request ? inLobby : guests[0]).line;
    const timely = "move" in request ? { ...request, move: movesOf(guests[0]).length } : request;
    const answer = errorOf(await socket.timeout(60_000).emitWithAck("request", mangled(timely, path, by)));
    answers[answer] = (answers[answer] ?? 0) + 1;
  }
  noteCounts("Requests", answers);
  expect(Object.keys(answers)).toEqual(expect.arrayContaining(["ok", "malformed", "bad-edition", "refused"]));
  expect(answers).not.toHaveProperty("unavailable");

  const deep = `21["request",${"[".repeat(100_000)}${"]".repeat(100_000)}]`;
  for (const packet of [
    "",
    "9",
    "2",
    '2["request"]',
    '2["error"]',
    '2["disconnect"]',
    '21[{"toString":1}]',
    "0/x,",
    "0",
    '51-["request"]',
    deep,
  ]) {
    const line = await connect(url);
    line.socket.io.engine.write(packet);
    await line.call({ type: "peek", code });
    line.close();
  }
  await playOn(guests);
  expect(logs.join()).not.toContain('"error"');
});

test.each(BATCHES)("no class request, however mangled, breaks the server or a lesson (seed %i)", async (seed) => {
  const { url, logs } = await serveHere();
  const [bystander, gathering, playing] = [await openClass(url), await openClass(url), await openClass(url)];
  const pupils: InClass[] = [];
  for (const { pass } of [bystander, gathering, playing])
    for (const name of ["Ada", "Bo", "Cy", "Dee"]) pupils.push(await joinClass(url, pass.code, name));
  for (const { line } of [bystander, playing]) granted(await line.callClass({ type: "class-start" }));
  const before = structuredClone(bystander.lesson);
  const { code } = playing.pass;
  const { edition, settings } = OPEN;
  const fields: Record<keyof ClassCalls, object> = {
    "class-open": { edition, settings, tableSize: 4, teacherName: "Teacher", pupilNames: ["Otter"] },
    "class-peek": { code },
    "class-join": { code, name: "Eli", secret: "s".repeat(32) },
    "class-enter": { code, token: "t".repeat(32) },
    "class-deal": {},
    "class-seat": { pupil: 2, table: 2 },
    "class-start": {},
    "class-remove": { pupil: 4 },
    "class-rename": { pupil: 3, name: "Cyrus" },
    "class-mute": { pupil: 3, isMuted: true },
    "class-release": { pupils: [1, 2] },
    "class-set": { isPaused: false, isChatOff: false, isLocked: false },
    "class-announce": { text: "Hi" },
    "class-finish": { finish: "finish-after-round" },
    "class-history": { table: 1 },
    "class-new-token": {},
    "class-delete": {},
  };
  // The stray field lets a request that takes nothing through with its type whole.
  const requests = Object.entries(fields).map(([type, rest]) => ({ type, ...rest, stray: 0 }));
  const pupil = pupils.at(-2)!;
  const senders = fc.constantFrom(gathering, playing, playing, pupil);
  const cases = fc.sample(fc.tuple(fc.constantFrom(...requests), paths, odd, senders), {
    seed,
    numRuns: 900,
    unbiased: true,
  });
  // What ends a stage of the class goes last, so that the rest find it open.
  const stageOf = ([{ type }, , , sender]: (typeof cases)[number]) =>
    ["class-start", "class-finish", "class-delete"].indexOf(type === "class-start" && sender !== gathering ? "" : type);
  const answers = {} as Record<string, number>;
  const done = new Set<string>();
  for (const [request, path, by, sender] of cases.toSorted((a, b) => stageOf(a) - stageOf(b))) {
    const answer = errorOf(await sender.line.socket.timeout(60_000).emitWithAck("request", mangled(request, path, by)));
    answers[answer] = (answers[answer] ?? 0) + 1;
    if (answer === "ok") done.add(`${sender === pupil ? "pupil " : ""}${request.type}`);
  }
  noteCounts("Class requests", answers);
  expect([...done]).toEqual(expect.arrayContaining(Object.keys(fields).filter((type) => type !== "class-enter")));
  expect([...done].filter((what) => /^pupil (?!class-(open|peek|join)$)/.test(what))).toEqual([]);
  expect(answers).not.toHaveProperty("unavailable");
  expect(logs.join()).not.toMatch(/-failed|chore-refused/);
  expect((await enterClass(url, bystander.pass)).lesson).toEqual(before);
});

test("a class of 30, with two devices each, plays freely behind one address", async () => {
  const clock = stillClock();
  const { url } = await serveHere({ limits: {}, clock });
  const tables = await Promise.all(Array.from({ length: 10 }, () => startGame(url, { names: ["Ada", "Bo", "Cy"] })));
  await Promise.all(tables.flat().map(({ pass }) => enter(url, pass)));
  for (const { line } of tables.flat())
    expect(errorOf(await line.call({ type: "peek", code: "BBBBBB" }))).toBe("no-such-table");
  for (let move = 1; move <= 20; move++) {
    clock.time += 250;
    const act = async (guests: (typeof tables)[number]) => {
      const guest = guests.find(nextAct)!;
      granted(await guest.send(nextAct(guest)!));
      await until(() => guests.every((each) => movesOf(each).length === move));
    };
    await Promise.all(tables.map(act));
  }
});

test("requests past the rate are refused, and a flood is cut off", async () => {
  const clock = stillClock();
  const { url } = await serveHere({ limits: {}, clock });
  const line = await connect(url);
  const ask = async (count: number) => {
    const answers: string[] = [];
    while (answers.length < count) answers.push(errorOf(await line.call({ type: "touch" })));
    return answers;
  };
  expect((await ask(70)).indexOf("too-fast")).toBe(LIMITS.requestBurst);
  clock.time += 1000;
  expect((await ask(30)).indexOf("too-fast")).toBe(LIMITS.requestsPerSecond);
  const cut = new Promise((resolve) => line.socket.once("disconnect", resolve));
  for (let count = 0; count < 300; count++) line.socket.emit("noise" as never);
  expect(await cut).toBe("transport close");
});

test("a message past the size limit is not sent, or else ends the connection", async () => {
  const line = await connect((await serveHere()).url);
  const padded = (bytes: number) => ({ type: "touch", padding: "x".repeat(bytes) }) as const;
  expect(errorOf(await line.call(padded(LIMITS.messageBytes - 100)))).toBe("no-pass");
  expect(errorOf(await line.call(padded(LIMITS.messageBytes)))).toBe("malformed");
  await expect(line.socket.emitWithAck("request", padded(LIMITS.messageBytes))).rejects.toThrow("disconnected");
});

test("a client that stops reading is cut off", async () => {
  const { url } = await serveHere({ limits: { ...UNHURRIED, unsentBytes: 50_000 } });
  const [ada, bo] = await gather(url);
  const deaf = await connect(url);
  bo.close();
  granted(await deaf.call({ type: "enter", ...bo.pass, after: 0 }));
  for (let count = 0; count < 100; count++)
    granted(await ada.send({ type: "chat", text: randomBytes(150).toString("hex") }));
  const wire = Reflect.get(deaf.socket.io.engine.transport, "ws");
  wire.pause();
  onTestFinished(() => wire.terminate());
  // Some megabytes fit in the system's own buffers first.
  for (let count = 0; count < 1000 && ada.room.members[1].presence === "here"; count++) {
    void deaf.call({ type: "sync", after: 0 });
    await ada.send({ type: "touch" });
  }
  expect(ada.room.members[1].presence).toBe("away");
});

test.each(["connections", "connectionsPerAddress"])(
  "past the limit of %s a client is told, and let in later",
  async (limit) => {
    const { url } = await serveHere({ limits: { [limit]: 2 } });
    const [first, , third] = [await connect(url), await connect(url), await connect(url)];
    expect(errorOf(await third.call(OPEN))).toBe("too-many");
    first.close();
    await until(() => third.socket.connected);
  },
);

test("however many come past the limit at once, each is told why", async () => {
  const { url } = await serveHere({ limits: { connectionsPerAddress: 2 } });
  const answers = await Promise.all(Array.from({ length: 60 }, () => knock(url)));
  expect(answers.map(String).toSorted()).toEqual([...Array(2).fill("connected"), ...Array(58).fill("too-many")]);
});

test("a player who comes back to a full server is told so, and gets in when there is room", async () => {
  const first = await serveHere();
  const guests = await startGame(first.url);
  await first.close();
  await serveHere({ port: first.port, file: first.file, limits: { connections: 1 } });
  await expect.poll(() => guests.map(({ status }) => status).toSorted()).toEqual(["full", "online"]);
  const [outside, inside] = guests.toSorted((a, b) => a.status.localeCompare(b.status));
  expect(errorOf(await outside.send({ type: "touch" }))).toBe("too-many");
  inside.close();
  await until(() => outside.isOnline);
});

test("tables are limited in all, and for an address by the hour", async () => {
  const clock = new SkippingClock();
  const line = await connect((await serveHere({ clock, limits: { tables: 3, tablesPerAddressPerHour: 2 } })).url);
  const open = async () => errorOf(await line.call(OPEN));
  expect([await open(), await open(), await open()]).toEqual(["ok", "ok", "too-many"]);
  clock.skip(3_600_000);
  expect([await open(), await open()]).toEqual(["ok", "too-many"]);
});

test("classes are limited in all, and share an address’s tables for the hour", async () => {
  const clock = new SkippingClock();
  const { url } = await serveHere({ clock, limits: { classes: 2, tablesPerAddressPerHour: 2 } });
  const { edition, settings } = OPEN;
  const plan = { edition, settings, tableSize: 4, teacherName: "Teacher", pupilNames: [] };
  const open = async () => errorOf(await (await connect(url)).callClass({ type: "class-open", ...plan }));
  granted(await (await connect(url)).call(OPEN));
  expect([await open(), await open()]).toEqual(["ok", "too-many"]);
  clock.skip(3_600_000);
  expect([await open(), await open()]).toEqual(["ok", "too-many"]);
});

test("codes cannot be guessed at speed, yet a good pass still lets its holder back", async () => {
  const { url } = await serveHere({ clock: stillClock(), limits: { ...UNHURRIED } });
  const [ada] = await gather(url);
  const line = await connect(url);
  for (let count = 0; count < LIMITS.wrongCodesPerAddressPerMinute; count++)
    expect(errorOf(await line.call({ type: "peek", code: "BBBBBB" }))).toBe("no-such-table");
  for (const code of ["BBBBBB", ada.pass.code]) {
    expect(errorOf(await line.call({ type: "peek", code }))).toBe("too-fast");
    expect(errorOf(await line.call({ type: "enter", code, token: "guess", after: 0 }))).toBe("too-fast");
  }
  expect((await enter(line, ada.pass)).you).toBe(ada.you);
});

test("a table’s members, their connections, their chat and its log are limited", async () => {
  const limits = { ...UNHURRIED, membersPerTable: 3, connectionsPerMember: 2, entriesPerTable: 20 };
  const { url } = await serveWithClock({ limits });
  const [ada] = await gather(url);
  const { code } = ada.pass;
  const [spectator, line] = [await joinTable(url, code, "Cy", "spectator"), await connect(url)];
  const join = { type: "join", code, name: "Dee", role: "spectator" } as const;
  expect(errorOf(await line.call(join))).toBe("table-full");
  spectator.close();
  await until(() => ada.room.members[2].presence === "away");
  expect(errorOf(await line.call(join))).toBe("ok");
  await enter(url, ada.pass);
  expect(errorOf(await line.call({ type: "enter", ...ada.pass, after: 0 }))).toBe("too-many");
  expect(errorOf(await ada.send({ type: "chat", text: "x".repeat(301) }))).toBe("malformed");
  for (let count = 0; count < 20; count++) await ada.send({ type: "chat", text: "x".repeat(300) });
  expect(errorOf(await ada.send({ type: "chat", text: "Hi" }))).toBe("too-many");
  expect(granted(await ada.send({ type: "sync", after: 0 })).seq).toBe(20);
});

test("a table whose log is full can be finished and downloaded, but takes no chat and no new game", async () => {
  const { url } = await serveHere({ limits: { ...UNHURRIED, entriesPerTable: 10 } });
  const guests = await startGame(url, { set: { roundLimit: 5 } });
  await playOn(guests, () => movesOf(guests[0]).length >= 10);
  const refused = await guests[0].send({ type: "chat", text: "Hi" });
  expect(refused).toEqual({ ok: false, error: "too-many", limit: "log" });
  expect(describeFault(refused as Fault, "en", 20)).toContain("need a new table");
  await playOn(guests);
  const { record } = granted(await guests[1].match!.record());
  expect([verify(record).ok, guests[1].match!.wasCutShort]).toEqual([true, false]);
  expect(await guests[0].send({ type: "rematch" })).toEqual(refused);
});

test("a game that uses up the spare entries too is ended as it stands, and can be downloaded", async () => {
  const { url, logs } = await serveHere({ limits: { ...UNHURRIED, entriesPerTable: 10, spareEntries: 20 } });
  const guests = await startGame(url, { bots: ["steady"] });
  await playOn(guests);
  expect(granted(await guests[0].send({ type: "sync", after: 0 })).seq).toBe(31);
  const { match } = await enter(url, guests[1].pass);
  expect([verify(granted(await match!.record()).record).ok, match!.wasCutShort]).toEqual([true, true]);
  expect(logs.join()).not.toContain('"error"');
});

test("only this server’s pages, and only this protocol, may connect", async () => {
  const policy = () => ({ publicUrl: "https://games.example/freehold/", proxies: 0 });
  const { url, logs } = await serveHere({ policy });
  for (const origin of [new URL(url).origin, "https://games.example"])
    expect(await knock(url, { origin })).toBe("connected");
  for (const origin of ["https://other.example", "http://games.example", "http://127.0.0.1:1", "null"])
    expect(await knock(url, { origin })).toBe("websocket error");
  expect(logs.filter((line) => line.includes("origin-refused"))).toHaveLength(1);
  for (const protocol of [PROTOCOL_VERSION + 1, null]) expect(await knock(url, {}, protocol)).toBe("version");
});

test("the command serves, logs JSON, stops gracefully and carries on where it stopped", async () => {
  const first = await serveBuilt();
  expect((await fetch(first.url)).headers.get("content-security-policy")).toContain("default-src 'none'");
  const guests = await startGame(first.url);
  granted(await guests[0].send(nextAct(guests[0])!));
  // A request that is never finished must not hold it up.
  httpRequest(first.url, { method: "POST" })
    .on("error", () => {})
    .write("x");
  expect(await first.stop()).toBe(0);
  const events = first
    .output()
    .match(/^\{.*/gm)!
    .map((line) => JSON.parse(line).event);
  expect(events).toEqual(["table-opened", "stopping"]);
  for (const guest of guests) guest.close();
  const back = await enter((await serveBuilt({ home: first.home })).url, guests[0].pass);
  expect([movesOf(back), back.room.members[1].presence]).toEqual([movesOf(guests[0]), "away"]);
});
