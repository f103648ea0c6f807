import type { Wish } from "../edition/model/languages.ts";
import { sayIn, type Voice } from "../i18n/say.ts";
import { realClock } from "../match/clock.ts";
import { Pace, type Speed } from "../present/pace.ts";
import { inAscii } from "./ascii.ts";
import { Display } from "./drawn/display.ts";
import { FullScreen } from "./drawn/full-screen.ts";
import { EitherScreen } from "./either-screen.ts";
import { Keyboard } from "./keyboard.ts";
import { LineScreen } from "./line-screen.ts";
import { togglePause } from "./pausing.ts";
import type { Screen } from "./screen.ts";

export interface Look extends Voice {
  readonly plain: boolean;
  readonly brief: boolean;
  readonly timers: boolean;
  readonly speed: Speed;
  /** Keeps a speed that was chosen in play. Returns what to say if it could not. */
  readonly rememberSpeed: (speed: Speed) => string | undefined;
  readonly wish?: Wish;
  /** To be said first. */
  readonly notices: readonly string[];
}

/** Runs `use` on this process's terminal or pipes, and gives them back as they were, whatever happens. */
export async function withScreen(
  look: Look,
  use: (screen: Screen, keyboard: Keyboard) => Promise<void>,
): Promise<void> {
  const { stdin, stdout, env } = process;
  const isTerminal = stdin.isTTY && stdout.isTTY;
  const ascii = isTerminal && !speaksUtf8(env);
  const keyboard = new Keyboard(stdin, realClock, isTerminal);
  const write = (text: string): void => void stdout.write(text);
  const pace = new Pace(look.speed);
  const lines = new LineScreen(keyboard, (text) => write(ascii ? inAscii(text) : text), {
    echo: isTerminal,
    paced: isTerminal && look.timers,
    brief: look.brief,
    width: () => stdout.columns,
    pace,
  });
  const size = (): { width: number; height: number } => ({ width: stdout.columns, height: stdout.rows });
  const display = new Display({ write, size, ascii, depth: isTerminal ? colourDepth(env) : 1 });

  const take = (): void => {
    if (isTerminal) stdin.setRawMode(true);
  };
  const giveBack = (): void => {
    display.close();
    if (isTerminal && !stdin.destroyed) stdin.setRawMode(false);
  };
  const interrupt = (): void => keyboard.close("interrupted");
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, interrupt);
  stdout.on("error", interrupt);
  process.on("exit", giveBack);
  // A fault in a listener, such as a redraw on resizing, ends the session in good order and is then reported as any other.
  const faults: Error[] = [];
  const fail = (fault: Error): void => {
    faults.push(fault);
    interrupt();
  };
  process.on("uncaughtException", fail);

  take();
  try {
    const either =
      isTerminal && !look.plain && env.TERM !== "dumb" ? drawnOrLines(look, keyboard, display, lines) : undefined;
    if (isTerminal && process.platform !== "win32") {
      const suspend = (): void => {
        giveBack();
        // The whole group, as the terminal would: npm may stand between us and the shell.
        process.kill(0, "SIGTSTP");
        take();
        either?.adapt();
      };
      keyboard.bindings.set("ctrl-z", suspend);
      process.on("SIGCONT", () => either?.adapt());
    }
    const screen: Screen = either ?? lines;
    const { rememberSpeed } = look;
    keyboard.bindings.set("ctrl-s", () =>
      togglePause({ screen, keyboard, rememberSpeed, say: sayIn("terminal.pace", look) }),
    );
    for (const notice of look.notices) screen.say(notice);
    await use(screen, keyboard);
    if (faults[0]) throw faults[0];
  } finally {
    process.off("uncaughtException", fail);
    giveBack();
    stdin.destroy();
  }
}

function drawnOrLines(look: Look, keyboard: Keyboard, display: Display, lines: LineScreen): EitherScreen {
  const say = sayIn("terminal.drawn", look);
  const full = new FullScreen(keyboard, display, { language: look, timers: look.timers, pace: lines.pace });
  const either = new EitherScreen({
    keyboard,
    display,
    full,
    lines,
    notices: { tooSmall: say("tooSmall"), asked: say("nowLines") },
  });
  keyboard.bindings.set("ctrl-p", () => either.toggle());
  process.stdout.on("resize", () => either.adapt());
  return either;
}

/** A locale that is not set says nothing, and nearly every terminal does speak it. */
function speaksUtf8(env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !locale || /utf-?8/i.test(locale);
}

// Node's own guess goes by CI variables too, which say nothing about a terminal that someone is looking at.
function colourDepth(env: NodeJS.ProcessEnv): number {
  if (env.NO_COLOR) return 1;
  const { CI: _, NO_COLOR: __, ...rest } = env;
  return process.stdout.getColorDepth(rest);
}
