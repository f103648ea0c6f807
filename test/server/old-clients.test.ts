import { once } from "node:events";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { withSecretSolutions } from "../../src/edition/model/quiz.ts";
import { expectFirstReleaseEdition } from "../release/frozen.ts";
import { togetherRules } from "../release/together.ts";
import { enter, gather, granted, movesOf, playOn, startGame, stateOf, until } from "../support/guests.ts";
import { quizTown } from "../support/quiz.ts";
import { serveHere } from "../support/server.ts";

const together = togetherRules();
const { edition } = together;
const ordinary = { edition, settings: { ...edition.settings, turnTimer: null, roundLimit: 2 } };
const OUTDATED = { ok: false, error: "version" };

/** Connects as release 0.1.0 does, with no revision. */
async function oldClient(url: string) {
  const socket = io(url, { transports: ["websocket"], auth: { protocol: 1 }, forceNew: true });
  onTestFinished(() => void socket.close());
  const heard: string[] = [];
  socket.onAny((...message) => heard.push(JSON.stringify(message)));
  await once(socket as never, "connect");
  return { socket, heard, call: (request: object) => socket.emitWithAck("request", request) };
}

async function seated(url: string, code: string, role = "player") {
  const old = await oldClient(url);
  const { token } = granted(await old.call({ type: "join", code, name: "Old", role }));
  return { ...old, pass: { code, token }, entered: granted(await old.call({ type: "enter", code, token, after: 0 })) };
}

describe("a client of the first release", () => {
  test("follows an ordinary game, and is sent the edition in a form that it accepts", async () => {
    const { url } = await serveHere();
    const [host] = await gather(url, { rules: ordinary, names: ["Ada"], bots: ["steady"] });
    const old = await seated(url, host.pass.code, "spectator");
    expect(host.edition).toEqual(withSecretSolutions(edition));
    expectFirstReleaseEdition(old.entered.edition);
    expect(old.entered.edition.presets.map(({ id }) => id)).toEqual(["original"]);

    granted(await host.send({ type: "start" }));
    await playOn([host]);
    await until(() => old.heard.some((message) => message.includes('"type":"ended"')));
    expectFirstReleaseEdition((await old.call({ type: "record" })).record.edition);
  });

  test("gets only errors that it knows at a locked or paused table, and plays on afterwards", async () => {
    const { url } = await serveHere();
    const [host] = await gather(url, { rules: ordinary, names: ["Ada"] });
    const { code } = host.pass;
    const old = await seated(url, code);
    granted(await host.send({ type: "start" }));
    await playOn([host], () => stateOf(host).decision?.seat === 1);
    granted(await host.send({ type: "set-table", isLocked: true, isChatOff: true }));
    granted(await host.send({ type: "pause" }));
    const roll = { type: "act", move: movesOf(host).length, action: { type: "roll" } };
    for (const request of [roll, { type: "chat", text: "Hi" }]) expect((await old.call(request)).error).toBe("not-now");
    expect((await old.call({ type: "join", code, name: "Late", role: "player" })).error).toBe("table-full");
    expect(await old.call({ type: "enter", ...old.pass, after: 0 })).toMatchObject({ ok: true, timeLeft: null });

    // It has no way to resume, so a table that becomes its own does so unasked.
    granted(await host.send({ type: "make-host", member: old.entered.you }));
    await until(() => !host.isPaused);
    granted(await old.call(roll));
  });

  test("is not seated in a game that has begun, which it would not notice", async () => {
    const { url } = await serveHere();
    const [host] = await startGame(url, { rules: ordinary, names: ["Ada"], bots: ["casual"] });
    const { entered } = await seated(url, host.pass.code, "spectator");
    expect(await host.send({ type: "give-seat", member: entered.you, seat: 1 })).toMatchObject({ error: "not-now" });
  });

  test.each([{ goal: "together" }, { moveChoice: true }, { gifts: 1 }, { debt: "forgive" }] as const)(
    "is told to update by a table with %o, and takes no place there",
    async (set) => {
      const { url } = await serveHere();
      const [host] = await gather(url, { rules: ordinary, set, names: ["Ada"] });
      const { code, token } = host.pass;
      const { call } = await oldClient(url);
      for (const request of [
        { type: "peek", code },
        { type: "join", code, name: "Old", role: "player" },
        { type: "join", code, name: "Old", role: "spectator" },
        { type: "enter", code, token, after: 0 },
        { type: "open", name: "Old", edition, settings: host.room.settings },
      ])
        expect(await call(request), request.type).toEqual(OUTDATED);
      expect(granted(await host.send({ type: "sync", after: 0 })).room.members).toHaveLength(1);
    },
  );

  test.each([{ hasSquare: true }, { set: { quiz: "purchase" } }])("takes no place at a quiz with %o", async (how) => {
    const { url } = await serveHere();
    const [host] = await gather(url, { rules: quizTown(how), names: ["Ada"] });
    const { call } = await oldClient(url);
    expect(await call({ type: "join", code: host.pass.code, name: "Old", role: "player" })).toEqual(OUTDATED);
  });

  test("is told when the host changes the rules, hears nothing of them, and keeps its seat for after the update", async () => {
    const { url } = await serveHere();
    const [host] = await gather(url, { rules: ordinary, names: ["Ada"] });
    const old = await seated(url, host.pass.code);
    // What the release does on hearing that it is behind.
    const after = old.entered.seq;
    old.socket.on("head", async () => {
      if ((await old.call({ type: "sync", after })).error === "no-pass")
        old.socket.emit("request", { type: "enter", ...old.pass, after }, () => {});
    });
    const refusal = once(old.socket as never, "connect_error");
    granted(await host.send({ type: "configure", settings: together.settings, graceSeconds: 600 }));

    expect((await refusal)[0].message).toBe("version");
    expect(old.heard.join()).not.toContain("forgive");
    await until(() => host.room.members[1].presence === "away");
    expect((await enter(url, old.pass)).me).toMatchObject({ name: "Old", role: "player", presence: "here" });
  });
});
