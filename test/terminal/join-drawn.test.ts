import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { expect, onTestFinished, test } from "vitest";
import { linkTo } from "../../src/protocol/messages.ts";
import { scratch } from "../cli/command.ts";
import { gather, granted, movesOf, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { joinInTerminal } from "../support/terminal-player.ts";
import { inTmux } from "../support/tmux.ts";

const rules = RULE_SETS["save-the-planet"];
const SMALL = { columns: 80, rows: 24 };

async function mockServer() {
  const http = createServer().listen(0, "127.0.0.1");
  const io = new Server(http);
  onTestFinished(() => io.close());
  await once(http, "listening");
  return { io, link: linkTo(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, "BCDFGH") };
}

/** Lets anyone in to a copy of a real game, and then sends what it is told to. */
async function mockTable() {
  const [ada] = await startGame((await serveHere()).url, { rules });
  const entered = granted(await ada.line.call({ type: "enter", ...ada.pass, after: 0 }));
  const { io, link } = await mockServer();
  const others = { ok: true, code: "BCDFGH", token: "t", name: rules.edition.name, players: [] };
  io.on("connection", (socket) =>
    socket.on("request", ({ type }, reply) => reply(type === "enter" ? entered : others)),
  );
  let { seq } = entered;
  const send = (entry: unknown) => io.emit("update", { seq: ++seq, entry, timeLeft: null, deserted: false });
  return { link, send };
}

test("a server with another protocol is named as that", async () => {
  const { io, link } = await mockServer();
  io.use((_, next) => next(new Error("version")));
  const terminal = joinInTerminal(link);
  expect(await terminal.status).toBe(1);
  expect(terminal.output()).toContain("another version of Freehold");
});

test("escape codes from a server are shown as text", async () => {
  const { link, send } = await mockTable();
  const terminal = joinInTerminal(link, ["--name", "Ada"]);
  await terminal.sees("What will you do?");
  send({ kind: "chat", name: "B\x1b[2Jo", text: "a\r\n> \x07b" });
  await terminal.sees("B\ufffd[2Jo says: a\ufffd\ufffd> \ufffdb");
});

describeWith("tmux", "a drawn online table", () => {
  test("shows the lobby, chat, deeds while waiting, the countdown and who is away", async () => {
    const { url } = await serveHere();
    const [ada] = await gather(url, { rules, names: ["Ada"], set: { turnTimer: 600 } });
    const link = linkTo(url, ada.pass.code);
    const bo = inTmux(["join", link, "--name", "Bo"], scratch(), SMALL);
    await bo.waitFor(/At the table: Ada \(host\), Bo \(you\)[^]*Waiting for Ada to start/);
    expect(bo.text()).toContain(link);
    bo.press("/");
    await bo.waitFor("Your message");
    bo.type("? 1/2");
    await until(() => ada.chat[0]?.text === "? 1/2");

    granted(await ada.send({ type: "start" }));
    await bo.waitFor("Waiting for Ada.");
    bo.press("1", "Enter", "Tab");
    await bo.waitFor("other squares");
    await playOn([ada], () => stateOf(ada).decision?.seat === 1);
    await bo.waitFor(/What will you do\? +\d{3} s/);
    expect(movesOf(ada).filter(({ seat }) => seat === 1)).toEqual([]);
    ada.close();
    await bo.waitFor("Ada away");
  });

  test.each([
    ["an update that is not one", null],
    ["a move by nobody", { kind: "moves", moves: [{ action: {}, events: [{ type: "moved", seat: 9, to: 99 }] }] }],
  ])("gives the terminal back after %s", async (_, entry) => {
    const { link, send } = await mockTable();
    const terminal = inTmux(["join", link, "--name", "Ada"], scratch(), SMALL);
    await terminal.waitFor("What will you do?");
    send(entry);
    await terminal.waitFor(/The server sent something[^]*\[exit 1\]/);
    expect(terminal.state("#{alternate_on} #{cursor_flag}")).toBe("0 1");
  });
});
