import { expect, test } from "vitest";
import { describeWith } from "../support/programs.ts";
import { serveBuilt } from "../support/server.ts";
import { useBrowser } from "./browser.ts";

// libsql then asks for a binary that is not installed, as it does on Windows on ARM.
const arch = process.arch === "x64" ? "arm64" : "x64";
const env = { NODE_OPTIONS: `--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'${arch}'})` };

describeWith("chromium", "where libsql has no binary", () => {
  const visit = useBrowser();

  test("serve still serves the app, and the console and the page say why online play is off", async () => {
    const { url, output, stop } = await serveBuilt({ env });
    await expect.poll(output).toMatch(new RegExp(`^Online play is off, because .*SQLite.*${arch}.*DATABASE_URL`, "m"));
    const health = await fetch(`${url}healthz`);
    expect([health.status, await health.json()]).toEqual([503, { ok: false, reason: "no-sqlite" }]);

    const page = await visit({ url: `${url}#/online` });
    await page.getByRole("heading", { name: "Online play is off on this server" }).waitFor();
    await page.locator("a.primary").click();
    await page.getByText("Matador").first().waitFor();
    expect(await stop()).toBe(0);
  });
});
