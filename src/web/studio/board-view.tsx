import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { makeState } from "../../engine/state.ts";
import { viewOf } from "../../engine/tally.ts";
import { Wording } from "../../present/wording.ts";
import { Board } from "../game/board.tsx";
import { useApp } from "../shell/context.ts";

interface Props extends Pick<ComponentProps<typeof Board>, "marked" | "picking"> {
  readonly edition: Edition;
  readonly tints?: readonly (string | undefined)[];
}

/** The board before anyone has sat down, so that each square shows its price. */
export function BoardView({ edition, tints = [], ...rest }: Props): JSX.Element {
  const { language } = useApp();
  const shown = useMemo(() => {
    const board = layoutOf(edition);
    const view = viewOf(board, edition.settings, makeState(board, edition.settings, 0));
    return { view, words: new Wording(edition, language) };
  }, [edition, language]);
  const tint = (frame: HTMLElement | null): void =>
    frame?.querySelectorAll<HTMLElement>("[data-square]").forEach((square, at) => {
      square.style.setProperty("--wash", tints[at] ?? "transparent");
      // A finger drags the chosen square, and scrolls the page from any other.
      square.style.touchAction = rest.marked?.includes(at) ? "none" : "";
    });
  return (
    <div class="board-preview studio-board" data-look={edition.dialogue} ref={tint}>
      <div>
        <Board {...shown} {...rest} />
      </div>
    </div>
  );
}
