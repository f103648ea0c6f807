import { expect, test } from "vitest";
import { blunder } from "../support/blunder.ts";
import { describeWith } from "../support/programs.ts";
import { choice, expectAccessible, PHONE, upload, useBrowser } from "./browser.ts";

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
});
