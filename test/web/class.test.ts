import { readFileSync } from "node:fs";
import Papa from "papaparse";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { MOST_PUPILS, SMALLEST_TABLE } from "../../src/protocol/class-messages.ts";
import { joinClass, openClass, sitDown } from "../support/classes.ts";
import { granted, movesOf, nextAct, playOn, until } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { serveBuilt, serveHere } from "../support/server.ts";
import { button, expectAccessible, launchChromium, link, PROJECTOR } from "./browser.ts";
import { answerUntil } from "./online-people.ts";

const PHONE = { viewport: { width: 390, height: 844 } };
const TRADE = '[data-busy=false] [data-choice="trade"]:not([aria-disabled=true])';
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function csv(page: Page, label: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return Papa.parse<string[]>(readFileSync(await file.path(), "utf8").trim()).data.slice(1);
}

async function expectAllInView(page: Page) {
  for (const viewport of [{ width: 1024, height: 768 }, PROJECTOR.viewport]) {
    await page.setViewportSize(viewport);
    await until(() => page.evaluate("document.documentElement.scrollHeight <= innerHeight"));
  }
}

describeWith("chromium", "a class in a browser", () => {
  test("a lesson of 30 runs through a latecomer, a removal, a killed server, new devices and the bell", async () => {
    const [browser, server] = await Promise.all([launchChromium(), serveBuilt()]);
    onTestFinished(() => browser.close());
    const faults: string[] = [];
    const visit = async (url: string, size = PHONE) => {
      const page = await browser.newPage({
        ...size,
        locale: "en-GB",
        reducedMotion: "reduce",
        serviceWorkers: "block",
      });
      page.on("pageerror", (error) => faults.push(String(error))).setDefaultTimeout(60_000);
      await page.goto(url);
      return page;
    };
    const arrive = async (name: string) => {
      const page = await visit(`${server.url}#/online`);
      await page.getByLabel("Table code").fill(code.toLowerCase());
      await page.keyboard.press("Enter");
      await shows(page, `Class ${code}`);
      await page.getByLabel("Your name").fill(name);
      await page.keyboard.press("Enter");
      return page;
    };

    // Five clicks, of which two are choices.
    const teacher = await visit(server.url, PROJECTOR);
    await link(teacher, /^Teach a class/).click();
    await teacher.getByRole("radio", { name: "Save The Planet together", exact: true }).check();
    await teacher.getByLabel("Ask quiz questions").check();
    await button(teacher, "Open the class").click();
    const code = await teacher.locator(".class-ticket b").innerText();
    const names = ["=1+1", ...Array.from({ length: 27 }, (_, index) => `Pupil ${index + 1}`)];
    const pupils = await Promise.all(names.map((name) => joinClass(server.url, code, name)));
    let ada = await arrive("Ada Lovelace");
    const rude = await arrive("Rude");
    await shows(teacher, "30 pupils");
    await button(teacher, "Start all tables").click();
    let guests = await Promise.all(pupils.map(sitDown));
    const cards = teacher.locator(".class-table");
    await until(async () => (await cards.count()) === 8);

    await expectAllInView(teacher);

    let late = await arrive("Late");
    await late.locator(".table").waitFor();
    await cards.getByText("Late", { exact: true }).waitFor();
    await button(teacher, "31 pupils").click();
    await button(teacher, "Rude").click();
    await button(teacher, "Remove Rude").click();
    await shows(rude, "You are no longer in this class");
    await button(teacher, "Close").click();
    await until(async () => (await cards.getByText(/^Robo/).count()) === 2);
    await button(rude, "Join again").click();
    await rude.getByLabel("Your name").fill("Sly");
    await rude.keyboard.press("Enter");
    await shows(rude, "Waiting for a seat.");
    await button(teacher, "Seat Sly").waitFor();
    await rude.goto(`${server.url}#/teach/${code}`);
    await shows(rude, "This page is the teacher’s");

    // Those without a page pass every question.
    const step = () => Promise.all(guests.filter(nextAct).map((guest) => guest.send(nextAct(guest)!)));
    for (let steps = 0; steps < 4; steps++) await step();
    const before = guests.map((guest) => ({ you: guest.you, moves: [...movesOf(guest)] }));
    const happened = before.flatMap(({ moves }) => moves.flatMap(({ events }) => events));
    expect(happened.map(({ type }) => type)).toContain("quiz-answered");
    const inFlight = step();
    await server.stop("SIGKILL");
    await until(() => guests.every(({ isOnline }) => !isOnline));
    await serveBuilt({ port: server.port, home: server.home });
    await inFlight;
    await until(() => guests.every(({ isOnline }) => isOnline));
    for (const [index, { you, moves }] of before.entries()) {
      const stored = granted(await guests[index].send({ type: "sync", after: 0 }));
      expect(stored.moves.slice(0, moves.length)).toEqual(moves);
      expect(stored.room.game!.members).toContain(you);
    }
    await teacher.getByText("The server does not answer").waitFor({ state: "hidden" });
    await button(teacher, "Pause all").click();
    await shows(ada, "The teacher has paused every table.");

    // Next week the devices are handed out anew, and each pupil picks their name.
    const seating = () => cards.locator("li b").allInnerTexts();
    const lastWeek = await seating();
    await button(teacher, "More").click();
    await button(teacher, "New devices for everyone").click();
    await button(teacher, "Let everyone choose their name").click();
    await button(teacher, "Let everyone choose their name").waitFor({ state: "hidden" });
    await button(teacher, "Close").click();
    for (const page of [ada, late]) await button(page, "Join again").click();
    await button(ada, "Ada Lovelace").waitFor();
    guests = await Promise.all(names.map(async (name) => sitDown(await joinClass(server.url, code, name))));
    await until(() => button(ada, "Pupil 1").isDisabled());
    [ada, late] = [late, ada];
    await button(ada, "Ada Lovelace").click();
    await button(late, "Late").click();
    await shows(ada, /^Ada Lovelace · Table \d$/);
    await cards.getByText("Away", { exact: true }).first().waitFor({ state: "hidden" });
    expect(await seating()).toEqual(lastWeek);

    // The teacher goes on from another device, by the private link.
    await button(teacher, "More").click();
    const secret = await teacher.locator(".class-secret input").inputValue();
    await button(teacher, "Close").click();
    await rude.goto(secret);
    await button(rude, "Resume all").click();
    expect(rude.url()).toBe(`${server.url}#/teach/${code}`);
    await button(teacher, "Pause all").waitFor();
    await button(teacher, "More").click();
    await button(teacher, "Replace the private link").click();
    await button(teacher, "Make a new link").click();
    await shows(rude, "This private link no longer works");
    await rude.close();
    await teacher.reload();
    await button(teacher, "Message").click();
    await teacher.getByLabel("A line to every pupil").fill("Five minutes <b>left</b>");
    await teacher.keyboard.press("Enter");
    await shows(ada, "Teacher: Five minutes <b>left</b>");
    await expectAccessible(teacher);
    await cards.first().click();
    await teacher.locator(".table").waitFor();
    await link(teacher, "All tables").click();

    await button(teacher, "Finish").click();
    await button(teacher, "Finish after this round").click();
    const playOut = async () => {
      while (guests.some(({ room }) => room.phase !== "over"))
        await Promise.all([step(), new Promise((done) => setTimeout(done, 50))]);
    };
    await Promise.all([playOut(), ...[ada, late].map(answerQuizUntilOver)]);
    await until(async () => (await cards.getByText("Finished").count()) === 8);
    const own = await csv(ada, /ledger.*CSV/i);
    expect(own.filter((row) => row[2] === "Starting cash").map(([name]) => name)).toContain("Ada Lovelace");
    await link(teacher, "Results").click();
    await shows(teacher, "Questions, hardest first");
    expect(await teacher.locator("section", { hasText: "Answers by pupil" }).innerText()).not.toMatch(/Pupil \d/);
    const results = await csv(teacher, "Results (CSV)");
    expect(results.map(([, name]) => name).toSorted()).toEqual(
      ["'=1+1", ...names.slice(1), "Ada Lovelace", "Late"].toSorted(),
    );
    const asked = movesOf(guests[1])
      .flatMap(({ events }) => events)
      .filter((event) => event.type === "quiz-answered" && guests[1].match!.controls(event.seat)).length;
    expect(asked).toBeGreaterThan(0);
    expect(results.find(([, name]) => name === "Pupil 1")!.slice(-2)).toEqual([`${asked}`, "0"]);
    const answers = await csv(teacher, "Quiz answers (CSV)");
    expect(answers.filter(([name]) => name === "Pupil 1")).toHaveLength(asked);
    expect(answers.filter(([name, , , , answer]) => name.startsWith("Robo") || /^'\d+$/.test(answer))).toEqual([]);
    expect((await csv(teacher, "Ledgers (CSV)")).filter((row) => row[3] === "Starting cash")).toHaveLength(32);

    await button(teacher, "More").click();
    await button(teacher, "Delete the class").click();
    await button(teacher, "Delete everything").click();
    await shows(teacher, "The class has been deleted");
    await shows(ada, "You are no longer in this class");
    expect(faults).toEqual([]);
  }, 240_000);

  test("a teacher renames, mutes and deletes, while a pupil's half-made trade stays open", async () => {
    const [browser, { url }] = await Promise.all([launchChromium(), serveHere()]);
    onTestFinished(() => browser.close());
    const { pass, line } = await openClass(url);
    const { code } = pass;
    const usual = { locale: "en-GB", reducedMotion: "reduce", serviceWorkers: "block" } as const;
    const [teacher, ada] = [
      await browser.newPage({ viewport: { width: 1024, height: 768 }, ...usual }),
      await browser.newPage({ ...PHONE, ...usual }),
    ];
    await teacher.goto(`${url}#/teach/${code}/key/${pass.token}`);
    await ada.goto(`${url}#/class/${code}`);
    await ada.getByLabel("Your name").fill("Ada");
    await ada.keyboard.press("Enter");
    await shows(teacher, "1 pupil");
    const pupil = await joinClass(url, code, "Bum");
    granted(await line.callClass({ type: "class-set", isChatOff: false }));
    granted(await line.callClass({ type: "class-start" }));
    const bum = await sitDown(pupil);
    granted(await bum.send({ type: "chat", text: "Rude" }));
    let mayTrade = false;
    await Promise.all([playOn([bum], () => mayTrade), answerUntil(ada, TRADE).then(() => (mayTrade = true))]);
    await ada.locator(TRADE).click();
    const sum = ada.getByRole("dialog").locator("input:not([type=checkbox], [type=radio])").first();
    await sum.fill("300");

    const rename = async (name: string) => {
      await teacher.getByLabel("New name").fill(name);
      await teacher.keyboard.press("Enter");
    };
    await button(teacher, "2 pupils").click();
    await button(teacher, "Bum").click();
    await button(teacher, "Rename").click();
    await rename("ADA");
    await shows(teacher, "That name is taken in this class");
    await rename("Bo");
    await teacher.locator(".class-table").getByText("Bo", { exact: true }).waitFor();
    await sitDown(await joinClass(url, code, "Late"));
    for (const name of ["Bo", "Late"]) await ada.locator(".players").getByText(name, { exact: true }).waitFor();
    expect(await sum.count()).toBe(1);
    expect(await sum.inputValue()).toBe("300");
    expect(await ada.locator(".log").textContent()).not.toMatch(/Bum|RoboFox/);

    await ada.keyboard.press("Escape");
    await button(ada, /^Chat/).click();
    await button(teacher, "Ada").click();
    await button(teacher, "Mute in the chat").click();
    await shows(ada, "The teacher has muted you.");
    await button(teacher, "Ada Muted").waitFor();
    expect(await button(ada, "Delete this message").count()).toBe(0);
    await button(teacher, "Close").click();
    await teacher.locator(".class-table").click();
    await button(teacher, /^Chat/).click();
    await button(teacher, "Delete this message").click();
    await shows(ada, "Nobody has said anything yet.");
    await teacher.keyboard.press("Escape");

    await link(teacher, "All tables").click();
    await link(teacher, "Results").click();
    await shows(teacher, "Results (CSV)");
    granted(await line.callClass({ type: "class-rename", pupil: 2, name: "Bodil" }));
    await teacher.locator(".class-results").getByText("Bodil").first().waitFor();

    await teacher.goto(`${url}#/teach`);
    const listed = teacher.getByRole("listitem").filter({ has: link(teacher, `Back to class ${code}`) });
    expect(await listed.innerText()).toMatch(/^Matador\s+\d+ \w+ 20\d\d, \d\d:\d\d/);
    await teacher.setViewportSize(PHONE.viewport);
    granted(await line.callClass({ type: "class-delete" }));
    await listed.getByRole("link").click();
    await until(async () => !(await teacher.evaluate<string>("Object.keys(localStorage).join()")).includes(code));
  });

  test("the most tables that a class can have are all on the projector, and in the results", async () => {
    const [browser, { url }] = await Promise.all([launchChromium(), serveHere()]);
    onTestFinished(() => browser.close());
    const { pass, line } = await openClass(url, { tableSize: SMALLEST_TABLE });
    for (let count = 0; count < MOST_PUPILS; count++) granted(await line.joinClass(pass.code, `Pupil ${count}`));
    granted(await line.callClass({ type: "class-start" }));
    const teacher = await browser.newPage(PROJECTOR);
    await teacher.goto(`${url}#/teach/${pass.code}/key/${pass.token}`);
    await shows(teacher, "Table 100");
    await expectAllInView(teacher);
    await button(teacher, "Finish").click();
    await button(teacher, "Finish now").click();
    await button(teacher, "Pause all").waitFor({ state: "hidden" });
    await link(teacher, "Results").click();
    const results = await csv(teacher, "Results (CSV)");
    expect(results.map(([, , , tablePlace]) => tablePlace)).toEqual(Array(MOST_PUPILS).fill("1"));
  });
});

/** Takes the usual answer, passes each question and reads on, until the end screen. */
async function answerQuizUntilOver(page: Page) {
  while ((await page.locator(".review").count()) === 0) {
    await answerUntil(page, ":is(.review, .quiz)");
    await page.locator(".quiz button").evaluateAll((buttons) => buttons.at(-1)?.click());
    await page.evaluate("new Promise(requestAnimationFrame)");
  }
}
