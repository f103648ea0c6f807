import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { seedHash } from "../../src/engine/chance.ts";
import { linkTo } from "../../src/protocol/messages.ts";
import { freehold } from "../cli/command.ts";
import { gather, granted, joinTable, movesOf, type Party, playOn, stateOf, until } from "../support/guests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { SkippingClock, serveBuilt, serveHere } from "../support/server.ts";
import { joinInTerminal, seatTerminal } from "../support/terminal-player.ts";

const PLANET = RULE_SETS["save-the-planet"];
const BO_TO_PLAY = /Bo, you have .*What will you do\?[^]*?\n> /;

/** Ada hosts from elsewhere and plays first; Bo is at the terminal. */
async function table(party: Party = {}, url?: string) {
  const clock = new SkippingClock();
  const server = url ?? (await serveHere({ clock })).url;
  const [ada] = await gather(server, { rules: PLANET, ...party, names: ["Ada"] });
  const link = linkTo(server, ada.pass.code);
  const bo = await seatTerminal(link, "Bo");
  const start = async () => {
    granted(await ada.send({ type: "start" }));
    await until(() => ada.match);
  };
  const playUntilBo = () => playOn([ada], () => stateOf(ada).decision?.seat === 1);
  const actionsOfBo = () => movesOf(ada).flatMap(({ seat, action }) => (seat === 1 ? [action.type] : []));
  return { ada, bo, link, clock, start, playUntilBo, actionsOfBo };
}

describe("getting to a table", () => {
  test("a code and a name are asked for, and each refusal has its reason", async () => {
    const { url } = await serveHere();
    const [ada] = await gather(url, { rules: PLANET, names: ["Ada"] });
    const bo = joinInTerminal(url.replace("http://", ""));
    for (const line of ["12", ` ${ada.pass.code.toLowerCase()} `, "B", "B o", "B".repeat(400), "ADA", "Søren"])
      bo.type(line);
    for (const reason of ["A code has 6", "too short", "does not allow", "too long", "already has that name"])
      await bo.sees(reason);
    await bo.sees("At the table: Ada (host), Søren (you).");
  });

  test("a terminal opens a table, adds and removes, plays a verifiable game and calls a rematch", async () => {
    const { url } = await serveHere();
    const ada = joinInTerminal(url, ["--name", "Ada"]);
    ada.write("new\nSave The Planet\n");
    const code = (await ada.sees(/#\/join\/\w{6}/)).slice(-6);
    const cy = await joinTable(url, code, "Cy");
    await ada.sees("Cy joins the table.");
    ada.write("remove\nCy\ny\n");
    await ada.sees("Cy has left the table.");
    await until(() => cy.status === "gone");
    ada.write("bot\ncasual\nhouse rules\nround-limit\n2\n\nstart\n");
    const hash = (await ada.sees(/hash: \w{64}/)).slice(-64);
    await ada.playOut();

    expect(seedHash(/The seed: (\S+)/.exec(ada.output())![1])).toBe(hash);
    const verified = freehold(["replay", "--verify"], { env: { FREEHOLD_HOME: ada.home } });
    expect([verified.status, verified.stdout]).toEqual([0, expect.stringMatching(/\b4\b/)]);
    ada.type("rematch");
    await ada.sees("At the table: Ada (you, host), RoboFox (computer).");
    ada.type("start");
    expect(await ada.sees(/hash: \w{64}/)).not.toContain(hash);
  });

  test("a spectator follows the game in Danish, and is asked nothing", async () => {
    const { ada, bo, link, start } = await table({ set: { roundLimit: 1 } });
    const cy = joinInTerminal(link, ["--name", "Cy", "--watch", "--lang", "da"]);
    await bo.sees("Cy is watching.");
    await cy.sees("Cy (dig, ser med)");
    await start();
    await Promise.all([playOn([ada]), bo.playOut()]);
    expect(await cy.sees(/^[^]*?Spillet er gemt/)).toMatch(/^(?![^]*\n> )[^]*Ada[^]*Bo[^]*Startværdien: /);
  });

  test("a bad address is wrong usage; a wrong code or a stopped server is a failure", async () => {
    const server = await serveHere();
    const refusal = async (url: string) => {
      const terminal = joinInTerminal(url);
      return [await terminal.status, terminal.output()];
    };
    for (const url of ["BCDFGH", "ftp://127.0.0.1/", "http://"])
      expect(await refusal(url)).toEqual([2, expect.stringContaining("neither a link")]);
    for (const code of ["BCDFGH", "BCD"])
      expect(await refusal(linkTo(server.url, code))).toEqual([1, expect.stringContaining("No table has that code")]);
    const advice = `a class needs a browser. Open ${server.url}#/class/BCDFGHJ`;
    for (const url of [`${server.url}#/class/bcdfghj`, linkTo(server.url, "BCDFGHJ")])
      expect(await refusal(url)).toEqual([1, expect.stringContaining(advice)]);
    expect(await refusal("BCDFGHJ")).toEqual([2, expect.stringContaining("a class needs a browser")]);
    const asked = joinInTerminal(server.url);
    asked.type("BCDFGHJ");
    await asked.sees(advice);
    await server.close();
    expect(await refusal(server.url)).toEqual([1, expect.stringContaining("No Freehold server answers")]);
  });
});

describe("at the table", () => {
  test("while waiting, look-ups and chat work, and nothing typed answers the next question", async () => {
    const { ada, bo, start, playUntilBo, actionsOfBo } = await table();
    await start();
    await bo.sees("Ada to play");
    bo.write("1\ncash\nhint\nsay {hi} there\nwho\n1");
    for (const text of ["Waiting for Ada. There is nothing", "Bo has £", "Bo says: {hi} there", "Ada (host), Bo (you)"])
      await bo.sees(text);
    await playUntilBo();
    await bo.sees(BO_TO_PLAY);
    bo.write("\nsay still here\n");
    await until(() => ada.chat.length === 2);
    expect(actionsOfBo()).toEqual([]);
    bo.type("1");
    await until(() => actionsOfBo()[0] === "roll");
  });

  test("a message that is half written when the turn comes is finished first", async () => {
    const { ada, bo, start, playUntilBo } = await table();
    await start();
    await bo.sees("Ada to play");
    bo.write("cash\nsay good ");
    await bo.sees("Bo has £");
    await playUntilBo();
    await bo.sees("Finish your message");
    bo.type("luck");
    await bo.sees(BO_TO_PLAY);
    expect(ada.chat).toMatchObject([{ name: "Bo", text: "good luck" }]);
  });

  test("the countdown is the server's, typing restarts it, and a timed-out question is withdrawn", async () => {
    const { ada, bo, clock, start, playUntilBo, actionsOfBo } = await table({ set: { turnTimer: 600 } });
    await start();
    await playUntilBo();
    await bo.sees(/You have (5\d\d|60\d) seconds[^]*?\n> /);
    clock.skip(400_000);
    granted(await ada.send({ type: "chat", text: "Well?" }));
    await bo.sees("Ada says: Well?");
    const left = () => ada.match!.deadline! - Date.now();
    expect(left()).toBeLessThan(210_000);
    bo.write("1");
    await until(() => left() > 400_000);
    clock.skip(601_000);
    await bo.sees(/That question is withdrawn[^]*Time is up for Bo/);
    expect(actionsOfBo()).toEqual(["timeout"]);
  });

  test("the same command takes the same seat after a crash, but not from a terminal that is running", async () => {
    const { ada, bo, link, start, playUntilBo } = await table();
    const folder = join(bo.home, "passes");
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600]);
    await start();
    await playUntilBo();
    const question = await bo.sees(BO_TO_PLAY);

    const second = joinInTerminal(link, ["--name", "Bo"], bo.home);
    await second.sees("already has that name");
    await bo.stop("SIGKILL");
    const again = joinInTerminal(link, [], bo.home);
    await again.sees("Welcome back, Bo.");
    expect(await again.sees(BO_TO_PLAY)).toBe(question);
    expect(await again.stop("SIGINT")).toBe(0);
    expect(again.output()).toContain("Your place is kept");
    expect(ada.room.members).toHaveLength(2);
  });

  test("the open question outlasts a server that is killed and restarted", async () => {
    const server = await serveBuilt();
    const { bo, start, playUntilBo, actionsOfBo } = await table({}, server.url);
    await start();
    await playUntilBo();
    const question = await bo.sees(BO_TO_PLAY);
    await server.stop("SIGKILL");
    await bo.sees("The connection is lost");
    bo.type("1");
    await bo.sees("nothing was done");
    await serveBuilt({ port: server.port, home: server.home });
    await bo.sees("Connected again.");
    expect(await bo.sees(BO_TO_PLAY)).toBe(question);
    bo.type("1");
    await until(() => actionsOfBo().length > 0);
    expect(actionsOfBo()).toEqual(["roll"]);
  });

  test("quitting is confirmed, and gives up one seat alone", async () => {
    const { ada, bo, start } = await table({ bots: ["steady"] });
    await start();
    await bo.sees("Ada to play");
    bo.write("quit\n\nquit\ny\n");
    expect(await bo.status).toBe(0);
    expect(bo.output().match(/gives up your seat for good/g)).toHaveLength(2);
    await playOn([ada], () => stateOf(ada).round === 2);
    expect(stateOf(ada).players.map(({ out }) => out)).toEqual([false, false, true]);
    expect(readdirSync(join(bo.home, "passes"))).toEqual([]);
  });

  test("a guest becomes the host when the host leaves", async () => {
    const { ada, bo } = await table();
    granted(await ada.send({ type: "leave" }));
    await bo.sees(/Bo is now the host[^]*1\) Start the game/);
  });

  test("someone who is removed is told so", async () => {
    const { ada, bo } = await table();
    granted(await ada.send({ type: "remove", member: ada.room.members[1].id }));
    expect(await bo.status).toBe(1);
    expect(bo.output()).toContain("The host has removed you from this table.");
  });

  test("several deeds are mortgaged from one list, which stays open", async () => {
    const { bo, start, playUntilBo, actionsOfBo } = await table({
      rules: RULE_SETS["matador-full"],
      set: { dealtDeeds: 3, trades: "none", declined: "nothing" },
    });
    await start();
    await playUntilBo();
    await bo.sees(BO_TO_PLAY);
    bo.type("mortgage");
    await bo.sees(/Mortgage which deed[^]*?\n> /);
    bo.type("1 2");
    await bo.sees(/(Bo mortgages[^]*){2}Mortgage which deed/);
    await until(() => actionsOfBo().length === 2);
    expect(actionsOfBo()).toEqual(["mortgage", "mortgage"]);
  });

  test("a game under the full rules is played to its end", async () => {
    const { ada, bo, start } = await table({
      rules: RULE_SETS["matador-full"],
      set: { roundLimit: 15 },
      bots: ["steady"],
    });
    await start();
    await Promise.all([playOn([ada]), bo.playOut()]);
    expect(freehold(["replay", "--verify"], { env: { FREEHOLD_HOME: bo.home } }).status).toBe(0);
  });
});
