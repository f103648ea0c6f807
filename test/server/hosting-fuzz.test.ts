import fc from "fast-check";
import { expect, test } from "vitest";
import { verify } from "../../src/match/record.ts";
import type { Request } from "../../src/protocol/messages.ts";
import { EFFORT, FUZZ_SEED, noteCounts } from "../support/effort.ts";
import { connect, enter, type Guest, granted, joinTable, nextAct, startGame } from "../support/guests.ts";
import { serveWithClock, storedRoom } from "./support.ts";

const BATCHES = Array.from({ length: EFFORT }, (_, batch) => FUZZ_SEED * 100_000 + batch);
const ON_MEMBER = ["remove", "give-seat", "make-host", "mute", "rename", "seat-key"] as const;
const ON_TABLE = ["pause", "resume", "set-table", "delete-chat", "finish-now", "rematch", "start", "add-bot"] as const;
const OWN = ["take-seat", "hand-over", "leave", "chat"] as const;
const TYPES = [...ON_MEMBER, ...ON_TABLE, ...OWN];

// Mangled requests seldom get past the check of shape. These are all well formed, and come in any order from anyone.
test.each(BATCHES)("no order of requests takes a table from its opener or breaks it (seed %i)", async (seed) => {
  const { url, store, pass, logs } = await serveWithClock();
  let guests: Guest[] = await startGame(url, { names: ["Ada", "Bo", "Cy"], bots: ["steady"], graceSeconds: 10 });
  const { code } = guests[0].pass;
  let openersPass = guests[0].pass;
  const answers = {} as Record<string, number>;
  const kinds = fc.constantFrom(...TYPES, "give-seat", "take-seat", "act", "act", "join", "absence");
  const steps = fc.tuple(kinds, fc.nat(), fc.nat(), fc.nat(3), fc.boolean(), fc.boolean());

  for (const [at, [type, who, whom, seat, isOn, isAnyone]] of fc
    .sample(steps, { seed, numRuns: 300, unbiased: true })
    .entries()) {
    const before = await storedRoom(store, code);
    const isHosts = !isAnyone && !OWN.some((own) => own === type);
    const asker = (isHosts && guests.find(({ you }) => you === before.host)) || guests[who % guests.length];
    const member = before.members[whom % before.members.length].id;
    if (type === "act") {
      const due = guests.find(nextAct);
      await due?.send(nextAct(due)!);
    } else if (!before.isLocked && (type === "join" || guests.length < 3)) {
      guests.push(await joinTable(url, code, `Guest${at}`, isOn ? "player" : "spectator"));
    } else if (type === "absence" || !asker) {
      const opener = guests.find(({ you }) => you === 1);
      opener?.close();
      guests = opener ? guests.filter((guest) => guest !== opener) : [...guests, await enter(url, openersPass)];
      await pass(301);
    } else if (type !== "join" && !(type === "leave" && asker.you === 1)) {
      const fields = {
        member,
        seat,
        seq: whom % 50,
        isMuted: isOn,
        isLocked: seat === 0 && isOn,
        isChatOff: seat === 1,
      };
      const reply = await asker.send({ type, ...fields, name: `Name${seat}`, text: "Hi", level: "casual" } as Request);
      if (reply.ok) answers[type] = (answers[type] ?? 0) + 1;
      if (reply.ok && "key" in reply) {
        const line = await connect(url);
        const claimed = await line.claimSeat({ code, key: reply.key });
        if (claimed.ok) guests.push(await enter(line, claimed));
        if (claimed.ok && member === 1 && asker.you === 1 && asker.pass.token === openersPass.token)
          openersPass = claimed;
      }
    }
    await Promise.all(guests.map((guest) => guest.send({ type: "sync", after: 1e9 })));
    guests = guests.filter(({ status }) => status !== "gone");

    const { members, game, phase } = await storedRoom(store, code);
    const opener = members.find(({ id }) => id === 1);
    expect(opener?.tokenHash, type).toBeTruthy();
    expect(new Set(members.map(({ name }) => name)).size).toBe(members.length);
    if (phase === "playing") {
      const players = members.filter(({ role }) => role === "player");
      const seated = game!.members.map((id, place) => `${id} ${game!.seats[place].name}`);
      expect(seated.toSorted(), type).toEqual(players.map(({ id, name }) => `${id} ${name}`).toSorted());
    }
    if (phase === "over" && type === "finish-now" && guests[0]) {
      const { record } = granted(await guests[0].send({ type: "record" }));
      expect(verify(record)).toMatchObject({ ok: true });
    }
  }
  expect((await enter(url, openersPass)).you).toBe(1);
  noteCounts("Granted", answers);
  expect(Object.keys(answers).length).toBeGreaterThan(TYPES.length / 2);
  expect(logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});
