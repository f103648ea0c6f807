import { realClock } from "../table/clock.ts";
import { Keyboard } from "./keyboard.ts";
import { LineScreen } from "./line-screen.ts";
import type { Screen } from "./screen.ts";

export interface Look {
  readonly plain: boolean;
  readonly timers: boolean;
}

/** Runs `use` on this process's terminal or pipes, and gives them back as they were. */
export async function withScreen(look: Look, use: (screen: Screen) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const isTerminal = stdin.isTTY && stdout.isTTY;
  const keyboard = new Keyboard(stdin, realClock, isTerminal);
  const setRaw = (raw: boolean): void => {
    if (isTerminal) stdin.setRawMode(raw);
  };
  const interrupt = (): void => keyboard.close("interrupted");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, interrupt);
  stdout.on("error", interrupt);
  if (isTerminal && process.platform !== "win32") {
    keyboard.onSuspend = (): void => {
      setRaw(false);
      // The whole group, as the terminal would: npm may stand between us and the shell.
      process.kill(0, "SIGTSTP");
      setRaw(true);
    };
  }

  setRaw(true);
  try {
    const write = (text: string): void => void stdout.write(text);
    await use(new LineScreen(keyboard, write, { echo: isTerminal, paced: isTerminal && look.timers }));
  } finally {
    setRaw(false);
    stdin.destroy();
  }
}
