import { expect, test } from "vitest";
import { linkTo } from "../../src/protocol/messages.ts";
import { gather, granted, movesOf, playOn, stateOf, until } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { badLineTo } from "../support/proxy.ts";
import { serveHere } from "../support/server.ts";
import { choice, PHONE, useBrowser } from "./browser.ts";
import { join } from "./online-people.ts";

describeWith("chromium", "a browser on a bad line", () => {
  const visit = useBrowser();

  test("says that it is waiting, and then whether the move was made", async () => {
    const { url, port } = await serveHere();
    // With auctions, Bo's first question might be a bid.
    const [ada] = await gather(url, { names: ["Ada"], set: { declined: "nothing" } });
    const line = await badLineTo(port);
    const page = await visit({ ...PHONE, url: linkTo(line.url, ada.pass.code) });
    const waiting = page.getByText("Waiting for the server to answer…");
    const notDone = page.getByText("nothing was done").and(page.locator(":not([role=log] *)")).first();
    await page.getByLabel("Your name").waitFor();
    line.drops = "replies";
    await join(page, "Bo");
    await waiting.waitFor();
    line.cut();
    await until(() => ada.room.members[1]?.presence === "here");
    granted(await ada.send({ type: "start" }));
    await playOn([ada], () => stateOf(ada).decision?.seat === 1);
    const before = movesOf(ada).length;
    const throwDice = async (drops: typeof line.drops) => {
      await page.locator('[data-choice="roll"]:not([aria-disabled=true])').waitFor();
      line.drops = drops;
      await choice(page, "roll").click();
      await waiting.waitFor();
      expect(await notDone.count()).toBe(0);
      line.refusesCalls = true;
      line.cut();
      await page.locator(".online-status[data-status=offline]").waitFor({ state: "attached" });
      line.refusesCalls = false;
      await page.locator(".online-status[data-status=online]").waitFor({ state: "attached" });
    };

    await throwDice("requests");
    await notDone.waitFor();
    expect(movesOf(ada)).toHaveLength(before);

    await throwDice("replies");
    await page.locator(".table[data-busy=false]").waitFor();
    expect([movesOf(ada).length, await notDone.count()]).toEqual([before + 1, 0]);
  });
});
