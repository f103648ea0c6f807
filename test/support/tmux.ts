import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { scratchHome } from "./sitting.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/freehold.js", import.meta.url));

export function environment(home: string) {
  return { ...process.env, FREEHOLD_HOME: home, LC_ALL: "C.UTF-8" };
}

/** Runs the built command in a real terminal, on a tmux server that lasts for one test. */
export function inTmux(
  args: string[],
  home: string,
  { columns = 200, rows = 50, env = [] as string[], shell = false } = {},
) {
  const folder = scratchHome();
  const server = ["-u", "-f", "/dev/null", "-S", join(folder, "socket")];
  const tmux = (...words: string[]) =>
    execFileSync("tmux", [...server, ...words], { encoding: "utf8", env: environment(home) });
  onTestFinished(() => void spawnSync("tmux", [...server, "kill-server"]));

  // The inner shell notes the game's process id; the outer one its exit status, and keeps the pane open.
  const inner = 'echo $$ > "$0/pid"; exec "$@"';
  const outer = `sh -c '${inner}' "$0" "$@"; echo "[exit $?]"; read -r _`;
  const size = ["-x", String(columns), "-y", String(rows)];
  const game = ["env", ...env, process.execPath, COMMAND, ...args];
  // A shell with job control, in which `game` runs the command.
  const script = join(folder, "game");
  writeFileSync(script, `#!/bin/sh\necho $$ > '${folder}/pid'\nexec '${game.join("' '")}'\n`, { mode: 0o755 });
  const interactive = ["env", `PATH=${folder}:${process.env.PATH}`, "PS1=$ ", "ENV=", "sh", "-i"];
  tmux("new-session", "-d", ...size, ...(shell ? interactive : ["sh", "-c", outer, folder, ...game]));

  const text = () => tmux("capture-pane", "-p", "-J", "-S", "-").replace(/ +$/gm, "").trimEnd();
  const pid = () => Number(readFileSync(join(folder, "pid"), "utf8"));
  return {
    text,
    pid,
    /** Keys by their tmux names, such as C-c. */
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    type: (...lines: string[]) => void tmux("send-keys", "-l", "--", lines.map((line) => `${line}\r`).join("")),
    waitFor: (wanted: string | RegExp) => expect.poll(text, { interval: 25 }).toMatch(wanted),
    resize: (width: number, height: number) => void tmux("resize-window", "-x", String(width), "-y", String(height)),
    /** A tmux format, such as #{alternate_on}. */
    state: (format: string) => tmux("display-message", "-p", format).trim(),
    coloured: () => tmux("capture-pane", "-p", "-e"),
    close: () => void tmux("kill-server"),
    hasEnded() {
      const stat = `/proc/${pid()}/stat`;
      try {
        process.kill(pid(), 0);
        // In a container, nobody may be there to collect an orphan.
        return existsSync(stat) && readFileSync(stat, "utf8").includes(") Z ");
      } catch {
        return true;
      }
    },
  };
}
