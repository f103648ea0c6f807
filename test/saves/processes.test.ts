import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { filesIn, newStore } from "./folder.ts";
import { newSave, playOn } from "./games.ts";

const saves = playOn(newSave("save-the-planet"), 10, "1");
const [first, last] = [saves[0]!, saves.at(-1)!];
const scratch = fs.mkdtempSync(join(tmpdir(), "freehold-player-"));
const [program, savesFile] = [join(scratch, "player.mjs"), join(scratch, "saves.json")];

beforeAll(async () => {
  fs.writeFileSync(savesFile, JSON.stringify(saves));
  const entryPoints = [join(import.meta.dirname, "player.ts")];
  // So that the bundle finds the package's own files.
  const define = { "import.meta.dirname": JSON.stringify(import.meta.dirname) };
  await build({ entryPoints, define, outfile: program, bundle: true, platform: "node", format: "esm" });
});
afterAll(() => fs.rmSync(scratch, { recursive: true }));

/** `script` is a shell line that runs the player as "$@". */
function startPlayer(home: string, script?: string) {
  const command = [program, home, savesFile];
  const child = script
    ? spawn("sh", ["-c", script, "sh", process.execPath, ...command])
    : spawn(process.execPath, command);
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  const ask = async (line: string) => {
    child.stdin.write(`${line}\n`);
    return JSON.parse((await lines.next()).value);
  };
  return { ask, kill };
}

test("a game is offered once its process has been killed, and not before", async () => {
  const { home, store } = newStore();
  const player = startPlayer(home);
  await player.ask("last");
  expect(store.interrupted()).toEqual({ saves: [], unreadable: [] });
  await player.kill();
  expect(store.interrupted().saves).toMatchObject([last]);
});

test("a game that a living process has let go is offered", async () => {
  const { home, store } = newStore();
  const player = startPlayer(home);
  await player.ask("last");
  await player.ask("release");
  expect(store.interrupted().saves).toMatchObject([last]);
});

test.each([0, 3, 7, 15, 30])("kill -9 after %i ms of constant saving leaves one whole save", async (delay) => {
  const { home, store } = newStore();
  const player = startPlayer(home);
  await player.ask("first");
  await player.ask("for ever");
  await sleep(delay);
  await player.kill();
  const { saves: found, unreadable } = store.interrupted();
  expect(unreadable).toEqual([]);
  expect(saves.map(({ game }) => game)).toContainEqual(found[0]!.game);
  expect(filesIn(home)).toHaveLength(1);
});

test("a draft is spared while its writer lives, and swept up afterwards", async () => {
  const { home, store } = newStore();
  const player = startPlayer(home);
  await player.ask("first");
  await player.ask("stop before the rename");
  expect(store.interrupted()).toEqual({ saves: [], unreadable: [] });
  expect(filesIn(home)).toHaveLength(2);
  await player.kill();
  expect(store.interrupted()).toMatchObject({ saves: [first], unreadable: [] });
  expect(filesIn(home)).toHaveLength(1);
});

test("two processes with one game id do not harm each other", async () => {
  const { home, store } = newStore();
  const player = startPlayer(home);
  await player.ask("first");
  store.autosave(last);
  store.finish(last);
  await player.kill();
  expect(store.interrupted().saves).toMatchObject([first]);
});

test("of several processes that claim a game at once, one gets it", async () => {
  const { home, store } = newStore();
  store.autosave(first);
  store.release(first.game.id);
  const players = [1, 2, 3].map(() => startPlayer(home));
  expect(await Promise.all(players.map(({ ask }) => ask("look")))).toEqual([1, 1, 1]);
  expect((await Promise.all(players.map(({ ask }) => ask("claim")))).filter(Boolean)).toEqual([true]);
  expect(store.interrupted().saves).toEqual([]);
});

test.skipIf(process.platform === "win32")("a reused process id does not hide a game", async () => {
  const { home, store } = newStore();
  const player = startPlayer(home);
  await player.ask("first");
  const pid = await player.ask("pid");
  await player.kill();
  const [name] = filesIn(home);
  fs.renameSync(join(home, name!), join(home, name!.replace(`.${pid}-`, `.${process.ppid}-`)));
  expect(filesIn(home)).not.toEqual([name]);
  expect(store.interrupted().saves).toMatchObject([first]);
});

test.skipIf(process.platform === "win32")("a zombie does not hide a game", async () => {
  const { home, store } = newStore();
  // The parent turns into `sleep`, which never collects its children.
  const player = startPlayer(home, 'exec 3<&0; "$@" <&3 & exec sleep 600');
  await player.ask("first");
  const pid = await player.ask("pid");
  expect(store.interrupted().saves).toEqual([]);
  process.kill(pid, "SIGKILL");
  await expect.poll(() => store.interrupted().saves.length).toBe(1);
  expect(process.kill(pid, 0)).toBe(true);
});

test.skipIf(process.platform === "win32")("a write that the system cuts short does not replace the save", async () => {
  const { home, store } = newStore();
  store.autosave(first);
  store.release(first.game.id);
  // As on a nearly full disk, the first bytes are accepted without an error.
  const player = startPlayer(home, 'ulimit -f 2; exec "$@"');
  expect(await player.ask("claim")).toBe(true);
  expect(await player.ask("last")).toBe("too-large");
  expect(filesIn(home)).toHaveLength(1);
  await player.kill();
  expect(store.interrupted()).toMatchObject({ saves: [first], unreadable: [] });
});
