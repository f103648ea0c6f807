import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { seedHash } from "../../src/engine/chance.ts";
import { verify } from "../../src/match/record.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { Connection } from "../../src/protocol/connection.ts";
import { linkTo } from "../../src/protocol/messages.ts";
import { RemoteTable } from "../../src/protocol/remote-table.ts";
import { staticHandler } from "../../src/server/static.ts";
import { gather, granted, playOn, stateOf, until } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { serveHere } from "../support/server.ts";
import {
  button,
  choice,
  download,
  expectAccessible,
  gameIn,
  host,
  link,
  PHONE,
  PROJECTOR,
  serve,
  useBrowser,
} from "./browser.ts";
import { answerUntil, inBrowser, join, openTable, type Participant } from "./online-people.ts";

const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const stored = (page: Page) =>
  page.evaluate<string[]>("Object.keys(localStorage).filter((key) => key.includes('.pass.'))");
const asOnPlainHttp = () => void Object.defineProperty(navigator, "clipboard", { value: undefined });

describeWith("chromium", "playing online in a browser", () => {
  const visit = useBrowser();
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve(["--bot-pace", "0"]);
  });
  afterAll(() => void server?.child.kill());

  test("two browsers open, join, chat, reload, finish, download and rematch", async () => {
    const ada = await visit({ ...PROJECTOR, url: server.url, before: asOnPlainHttp });
    await link(ada, /^Play online/).click();
    const invitation = await openTable(ada, "Ada", "Matador");
    expect(invitation).toBe(`${server.url}#/join/${await ada.locator(".online-code b").textContent()}`);
    await button(ada, "Copy").click();
    await shows(ada, "The link is copied.");
    await button(ada, "The game needs 1 more player.").waitFor();

    const bo = await visit({ ...PHONE, colorScheme: "dark", url: invitation });
    await join(bo, "ADA");
    await shows(bo, "Someone at this table already has that name.");
    await expectAccessible(bo);
    await join(bo, " Bo  Søe ");
    // Anyone else who joins by `invitation` here, and is added to the list, plays in the same game.
    const participants: Participant[] = [inBrowser(ada), inBrowser(bo)];

    await button(ada, "Add a computer").click();
    await button(ada, "Options for RoboFox").press("Enter");
    await button(ada, "Remove RoboFox").press("Enter");
    await ada.locator("ul[aria-label=Players]:focus").waitFor();
    await button(ada, "Add a computer").click();
    await ada.getByText("House rules").click();
    await ada.getByLabel("Round limit").fill("3");
    await shows(bo, "Round limit");
    await ada.reload();
    await shows(ada, "1 changed");
    await expectAccessible(ada);
    await button(ada, "Start the game").click();
    await shows(bo, /^The dice are sealed with the hash [\da-f]{16}…$/);

    const remark = "<img src=x> {held} & **luck**";
    await ada.getByRole("textbox", { name: "Message" }).fill(remark);
    await ada.keyboard.press("Enter");
    await button(bo, /^Chat 1\s+unread message$/).waitFor();
    await expectAccessible(bo);
    await button(bo, /^Chat/).click();
    expect(await bo.getByRole("log", { name: "Messages" }).textContent()).toBe(`Host Ada ${remark}`);
    await bo.keyboard.press("Escape");
    await button(bo, "Chat").waitFor();
    await button(bo, "Table").click();
    const hash = await bo.locator(".online-seed dd").textContent();
    await expectAccessible(bo);
    await bo.keyboard.press("Escape");

    const others = Promise.all(participants.filter((_, index) => index !== 1).map((one) => one.playOut()));
    await answerUntil(bo, '.table:has-text("Round 2 of 3") [data-choice]');
    const question = () => Promise.all([".players", ".answers"].map((part) => bo.locator(part).ariaSnapshot()));
    const before = await question();
    await bo.reload();
    await bo.locator("[data-choice]").first().waitFor();
    expect(await question()).toEqual(before);
    expect(await bo.title()).toMatch(/^● Your turn · Table /);
    expect(await ada.title()).toMatch(/^Table /);
    expect(bo.url()).toBe(invitation.replace("join", "table"));
    await Promise.all([others, participants[1]!.playOut()]);

    const game = gameIn(await download(bo));
    expect(game.seats.map(({ name }) => name)).toEqual(expect.arrayContaining(["Ada", "Bo Søe", "RoboFox"]));
    expect(game.snapshot.state.result?.ending).toBe("round-limit");
    expect(verify(game).ok).toBe(true);
    expect(seedHash(game.seed)).toBe(hash);
    expect(await ada.locator(".online-seed dd").allTextContents()).toEqual([hash, game.seed]);
    await expectAccessible(bo);

    await button(ada, "Rematch").click();
    await button(ada, "Result of the last game").click();
    expect(gameIn(await download(ada))).toEqual(game);
    await button(ada, "Go to the lobby").click();
    await shows(ada, "Has not answered");
    await bo.reload();
    await button(bo, "Join the rematch").click();
    await shows(bo, "Waiting for Ada to start the game.");
    await button(ada, "Start the game").click();
    await shows(bo, "Round 1 of 3");
  });

  test("someone who does not join a rematch keeps the result and its download, and then watches", async () => {
    const { url } = await serveHere();
    const [ada] = await gather(url, { names: ["Ada"], bots: ["steady"], set: { roundLimit: 1 } });
    const bo = await visit({ ...PHONE, url: linkTo(url, ada.pass.code) });
    await join(bo, "Bo");
    await shows(bo, "Waiting for Ada to start the game.");
    granted(await ada.send({ type: "start" }));
    await Promise.all([playOn([ada]), inBrowser(bo).playOut()]);
    const { record } = granted(await ada.send({ type: "record" }));
    granted(await ada.send({ type: "rematch" }));
    granted(await ada.send({ type: "start" }));
    expect(ada.room.game?.seats.map(({ name }) => name)).toEqual(["Ada", "RoboFox"]);
    await shows(bo, "A rematch has begun.");
    expect(await bo.getByText("The dice are sealed").count()).toBe(0);
    expect(gameIn(await download(bo))).toEqual(record);
    await button(bo, "Watch the rematch").click();
    await button(bo, "Waiting for Ada").waitFor();
    await bo.reload();
    await button(bo, "Table").click();
    const [file] = await Promise.all([bo.waitForEvent("download"), button(bo, "Download the previous game").click()]);
    expect(gameIn(await file.path())).toEqual(record);
  });

  test("an open chat holds nobody's timer, and a watcher is told of stand-ins and of a pause", async () => {
    const { url } = await serveHere();
    const [ada, cy] = await gather(url, { names: ["Ada", "Cy"], set: { turnTimer: 600, declined: "nothing" } });
    const bo = await visit({ ...PHONE, url: linkTo(url, ada.pass.code) });
    const touches: string[] = [];
    bo.on("websocket", (line) =>
      line.on("framesent", ({ payload }) => payload.includes('"touch"') && touches.push(String(payload))),
    );
    await bo.clock.install();
    await bo.reload();
    await join(bo, "Bo");
    await shows(bo, "Waiting for Ada to start the game.");
    granted(await ada.send({ type: "start" }));
    granted(await ada.send({ type: "remove", member: cy.you }));
    await button(bo, "Chat").click();
    await playOn([ada], () => stateOf(ada).current === 2);
    await button(bo, "Your time is running: back to the game").waitFor();
    await bo.clock.runFor(10_000);
    await bo.keyboard.type("One moment\n");
    await until(() => ada.chat.length === 1);
    expect(touches).toEqual([]);

    await bo.close();
    ada.close();
    const di = await visit({ url: linkTo(url, ada.pass.code) });
    await join(di, "Di", "Watch");
    await shows(di, "Every player is away. The game is paused until one of them returns.");
    await di.locator(".log").getByText("A computer player decides for Cy.").first().waitFor();
  });

  test("tabs hold seats of their own, and people are covered, removed and let go", async () => {
    const ada = await visit({ url: `${server.url}#/online` });
    const invitation = await openTable(ada, "Ada", "Save The Planet");
    const tab = async (url: string) => {
      const page = await ada.context().newPage();
      await page.goto(url);
      return page;
    };
    const bo = await tab(`${server.url}#/online`);
    await bo.getByLabel("Table code").fill(` ${invitation.slice(-6).toLowerCase()} `);
    await expectAccessible(bo);
    await bo.keyboard.press("Enter");
    await button(bo, "Carry on as Ada").waitFor();
    await join(bo, "Bo Bo");
    await shows(bo, /^That name has a character/);
    await join(bo, "Bo");
    await button(ada, "Options for Bo").waitFor();
    // Someone who never answers, so that the game cannot run to its end.
    const line = new Connection(server.url);
    onTestFinished(() => line.close());
    await line.ready();
    const pass = await line.call({ type: "join", code: invitation.slice(-6), name: "Di", role: "player" });
    if (pass.ok) await RemoteTable.enter(line, pass);
    await button(ada, "Options for Di").waitFor();
    await ada.getByLabel("Time to choose").selectOption("No limit");
    await ada.getByLabel("A computer steps in").selectOption("5 seconds");
    await button(ada, "Start the game").click();
    await button(ada, "Table").click();

    await bo.close();
    await ada.getByRole("dialog").getByText("Away", { exact: true }).waitFor();
    await ada.getByRole("dialog").getByText("A computer is playing").waitFor();
    expect(await ada.textContent('[data-tag="Computer"] .player-name')).toBe("Bo");
    expect(await ada.textContent('[data-tag="You"] .player-name')).toBe("Ada");
    const again = await tab(server.url);
    await link(again, /^Go to the table.*as Bo/).click();
    await ada.getByRole("dialog").getByText("A computer is playing").waitFor({ state: "detached" });

    await button(ada, "Options for Bo").click();
    await button(ada, "Remove Bo").click();
    await shows(ada, /^A computer player takes over the seat of Bo/);
    await button(ada, "Remove Bo").click();
    await shows(again, "You are no longer at this table");
    await expect.poll(() => stored(ada)).toHaveLength(1);

    await again.goto(invitation);
    await button(again, "Carry on as Ada").waitFor();
    await join(again, "Cy", "Watch");
    await button(again, "Waiting for Ada").waitFor();
    await button(ada, "Give up my seat").click();
    await shows(ada, /^You give up your seat/);
    await button(ada, "Give up my seat").last().click();
    await again.locator(".player", { hasText: "Ada" }).getByText("Has left").waitFor({ state: "attached" });
    // She keeps her pass, and so can watch the game out.
    await button(ada, "Leave the table").waitFor();
    expect(await stored(ada)).toHaveLength(2);
  });

  test("a server that stops is missed, and its return brings back the same decision", async () => {
    let own = await serve();
    onTestFinished(() => void own.child.kill());
    const page = await visit({ url: `${own.url}#/online` });
    await openTable(page, "Ada", "Save The Planet");
    await page.getByLabel("Time to choose").selectOption("No limit");
    await button(page, "Start the game").click();
    await choice(page, "roll").waitFor();
    own.child.kill();
    await shows(page, /^No connection\./);
    expect(await choice(page, "roll").count()).toBe(0);
    own = await serve(["--port", new URL(own.url).port]);
    await choice(page, "roll").waitFor();
  });

  test("while the database is away, the page says so and waits", async () => {
    const page = await visit({ url: server.url });
    let isAway = false;
    await page.routeWebSocket(/socket\.io/, (line) => {
      const real = line.connectToServer();
      line.onMessage((frame) => {
        const request = /^42(\d+)/.exec(String(frame))?.[1];
        if (isAway && request) line.send(`43${request}[{"ok":false,"error":"unavailable"}]`);
        else real.send(frame);
      });
    });
    await page.reload();
    await link(page, /^Play online/).click();
    await openTable(page, "Ada", "Save The Planet");
    await button(page, "Start the game").click();
    await choice(page, "roll").waitFor();
    isAway = true;
    await choice(page, "roll").click();
    await shows(page, /^The server cannot reach its database\. Nothing is lost/);
    isAway = false;
    await choice(page, "roll").waitFor();
    expect(await page.getByText(/its database/).count()).toBe(0);
  });

  test("an uploaded edition is played by a guest who does not have it", async () => {
    const ada = await visit({ url: `${server.url}#/edition` });
    const folder = fileURLToPath(new URL("../../examples/moon-base/", import.meta.url));
    await ada
      .locator("input[type=file]")
      .first()
      .setInputFiles(readdirSync(folder).map((name) => folder + name));
    await button(ada, "Open in the Studio").click();
    await button(ada, "Play with others").click();
    await link(ada, "Play online").click();
    await join(ada, "Ada", "Open the table");
    const bo = await visit({ url: await ada.getByLabel("Link to the table").inputValue() });
    await join(bo, "Bo");
    await button(ada, "Options for Bo").waitFor();
    await button(ada, "Start the game").click();
    expect(await bo.locator(".table h1").textContent()).toBe("Moon Base");
  });

  test("an unknown code, and a host without a server, are each explained", async () => {
    await shows(await visit({ url: `${server.url}#/join/BBBBBB` }), /^No table has that code/);
    const { url } = await host(staticHandler(builtFile("web")));
    const page = await visit({ url: `${url}#/online` });
    await shows(page, "Online play needs a Freehold server");
    await shows(page, "freehold serve");
  });
});
