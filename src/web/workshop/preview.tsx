import type { JSX } from "preact";
import type { Edition } from "../../edition/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { makeState } from "../../engine/state.ts";
import { viewOf } from "../../engine/tally.ts";
import { Wording } from "../../text/wording.ts";
import { Board } from "../game/board.tsx";
import { useApp } from "../shell/context.ts";

/** The board before anyone has sat down, so that each square shows the sheet's own price. */
export function Preview({ edition }: { edition: Edition }): JSX.Element {
  const { language } = useApp();
  const { settings } = edition;
  const board = layoutOf(edition);
  const state = makeState(board, settings, 0);
  const view = viewOf(board, settings, state);
  return (
    <div class="showpiece" data-look={edition.dialogue}>
      <div>
        <Board words={new Wording(edition, language)} view={view} />
      </div>
    </div>
  );
}
