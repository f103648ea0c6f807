import type { JSX } from "preact";
import type { Match } from "../../match/match.ts";
import { useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { useGame } from "./context.ts";
import type { Presenter } from "./presenter.ts";

/** Pauses the game, and ends the pause. So does the key P. */
export function PauseButton({ scene, match }: { scene: Presenter; match: Match }): JSX.Element {
  const { say } = useGame();
  const isPaused = match.hold === "paused";
  const toggle = (): void => {
    if (match.hold === "paused") return match.touch();
    match.pause?.();
    scene.hurry();
  };
  useWindowEvent("keydown", ({ key, target, repeat, ctrlKey, metaKey, altKey }) => {
    const isElsewhere =
      target instanceof Element && target.closest("input:not([type=radio]), textarea, select, dialog");
    if (/^p$/i.test(key) && !(repeat || ctrlKey || metaKey || altKey || isElsewhere)) toggle();
  });
  return (
    <button type="button" class="quiet table-look-up" aria-pressed={isPaused} aria-keyshortcuts="P" onClick={toggle}>
      <Icon name={isPaused ? "play" : "pause"} />
      {say("pause")}
    </button>
  );
}
