import type { Page } from "playwright-core";
import { button, drop } from "./browser.ts";

export const board = (street: string) =>
  [
    "Name,Type,Price",
    "Go,Start,",
    "Luck,Chance,",
    ...[1, 2, 3, 4, 5, 6].map((n) => `${street} ${n},Property,${n}00`),
  ].join("\n");
export const CARDS = "Text,Effect,Target\nA lift,Move to,Lane 1";

export const kept = (page: Page) => page.locator("[data-state=kept]").waitFor();

/** One's own editions, as the home page has them. */
export const editions = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) =>
      key.startsWith("freehold.edition.") ? JSON.parse(localStorage[key]) : [],
    ),
  );

export async function bringIn(page: Page, boardSheet = board("Lane"), cardSheet = CARDS) {
  await drop(page, "cards.csv", cardSheet);
  await page.getByText("There is no board here").waitFor();
  await drop(page, "board.csv", boardSheet);
  await page.locator(".studio-board").waitFor();
  await button(page, "Open in the Studio").click();
  await kept(page);
}
