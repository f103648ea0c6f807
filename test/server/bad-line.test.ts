import { describe, expect, test } from "vitest";
import { realClock } from "../../src/match/clock.ts";
import { verify } from "../../src/match/record.ts";
import { linkTo } from "../../src/protocol/messages.ts";
import { scratch } from "../cli/command.ts";
import {
  connect,
  enter,
  gather,
  granted,
  movesOf,
  nextAct,
  playOn,
  startGame,
  stateOf,
  until,
} from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { badLineTo } from "../support/proxy.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere, UNHURRIED } from "../support/server.ts";
import { seatTerminal } from "../support/terminal-player.ts";
import { inTmux } from "../support/tmux.ts";
import { serveWithClock } from "./support.ts";

const LONG = { roundLimit: 100, startingCash: [1_000_000] };
const mostMovesIn = (messages: string[]) => Math.max(...messages.map((text) => text.split('"action":').length - 1));

describe("a long game", () => {
  test("is entered, caught up on and downloaded without any long reply", async () => {
    const { url, port } = await serveHere({ limits: { ...UNHURRIED, entriesPerPage: 20 } });
    const [ada, bo] = await startGame(url, { set: LONG });
    const line = await badLineTo(port);
    const absent = await enter(line.url, bo.pass);
    line.drops = "replies";
    granted(await ada.send({ type: "chat", text: "Early" }));
    await playOn([ada, bo]);
    line.cut();
    await until(() => absent.room.phase === "over");
    const whole = granted(await ada.send({ type: "record" })).record;
    for (const guest of [absent, await enter(line.url, bo.pass)]) {
      expect([movesOf(guest), guest.chat]).toEqual([
        whole.moves,
        [expect.objectContaining({ name: "Ada", text: "Early" })],
      ]);
      expect(granted(await guest.match!.record()).record).toEqual(whole);
      expect(mostMovesIn(guest.line.heard)).toBe(20);
    }
    expect(verify(whole).ok).toBe(true);
  });

  test("reaches a client that does not ask for pages whole, and compressed", async () => {
    const { url, port } = await serveHere({ limits: { ...UNHURRIED, entriesPerPage: 20 } });
    const guests = await startGame(url, { set: LONG });
    await playOn(guests);
    const line = await badLineTo(port);
    const reply = granted(await (await connect(line.url)).call({ type: "enter", ...guests[0].pass, after: 0 }));
    expect(reply.moves).toEqual(movesOf(guests[0]));
    expect(line.bytesReceived).toBeLessThan(JSON.stringify(reply).length / 3);
  });

  test("is fetched to its end though the pages use up the rate", async () => {
    const first = await serveHere();
    const guests = await startGame(first.url, { set: { roundLimit: 3 } });
    await playOn(guests);
    await first.close();
    const { url } = await serveHere({ file: first.file, limits: { requestBurst: 11, entriesPerPage: 2 } });
    const late = await enter(url, guests[0].pass);
    expect(late.line.heard.join()).toContain("too-fast");
    expect(movesOf(late)).toEqual(movesOf(guests[0]));
  });

  test("starts again if the line is replaced between two pages", async () => {
    const { url } = await serveHere({ limits: { ...UNHURRIED, entriesPerPage: 1 } });
    const [ada] = await startGame(url);
    for (const text of ["One", "Two", "Three"]) granted(await ada.send({ type: "chat", text }));
    const line = await connect(url);
    const call = line.call.bind(line);
    line.call = async (request) => {
      if (request.type !== "page") return call(request);
      line.call = call;
      line.socket.io.engine.close();
      await new Promise<void>((resolve) => line.socket.once("connect", resolve));
      return call(request);
    };
    expect((await enter(line, ada.pass)).chat).toHaveLength(3);
    expect(line.heard.join()).toContain("no-pass");
  });

  test("gives no page from before the game in hand", async () => {
    const [ada] = await startGame((await serveHere()).url);
    expect(await ada.send({ type: "page", after: 0, last: 99 })).toEqual({ ok: false, error: "stale" });
  });
});

describe("a request without a reply", () => {
  async function onBadLine() {
    const { url, port } = await serveHere();
    const [ada, bo] = await gather(url);
    const line = await badLineTo(port);
    return { line, bo, far: await enter(line.url, ada.pass) };
  }

  test("is waited for openly, and a silent connection is replaced", async () => {
    const { line, bo, far } = await onBadLine();
    granted(await far.send({ type: "start" }));
    const waits: boolean[] = [];
    far.subscribe(() => waits.at(-1) !== far.isWaiting && waits.push(far.isWaiting));
    const { engine } = far.line.socket.io;
    line.drops = "replies";
    const acting = far.match!.act({ type: "roll" });
    await until(() => far.status === "offline");
    line.drops = undefined;
    expect(await acting).toBeUndefined();
    expect([waits, movesOf(far), far.line.socket.io.engine === engine]).toEqual([[true, false], movesOf(bo), false]);
  });

  test.each([
    { type: "chat", text: "Hi" },
    { type: "add-bot", level: "casual" },
    { type: "remove", member: 2 },
    { type: "start" },
    { type: "leave" },
  ] as const)("is reported as done only if it was: $type", async (request) => {
    const { line, bo, far } = await onBadLine();
    line.drops = "requests";
    const lost = far.send(request);
    line.cut();
    expect(await lost).toEqual({ ok: false, error: "undelivered" });

    line.drops = "replies";
    const before = bo.line.heard.length;
    const unheard = far.send(request);
    await until(() => bo.line.heard.slice(before).join().includes('"request":{"member":1'));
    line.cut();
    expect(await unheard).toEqual({ ok: true });
  });

  test("takes one seat, and gives its pass", async () => {
    const { line, bo } = await onBadLine();
    const connection = await connect(line.url);
    line.drops = "replies";
    const joining = connection.join({ code: bo.pass.code, name: "Cy", role: "player" });
    await until(() => bo.room.members.length === 3);
    line.cut();
    const cy = await enter(connection, granted(await joining));
    expect([cy.me?.name, cy.room.members.length]).toEqual(["Cy", 3]);
    const dee = granted(await connection.join({ code: bo.pass.code, name: "Dee", role: "player" }));
    expect((await enter(line.url, dee)).me?.name).toBe("Dee");
  });

  test("is a move made, if the database stored it and then failed", async () => {
    const { url, store, pass } = await serveWithClock();
    const [ada] = await startGame(url);
    const append = store.append.bind(store);
    store.append = async (commit) => {
      store.append = append;
      await append(commit);
      throw new Error("The connection ended before the commit was confirmed");
    };
    expect(await ada.match!.act(nextAct(ada)!.action)).toBeUndefined();
    await pass(1);
    expect(movesOf(ada)).toHaveLength(1);
  });

  test("is waited for in a terminal, which then says nothing untrue, and can be stopped meanwhile", async () => {
    const { url, port } = await serveHere();
    const [ada] = await gather(url, { rules: RULE_SETS["save-the-planet"], names: ["Ada"] });
    const line = await badLineTo(port);
    const bo = await seatTerminal(linkTo(line.url, ada.pass.code), "Bo");
    granted(await ada.send({ type: "start" }));
    await playOn([ada], () => stateOf(ada).decision?.seat === 1);
    await bo.sees(/Bo, you have .*What will you do\?[^]*?\n> /);
    line.drops = "replies";
    bo.type("1");
    await bo.sees("Waiting for the server to answer");
    line.cut();
    await bo.sees("Connected again.");
    // The dice decide whether Bo is asked something or play passes on.
    await bo.sees(/Die 1 is [^]*?(\n> |Ada to play)/);
    line.drops = "replies";
    bo.type("say hello");
    await bo.sees("Waiting for the server to answer");
    expect(await bo.stop("SIGINT")).toBe(0);
    expect(bo.output()).toContain("Your place is kept. Run");
    expect(bo.output()).not.toContain("nothing was done");
  });
});

describeWith("tmux", "a drawn terminal on a bad line", () => {
  test("says that it is waiting, then that nothing was done, and drops the keys pressed meanwhile", async () => {
    const { url, port } = await serveHere();
    const [ada] = await gather(url, { rules: RULE_SETS["save-the-planet"], names: ["Ada"] });
    const line = await badLineTo(port);
    const bo = inTmux(["join", linkTo(line.url, ada.pass.code), "--name", "Bo"], scratch(), { columns: 80, rows: 24 });
    await bo.waitFor("Waiting for Ada to start");
    granted(await ada.send({ type: "start" }));
    await playOn([ada], () => stateOf(ada).decision?.seat === 1);
    await bo.waitFor("What will you do?");
    line.drops = "requests";
    bo.type("1");
    await bo.waitFor("Waiting for the server to answer");
    bo.type("1");
    line.cut();
    await bo.waitFor(/nothing was done[^]*What will you do\?/);
    // A key that follows the dropped ones within 200 ms is dropped with them, and the line can be back sooner.
    await expect.poll(() => (bo.press("/"), bo.text()), { interval: 300 }).toContain("Your message");
    expect(movesOf(ada).filter(({ seat }) => seat === 1)).toEqual([]);
  });
});

test("a client that is behind catches up, though it keeps asking faster than the server allows", async () => {
  let now = Date.now();
  const { url } = await serveHere({ clock: { ...realClock, now: () => now }, limits: { requestsPerSecond: 20 } });
  const [ada] = await startGame(url, { set: LONG });
  const behind = await enter(url, ada.pass);
  const outdated = nextAct(behind)!;
  behind.line.socket.off("update").off("head");
  granted(await ada.send(outdated));
  while ((await behind.line.call({ type: "touch" })).ok);
  await until(async () => {
    // Time for one request more. A catch-up costs four.
    now += 50;
    await behind.send(outdated);
    return movesOf(behind).length > 0;
  });
  expect(movesOf(behind)).toEqual(movesOf(ada));
});
