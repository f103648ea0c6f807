import { expect, test } from "vitest";
import { packageFile } from "../../src/node/package-files.ts";
import { describeWith } from "../support/programs.ts";
import { button, expectAccessible, link, pick, useBrowser } from "./browser.ts";

describeWith("chromium", "the verdict and balancing, in the page", () => {
  const visit = useBrowser();

  test("a search can be stopped, and its result taken and taken back, with the verdict following", async () => {
    const page = await visit();
    await link(page, /^Make your own game/).click();
    await pick(page, "Choose a folder", packageFile("examples", "town"));
    await button(page, "Open in the Studio").click();
    const verdict = page.getByRole("region", { name: "How it plays" });
    await verdict.getByText("a typical game takes 24 minutes").waitFor();
    expect(await verdict.getByRole("img", { name: /its group pays back/ }).count()).toBe(8);

    await button(page, "Balance").click();
    await page.getByRole("spinbutton", { name: "Minutes" }).fill("30");
    await button(page, "Find the sums").click();
    await button(page, "Stop").click();
    await page.getByText("Stopped. Nothing was changed.").waitFor();
    await page.getByText("Keep some sums as they are").click();
    for (const name of ["Rents", "Prices", "Building costs", "Starting cash", "Start bonus"])
      await page.getByRole("checkbox", { name, exact: true }).check();
    await button(page, "Find the sums").click();
    await page.getByText(/^The rule that helps most is “[A-Z][a-z ]+: \w+”/).waitFor();
    await button(page, "Use them with that rule").click();
    await verdict.getByText("a typical game takes 30 minutes").waitFor();
    await expectAccessible(page);
    await button(page, "Undo").click();
    await verdict.getByText("a typical game takes 24 minutes").waitFor();
  });
});
