import { expect, test } from "vitest";
import { SaveStore } from "../../src/node/save-store.ts";
import { freehold } from "../cli/command.ts";
import { describeWith } from "../support/programs.ts";
import { serveBuilt } from "../support/server.ts";
import { seatTerminal } from "../support/terminal-player.ts";
import { button, download, gameIn, useBrowser } from "../web/browser.ts";
import { inBrowser, join, openTable } from "../web/online-people.ts";

describeWith("chromium", "browsers and terminals", () => {
  const visit = useBrowser();

  test("two browsers and a terminal finish one game together", async () => {
    const server = await serveBuilt();
    const ada = await visit({ url: `${server.url}#/online` });
    const link = await openTable(ada, "Ada", "Matador");
    const bo = await visit({ url: link });
    await join(bo, "Bo");
    await ada.getByText("Bo", { exact: true }).first().waitFor();
    const cy = await seatTerminal(link, "Cy");
    await ada.getByText("House rules").click();
    await ada.getByLabel("Round limit").fill("3");
    await cy.sees("The rules have changed");
    await button(ada, "Start the game").click();
    await Promise.all([inBrowser(ada), inBrowser(bo), cy].map((one) => one.playOut()));

    const game = gameIn(await download(bo));
    const throwers = game.moves.filter(({ action }) => action.type === "roll").map(({ seat }) => game.seats[seat].name);
    expect(new Set(throwers)).toEqual(new Set(["Ada", "Bo", "Cy"]));
    expect(game.snapshot.state.result?.ending).toBe("round-limit");
    expect(new SaveStore(cy.home).finished().saves.map((save) => save.game)).toEqual([game]);
    expect(freehold(["replay", "--verify"], { env: { FREEHOLD_HOME: cy.home } }).status).toBe(0);
  });
});
