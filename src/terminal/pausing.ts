import type { Say } from "../i18n/say.ts";
import { SPEEDS, type Speed } from "../present/pace.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Screen } from "./screen.ts";

interface Parts {
  readonly screen: Screen;
  readonly keyboard: Keyboard;
  readonly say: Say<"terminal.pace">;
  /** Returns what to say if that failed. */
  readonly rememberSpeed: (speed: Speed) => string | undefined;
}

/** Pauses the game on this device, or ends the pause. Meanwhile a number sets the speed, and any other key goes on. */
export function togglePause({ screen, keyboard, say, rememberSpeed }: Parts): void {
  const match = screen.stage?.match;
  // Online the host pauses from a menu, and keeps the keys for chat.
  if (!match?.pause || match.isOnline) return;
  const goOn = (): void => {
    keyboard.divert(undefined);
    match.touch();
    screen.showPause(undefined);
  };
  if (keyboard.isDiverted) return goOn();

  const speeds = SPEEDS.map((speed, index) => `${index + 1} ${say(`speed.${speed}`)}`).join(", ");
  const show = (complaint?: string): void =>
    screen.showPause({
      title: say("paused"),
      lines: [
        say("speedIs", { speed: say(`speed.${screen.pace.speed}`), speeds }),
        complaint ?? "",
        say("goOn"),
      ].filter(Boolean),
    });
  match.pause();
  keyboard.divert((key) => {
    const speed = SPEEDS[Number(key.text) - 1];
    if (!speed) {
      keyboard.ignoreEnterAfter(key);
      return goOn();
    }
    screen.pace.speed = speed;
    show(rememberSpeed(speed));
  });
  show();
}
