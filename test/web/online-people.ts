import type { Page } from "playwright-core";
import { button } from "./browser.ts";

/** Someone at an online table, in a browser or anywhere else. */
export interface Participant {
  /** Answers whatever they are asked until their game is over. */
  playOut(): Promise<void>;
}

const ANSWER = ".answers [data-choice]:not([aria-disabled=true])";

/** From the page that "Play online" leads to. Gives the link to share, which `freehold join` takes too. */
export async function openTable(page: Page, name: string, game: string) {
  await page.getByRole("radio", { name: game, exact: true }).check();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  return page.getByLabel("Link to the table").inputValue();
}

/** From the page that a shared link leads to. */
export async function join(page: Page, name: string, how = "Take a seat") {
  await page.getByLabel("Your name").fill(name);
  await button(page, how).click();
}

/** Takes the usual answer until `goal` is on the page. */
export async function answerUntil(page: Page, goal: string) {
  for (;;) {
    await page.locator(`${goal}, ${ANSWER}`).first().waitFor();
    if ((await page.locator(goal).count()) > 0) return;
    // The server's answer may have changed the question since, so it is looked for and pressed in one step.
    await page.locator(`body:not(:has(${goal})) ${ANSWER}`).evaluateAll(([first]) => first?.click());
  }
}

export const inBrowser = (page: Page): Participant => ({ playOut: () => answerUntil(page, ".review") });
