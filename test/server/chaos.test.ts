import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Chance } from "../../src/engine/chance.ts";
import { verify } from "../../src/match/record.ts";
import { openStore } from "../../src/server/store/store.ts";
import { enter, type Guest, gather, granted, movesOf, nextAct, startGame, until } from "../support/guests.ts";
import { serveBuilt } from "../support/server.ts";
import { freePort, startPostgres, startRedis } from "../support/services.ts";
import { describeWithServices, storedRoom } from "./support.ts";

const TABLES = 4;

describeWithServices("two processes on PostgreSQL and Redis", () => {
  test("through kills and restarts, every game finishes and no acknowledged action is lost or doubled", async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    for (const service of [postgres, redis]) onTestFinished(() => service.remove());
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    const launch = async (port?: number) => serveBuilt({ env, port: port ?? (await freePort()) });
    const servers = await Promise.all([launch(), launch()]);
    const everStarted = [...servers];
    const urls = servers.map(({ url }) => url);

    // A broadcast itself crosses between the processes only through Redis.
    const [near, far] = await gather(urls);
    const expectRelay = async (text: string) => {
      const hasCrossed = () =>
        far.line.heard.some((message) => message.startsWith('2["update"') && message.includes(text));
      await expect
        .poll(
          async () => {
            if (!hasCrossed()) await near.send({ type: "chat", text });
            return hasCrossed();
          },
          { interval: 600 },
        )
        .toBe(true);
    };
    await expectRelay("before");

    const party = {
      bots: ["steady" as const, "casual" as const],
      set: { roundLimit: 25, turnTimer: 5, startingCash: [200_000] },
    };
    const tables = await Promise.all(Array.from({ length: TABLES }, () => startGame(urls, party)));
    const acknowledged = tables.map((): { move: number; seat: number; action: unknown }[] => []);
    const errors = new Set<string>();
    // Play is let out a few rounds at a time, so that no game is over before the last disaster.
    let lastRound = 0;
    let isStopped = false;
    onTestFinished(() => void (isStopped = true));
    const play = async (guest: Guest, table: number, seat: number) => {
      for (; guest.room.phase !== "over" && guest.status !== "gone"; await sleep(60)) {
        if (isStopped) return;
        const request = nextAct(guest);
        if (guest.match?.hold === "deserted") guest.match.touch();
        if (!request || guest.match!.view.state.round > lastRound) continue;
        // Each is clicked twice.
        for (const reply of await Promise.all([guest.send(request), guest.send(request)])) {
          if (reply.ok) acknowledged[table].push({ move: request.move, seat, action: request.action });
          else errors.add(reply.error);
        }
      }
    };
    const playing = Promise.all(
      tables.flatMap((guests, table) => guests.map((guest, seat) => play(guest, table, seat))),
    );

    const kill = (which: number) => async () => {
      await servers[which].stop("SIGKILL");
      everStarted.push((servers[which] = await launch(servers[which].port)));
    };
    const loseRedis = async () => {
      await redis.crash();
      await sleep(1500);
      await redis.start();
    };
    const losePostgres = async () => {
      await postgres.crash();
      // `near` may already know, if it was catching up on the last restart when the database went.
      await until(
        async () => ((await near.send({ type: "chat", text: "Hi" })) as { error?: string }).error === "unavailable",
      );
      for (const url of urls) await until(async () => (await fetch(`${url}healthz`)).status === 503);
      await postgres.start();
    };
    const chance = Chance.fromSeed("chaos");
    for (const disaster of [kill(0), loseRedis, kill(1), losePostgres, kill(0), kill(1)]) {
      await expect.poll(() => [near, ...tables.flat()].map(({ status }) => status).join()).toMatch(/^(?:online,?)+$/);
      const before = acknowledged.flat().length;
      lastRound = Math.max(...tables.map(([guest]) => guest.match!.view.state.round)) + 2;
      await until(() => acknowledged.flat().length > before);
      await sleep(chance.below(200));
      await disaster();
    }
    expect(tables.map(([{ room }]) => room.phase)).toContain("playing");
    lastRound = Infinity;
    await playing;
    await expectRelay("after");

    const store = await openStore({ url: postgres.url });
    onTestFinished(() => store.close());
    for (const [table, guests] of tables.entries()) {
      const { code } = guests[0].pass;
      const { record } = granted(await (await enter(urls[table % 2], guests[0].pass)).send({ type: "record" }));
      expect([verify(record).ok, record.snapshot.state.result?.ending]).toEqual([true, expect.any(String)]);
      for (const guest of guests) expect(movesOf(guest)).toEqual(record.moves);
      const acts = acknowledged[table];
      expect(acts.length).toBeGreaterThan(20);
      expect(new Set(acts.map(({ move }) => move)).size).toBe(acts.length);
      for (const { move, seat, action } of acts) expect(record.moves[move]).toMatchObject({ seat, action });
      const log = await store.entries(code, 0, 1e6);
      expect(log.map(({ seq }) => seq)).toEqual(log.map((_, index) => index + 1));
      expect((await storedRoom(store, code)).game?.moveCount).toBe(record.moves.length);
    }
    expect(["stale", "offline", "undelivered", "unavailable", "too-fast", "refused"]).toEqual(
      expect.arrayContaining([...errors]),
    );
    const output = everStarted.map((server) => server.output()).join();
    expect(output).not.toMatch(/-failed|chore-refused|\n\s+at /);
    for (const event of ["redis-away", "redis-back", "database-away", "database-back"]) expect(output).toContain(event);
    for (const { pass } of tables.flat()) expect(output).not.toContain(pass.token);
    expect(await Promise.all(servers.map(({ stop }) => stop()))).toEqual([0, 0]);
  });
});
