import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { makeState } from "../../engine/state.ts";
import { ledgerOf, setLevel, setOwner } from "../../engine/tally.ts";
import { deedAt, type Ledger, type View } from "../../engine/view.ts";
import { withBots } from "../../match/names.ts";
import { Wording } from "../../present/wording.ts";
import { Board } from "../game/board.tsx";
import { useApp } from "../shell/context.ts";

const SEATS = withBots([], ["steady", "steady", "steady"]);

/** An edition's board, laid out as on the lid of a box. It is only a picture. */
export function BoardPreview({ edition }: { edition: Edition }): JSX.Element {
  const { language } = useApp();
  const board = useMemo(
    () => <Board words={new Wording(edition, language, SEATS)} view={posed(edition)} />,
    [edition, language],
  );
  return (
    <div class="board-preview" data-look={edition.dialogue} aria-hidden="true" inert>
      <div>{board}</div>
    </div>
  );
}

function posed(edition: Edition): View {
  const board = layoutOf(edition);
  const { settings } = edition;
  const state = makeState(board, settings, SEATS.length);
  const ledger: Ledger = ledgerOf(board, settings, state);
  board.groups.forEach((squares, group) => {
    squares.forEach((square, place) => {
      setOwner(ledger, square, group % SEATS.length);
      setLevel(ledger, square, Math.max(0, deedAt(ledger, square).buildCosts.length - ((group + place) % 3)));
    });
  });
  state.players.forEach((player, seat) => {
    player.position = Math.floor((edition.squares.length * (seat + 0.4)) / SEATS.length);
  });
  return ledger;
}
