import { readFileSync } from "node:fs";
import { uptime } from "node:os";
import { codeOf } from "../present/errors.ts";

/** In place of a start time, where the platform gives none. */
const UNKNOWN = "unknown";

let ownMark: string | undefined;

/** This process, as part of a file name. Process ids are reused, so its start time goes with it. */
export function ownerMark(): string {
  ownMark ??= `${process.pid}-${inspect(process.pid)?.started ?? UNKNOWN}`;
  return ownMark;
}

/** Whether `mark` names a running process other than this one. `writtenMs` is when it last wrote its file. */
export function isRunningElsewhere(mark: string, writtenMs: number): boolean {
  const [, digits, started] = /^([1-9]\d{0,9})-(\w+)$/.exec(mark) ?? [];
  const pid = Number(digits);
  if (!digits || pid === process.pid || !exists(pid)) return false;
  const found = inspect(pid);
  if (found?.zombie) return false;
  if (found && started !== UNKNOWN) return found.started === started;
  return writtenMs > Date.now() - uptime() * 1000;
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

interface Inspection {
  readonly started: string;
  /** Dead, though its parent has yet to notice. */
  readonly zombie: boolean;
}

function inspect(pid: number): Inspection | undefined {
  if (process.platform === "win32") return undefined;
  try {
    return process.platform === "linux" ? askProc(pid) : askPs(pid);
  } catch {
    return undefined;
  }
}

function askProc(pid: number): Inspection {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  // The command's name may hold spaces and brackets. After it come fields 3 (state) to 22 (start) and more.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { started: `${bootId()}${fields[19]}`, zombie: fields[0] === "Z" || fields[0] === "X" };
}

/** Linux counts start times from the boot, so they can recur after the next one. */
function bootId(): string {
  try {
    return readFileSync("/proc/sys/kernel/random/boot_id", "utf8").slice(0, 8);
  } catch {
    return "";
  }
}

function askPs(pid: number): Inspection {
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  const line = execFileSync("/bin/ps", ["-o", "stat=", "-o", "lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: { LC_ALL: "C", TZ: "UTC" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [state = "", ...date] = line.trim().split(/\W*\s+|:/);
  return { started: date.join(""), zombie: state.startsWith("Z") };
}
