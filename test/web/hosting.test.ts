import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { serveHere } from "../support/server.ts";
import { button, expectAccessible, PHONE, useBrowser } from "./browser.ts";
import { join, openTable } from "./online-people.ts";

const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const close = (page: Page) => button(page, "Close").last().click();
async function pickFor(page: Page, name: string, ...labels: string[]) {
  await button(page, `Options for ${name}`).click();
  for (const label of labels) await button(page, label).click();
}

describeWith("chromium", "hosting a table in a browser", () => {
  const visit = useBrowser();

  test("a host keeps order, pauses, and moves the seat of a flat phone; the ledger can be downloaded", async () => {
    const { url } = await serveHere();
    const ada = await visit({ url: `${url}#/online` });
    const invitation = await openTable(ada, "Ada", "Matador");
    const [bo, late] = [await visit({ ...PHONE, url: invitation }), await visit({ ...PHONE, url: invitation })];
    await late.getByLabel("Your name").fill("Cy");
    await join(bo, "Bum");
    await button(bo, "Chat").click();
    await bo.getByLabel("Message", { exact: true }).fill("Rude");
    await button(bo, "Send").click();
    await pickFor(ada, "Bum", "Rename");
    await ada.getByLabel("New name").fill("Bo");
    await ada.keyboard.press("Enter");
    await pickFor(ada, "Bo", "Mute in the chat");
    await shows(bo, "The host has muted you.");
    await button(ada, /^Chat/).click();
    await button(ada, "Delete this message").click();
    await shows(bo, "Nobody has said anything yet.");
    await Promise.all([close(ada), close(bo)]);
    await ada.getByLabel("Time to choose").selectOption("No limit");
    await button(ada, "Start the game").click();

    await button(ada, "Pause").click();
    await shows(bo, /^The game is paused/);
    expect(await button(bo, /^(Pause|Carry on)$/).count()).toBe(0);
    await button(late, "Take a seat").click();
    await shows(late, /^There is no free seat any more/);
    await button(late, "Watch").click();
    await button(ada, "Table").click();
    await pickFor(ada, "Cy", "Remove Cy");
    await button(ada, "Remove, and lock the table").click();
    await shows(late, "The host has removed you.");

    await bo.close();
    await pickFor(ada, "Bo", "Move to another device");
    const key = await ada.locator(".online-seat-key").innerText();
    await expectAccessible(ada);
    await late.goto(invitation);
    await shows(late, /^The table is locked/);
    await late.getByText("Already at this table on another device?").click();
    await late.getByLabel("Seat code").fill(key.toLowerCase());
    await button(late, "Move my seat here").click();
    await late.locator('[data-tag="You"]', { hasText: "Bo" }).waitFor();
    await close(ada);
    await pickFor(ada, "Bo", "Make host", "Make host");
    await button(late, "Carry on").click();
    await close(ada);
    await ada.locator(".question-text", { hasText: "The game is paused" }).waitFor({ state: "detached" });

    await button(late, "Table").click();
    await button(late, /^Finish/).click();
    await button(late, "Now").click();
    const [file] = await Promise.all([ada.waitForEvent("download"), button(ada, /ledgers/).click()]);
    expect(readFileSync(await file.path(), "utf8")).toMatch(/^\ufeffPlayer,Round,(?=[^]*\nAda,0,)(?=[^]*\nBo,0,)/);
  });

  test("a name with spaces is fit only for hosting, and a change made offline is said not to have been made", async () => {
    const ada = await visit({ url: `${(await serveHere()).url}#/online` });
    await join(ada, "Mrs Ada", "Open the table");
    await shows(ada, "Only a host without a seat can have spaces");
    await button(ada, "Open it without taking a seat").click();
    await button(ada, "Take a seat").click();
    await shows(ada, "First choose Rename");

    await ada.getByText("Lock and chat").click();
    await ada.context().setOffline(true);
    await shows(ada, /^No connection/);
    await ada.getByLabel(/^Lock the table/).click();
    await shows(ada, /^The server does not answer/);
    await ada.context().setOffline(false);
    await shows(ada, /^That did not get through/);
    expect(await ada.getByLabel(/^Lock the table/).isChecked()).toBe(false);
  });
});
