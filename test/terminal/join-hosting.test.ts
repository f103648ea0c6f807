import { expect, test } from "vitest";
import { linkTo } from "../../src/protocol/messages.ts";
import { gather, granted, joinTable, movesOf, playOn, stateOf, until } from "../support/guests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { serveHere } from "../support/server.ts";
import { joinInTerminal, seatTerminal } from "../support/terminal-player.ts";

const BO_TO_PLAY = /Bo, you have .*What will you do\?[^]*?\n> /;

async function table() {
  const { url } = await serveHere();
  const [ada] = await gather(url, { rules: RULE_SETS["save-the-planet"], names: ["Ada"] });
  const bo = await seatTerminal(linkTo(url, ada.pass.code), "Bo");
  return { ada, bo, member: ada.room.members[1].id };
}

test("a terminal is told of all that the host does, and is asked again after a pause", async () => {
  const { ada, bo, member } = await table();
  bo.type("say Rude");
  await until(() => ada.chat.length);
  granted(await ada.send({ type: "start" }));
  await playOn([ada], () => stateOf(ada).decision?.seat === 1);
  await bo.sees(BO_TO_PLAY);
  for (const [request, news] of [
    [{ type: "delete-chat", seq: ada.chat[0].seq! }, "The host deleted a message from Bo."],
    [{ type: "mute", member, isMuted: true }, "Bo is muted."],
    [{ type: "set-table", isLocked: true }, "The table is locked"],
    [{ type: "set-table", isChatOff: true }, "Chat is off."],
    [{ type: "pause" }, "The host has paused the game."],
    [{ type: "resume" }, BO_TO_PLAY],
    [{ type: "rename", member, name: "Bodil" }, /Bo is now called Bodil\.[^]*Bodil, you have [^]*?\n> /],
  ] as const) {
    granted(await ada.send(request));
    await bo.sees(news);
  }
  bo.type("");
  await until(() => movesOf(ada).some(({ seat }) => seat === 1));
  expect(bo.output().match(/says: Rude/g)).toHaveLength(1);
});

test("a terminal that is made host locks, pauses, resumes and moves to another terminal", async () => {
  const { ada, bo, member } = await table();
  granted(await ada.send({ type: "start" }));
  await playOn([ada], () => stateOf(ada).decision?.seat === 1);
  await bo.sees(BO_TO_PLAY);
  granted(await ada.send({ type: "make-host", member }));
  await bo.sees("Bo is now the host.");
  bo.write("table\nlock\npause\n");
  await bo.sees("Type “resume”");
  await until(() => ada.room.isLocked && ada.isPaused);
  bo.type("resume");
  await bo.sees(BO_TO_PLAY);
  bo.write("table\nmove\n");
  const link = await bo.sees(/http\S+#\/join\/\w{6}\/\w{8}/);
  const moved = joinInTerminal(link);
  await moved.sees("Bo (you, host)");
  await bo.sees("Your place has moved to another device.");
  await moved.stop("SIGINT");
  await joinInTerminal(link, [], moved.home).sees("Welcome back, Bo.");
  await joinInTerminal(link).sees("That seat code is wrong, used or too old.");
});

test("a host without a seat renames themselves to take one, and is asked before giving the table away", async () => {
  const { url } = await serveHere();
  const ada = joinInTerminal(url, ["--watch", "--name", "Mrs Ada"]);
  ada.write("new\nSave The Planet\n");
  const bo = await joinTable(url, (await ada.sees(/join\/\w{6}/)).slice(-6), "Bo");
  await ada.sees("Bo joins");
  ada.write("table\ntake\n");
  await ada.sees("First rename “Mrs Ada”");
  ada.write("table\npeople\nMrs Ada\nrename\nBo\nAda\ntable\ntake\n");
  await ada.sees(/already has that name[^]*Mrs Ada is now called Ada/);
  await until(() => bo.room.members.every(({ role }) => role === "player"));
  ada.write("table\npeople\nBo\nmake host\n");
  await ada.sees("Make Bo the host?");
  expect(bo.isHost).toBe(false);
  ada.type("y");
  await until(() => bo.isHost);
});
