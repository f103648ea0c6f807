import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parseSave } from "../../src/formats/save.ts";
import { verify } from "../../src/match/record.ts";
import { exported } from "../support/exported.ts";
import { joinTable } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { serveBuilt } from "../support/server.ts";
import { type Browser, openFirefox, openWebKit } from "./webdriver.ts";

const ENTER = "\uE007";
const ANSWER = "[data-choice]:not([aria-disabled=true])";
const PRESS_AN_ANSWER = `(document.querySelector("[data-choice=roll]") ?? document.querySelector("${ANSWER}"))?.click()`;
const SAME_DICE_EACH_RUN = "void (crypto.getRandomValues = (bytes) => bytes.fill(1))";
const RECORD_ERRORS = `window.errors = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
  addEventListener(type, (event) => errors.push(type + ": " + (event.message ?? event.reason ?? event.blockedURI))))`;

async function playAgainstTheComputer(browser: Browser) {
  await browser.click('a[aria-label="Play Matador"]');
  await browser.text(".set-up-fold summary");
  // A driver does not scroll what lies beneath the Start button, as a person would.
  await browser.evaluate(`document.querySelector(".set-up-fold summary").scrollIntoView({ block: "center" })`);
  await browser.click(".set-up-fold summary");
  await browser.type("#rule-roundLimit", "1");
  await browser.click("form [type=submit]");
  // A new question takes no clicks in its first moment.
  await expect.poll(() => browser.click("[data-choice=roll]")).toBeNull();
  const key = await browser.evaluate(`"freehold.game." + location.hash.split("/")[2]`);
  await expect
    .poll(() => browser.evaluate(`document.querySelector(".review") !== null || (${PRESS_AN_ANSWER}, false)`))
    .toBe(true);

  const { game } = parseSave(await browser.evaluate(`localStorage.getItem("${key}")`)).save;
  expect(game.snapshot.state).toMatchObject({ round: 1, result: { ending: "round-limit" } });
  // Node's engine makes the same game of the same moves.
  expect(verify(game).ok).toBe(true);
  return game.seats[game.snapshot.state.result.winners[0]].name;
}

async function expectAppToWork(browser: Browser) {
  const { url } = await serveBuilt();
  await browser.visit(url);
  await browser.evaluate(`localStorage.setItem("freehold.preferences", '{"quick":true}')`);
  await browser.reload();
  await browser.evaluate(SAME_DICE_EACH_RUN);
  await browser.evaluate(RECORD_ERRORS);

  const winner = await playAgainstTheComputer(browser);
  expect(await browser.text("h1")).toContain(winner);
  expect(await browser.evaluate("errors")).toEqual([]);
  await browser.reload();
  expect(await browser.text(".review h1")).toContain(winner);

  await browser.visit(`${url}#/online`);
  await browser.type("#online-name", "Søren");
  await browser.type("#online-name", ENTER);
  const guest = await joinTable(url, await browser.text(".online-code b"), "Bo");
  expect(JSON.stringify(guest.room)).toContain("Søren");
  await expect.poll(() => browser.text("ul[aria-label=Players]")).toContain("Bo");

  await browser.visit(`${url}#/studio`);
  await browser.click(".studio-shelf article > button");
  await browser.text("[data-state=kept]");
  await browser.evaluate("localStorage.clear()");
  await browser.reload();
  expect(await browser.text(".studio-board")).toContain("Bakery");

  await browser.visit(pathToFileURL(exported("matador")).href);
  await browser.evaluate(RECORD_ERRORS);
  await browser.click('a[aria-label="Play Matador"]');
  await browser.click("form [type=submit]");
  await browser.text("[data-choice=roll]");
  expect(await browser.evaluate("errors")).toEqual([]);
  await browser.reload();
  await browser.text("[data-choice=roll]");
}

const TITLE = "a game against the computer is played out and kept; an online table, the Studio and an export open";

describeWith(["firefox-esr", "geckodriver"], "Firefox", () => {
  test(TITLE, async () => expectAppToWork(await openFirefox()));
});

describeWith(["WebKitWebDriver", "Xvfb"], "WebKitGTK", () => {
  test(TITLE, async () => expectAppToWork(await openWebKit()));
});
