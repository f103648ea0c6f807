import { expect, test } from "vitest";
import { linkTo } from "../../src/protocol/messages.ts";
import { scratch } from "../cli/command.ts";
import { gather, granted, movesOf, playOn, stateOf, until } from "../support/guests.ts";
import { describeWith } from "../support/programs.ts";
import { serveHere } from "../support/server.ts";
import { matador } from "../support/sitting.ts";
import { seatTerminal } from "../support/terminal-player.ts";
import { inTmux } from "../support/tmux.ts";

/** Every first throw lands on a tax that Ada can pay and Bo cannot. */
async function taxTable() {
  const { edition, settings } = matador;
  const tax = edition.squares.findLast(({ kind }) => kind === "tax")!;
  const squares = edition.squares.toSpliced(1, 0, ...Array.from({ length: 12 }, () => tax));
  const rules = { edition: { ...edition, squares }, settings };
  const { url } = await serveHere();
  const [ada] = await gather(url, { rules, names: ["Ada"], set: { startingCash: [30_000, 100], turnTimer: 600 } });
  const playUntilBo = async () => {
    granted(await ada.send({ type: "start" }));
    await until(() => ada.match);
    await playOn([ada], () => stateOf(ada).decision?.seat === 1);
  };
  const actionsOfBo = () => movesOf(ada).flatMap(({ seat, action }) => (seat === 1 ? [action.type] : []));
  return { link: linkTo(url, ada.pass.code), playUntilBo, actionsOfBo };
}

test("online and piped, a choice that puts you out says so and asks nothing more", async () => {
  const { link, playUntilBo } = await taxTable();
  const bo = await seatTerminal(link, "Bo");
  await playUntilBo();
  await bo.sees("What will you do?");
  bo.type("1");
  await bo.sees(/1\) Pay .*puts you out/);
  bo.type("1");
  await bo.sees("The winner is Ada");
});

describeWith("tmux", "online at a keyboard", () => {
  test.each([
    ["drawn", "--no-plain"],
    ["in lines", "--plain"],
  ])("%s, going out is confirmed, and the rules tell of the server’s timer", async (_, look) => {
    const { link, playUntilBo, actionsOfBo } = await taxTable();
    const bo = inTmux(["join", link, "--name", "Bo", "--no-timers", look], scratch(), { columns: 120, rows: 40 });
    await bo.waitFor("Waiting for Ada to start");
    await playUntilBo();
    await bo.waitFor("What will you do?");
    bo.type("rules");
    await bo.waitFor(/600\s+seconds\s+to\s+choose/);
    bo.type(" 1");
    await bo.waitFor(/Pay .*puts you out/);
    bo.type("1");
    await bo.waitFor("it puts you out of the game. Are you sure?");
    await expect.poll(actionsOfBo).toEqual(["roll"]);
    bo.type("yes");
    await bo.waitFor("The winner is Ada");
    bo.press("C-c");
    await bo.waitFor("[exit ");
  });
});
