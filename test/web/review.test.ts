import { expect, test } from "vitest";
import { blunder } from "../support/blunder.ts";
import { describeWith } from "../support/programs.ts";
import { button, choice, expectAccessible, link, PHONE, upload, useBrowser } from "./browser.ts";
import { join, openTable } from "./online-people.ts";

describeWith("chromium", "the review of decisions in a browser", () => {
  const visit = useBrowser();

  test("names a costly trade, and plays on from it in a new game", async () => {
    const { record } = blunder();
    const page = await visit(PHONE);
    await upload(page, { name: null, savedAt: new Date().toISOString(), game: record });
    const remark = page.locator(".review-remark", { hasText: "you gave Bo" });
    expect(await remark.textContent()).toContain("The better choice was leaving that trade alone");
    await expectAccessible(page);
    await remark.getByRole("button", { name: "Play on from here" }).click();
    await choice(page, "roll").waitFor();
    expect(page.url()).not.toContain(record.id);
    await page.goBack();
    await remark.waitFor();
    expect(page.url()).toContain(record.id);
  });

  test("an online game is weighed too, from the record that the server hands over", async () => {
    const host = await visit();
    await link(host, /^Play online/).click();
    const guest = await visit({ url: await openTable(host, "Ada", "Matador") });
    await join(guest, "Bo");
    await button(host, "Start the game").click();
    await button(host, "Table").click();
    await button(host, "Finish and count up").click();
    await button(host, "Now").press("Enter");
    await expect.poll(() => guest.locator(".review-people h3").allTextContents(), { timeout: 60_000 }).toHaveLength(2);
  });
});
