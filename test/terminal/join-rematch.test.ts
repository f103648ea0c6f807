import { expect, test } from "vitest";
import { linkTo } from "../../src/protocol/messages.ts";
import { scratch } from "../cli/command.ts";
import { gather, granted, playOn, startGame, until } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { SkippingClock, serveHere } from "../support/server.ts";
import { joinInTerminal, seatTerminal } from "../support/terminal-player.ts";
import { inTmux } from "../support/tmux.ts";

const rules = RULE_SETS["save-the-planet"];

test("a watcher is told when a stand-in decides, and when every player is away", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url, { rules });
  const cy = joinInTerminal(linkTo(url, ada.pass.code), ["--name", "Cy", "--watch"]);
  await cy.sees("Ada to play");
  granted(await ada.send({ type: "remove", member: bo.you }));
  await playOn([ada], () => ada.match!.view.state.round === 2);
  await cy.sees("A computer player decides for Bo.");
  ada.close();
  await cy.sees("Every player is away, so the game is paused");
});

test("piped answers meet no new question at a rematch", async () => {
  const { url } = await serveHere();
  const [ada] = await gather(url, { rules, names: ["Ada"], set: { roundLimit: 1 } });
  const bo = await seatTerminal(linkTo(url, ada.pass.code), "Bo");
  granted(await ada.send({ type: "start" }));
  await Promise.all([playOn([ada]), bo.playOut()]);
  granted(await ada.send({ type: "rematch" }));
  granted(await ada.send({ type: "start" }));
  expect(ada.room.game?.seats).toHaveLength(2);
});

describeWith("tmux", "a rematch in a real terminal", () => {
  test.each([[[]], [["--plain"]]])("is asked about, with %j", async (flags) => {
    const clock = new SkippingClock();
    const { url } = await serveHere({ clock });
    const [ada] = await gather(url, { rules, names: ["Ada"], set: { roundLimit: 1, turnTimer: 600 } });
    const bo = inTmux(["join", linkTo(url, ada.pass.code), "--name", "Bo", ...flags], scratch());
    await bo.waitFor("Waiting for Ada to start");
    granted(await ada.send({ type: "start" }));
    await playOn([ada], () => ada.match?.view.state.current === 1);
    clock.skip(700_000);
    await bo.waitFor("Ada can start a rematch");
    granted(await ada.send({ type: "rematch" }));
    await bo.waitFor(/A rematch has been called[^]*Join the rematch/);
    expect(ada.room.members[1].invited).toBe(true);
    bo.type("1");
    await until(() => !ada.room.members[1].invited);
    await bo.waitFor(/(?:win|winner is \w+)![^]*Waiting for Ada to start/);
  });
});
