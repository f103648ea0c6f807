import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { BoardView } from "./board-view.tsx";
import { FIRST_ROW, readDraft } from "./draft.ts";
import { moved, rearranged } from "./edits.ts";
import type { Work } from "./shelf.ts";
import { useWords } from "./words.ts";

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The board of a draft whose errors are all in cards and questions, for which sound ones stand in. */
function boardOf({ id, draft, reading }: Work): Edition | undefined {
  const wrong = new Set(reading.problems.flatMap(({ file, row }) => (file === "cards.csv" ? row : [])));
  const cards = draft.cards.map((card, at) =>
    wrong.has(at + FIRST_ROW) ? { Text: "A gift", Effect: "Receive", Amount: "1", Deck: card.Deck ?? "" } : card,
  );
  return readDraft(id, { ...draft, cards, quiz: [{ Question: "One and one?", Answer: "2" }] }).edition;
}

interface Props {
  readonly work: Work;
  readonly edition: Edition | undefined;
  readonly tints: readonly (string | undefined)[];
  readonly chosen: number | undefined;
  readonly pick: (square: number) => void;
  /** Hands the keyboard to the square's name. */
  readonly rename: (square: number) => void;
}

function squareOf(target: EventTarget | null): number | undefined {
  const square = target instanceof HTMLElement ? target.dataset.square : undefined;
  return square === undefined ? undefined : Number(square);
}

/** The board, on which squares are chosen, dragged to another place, or moved and removed by keyboard. */
export function Stage({ work, edition: lastSound, tints, chosen, pick, rename }: Props): JSX.Element {
  const { say } = useWords();
  const stage = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const carried = useRef<HTMLDivElement>(null);
  const { length } = work.draft.board;
  const current = useMemo(() => work.reading.edition ?? boardOf(work), [work.reading]);
  const [edition, isStale] = [current ?? lastSound, !current];
  const goTo = (square: number): void => {
    pick(square);
    stage.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus();
  };
  const move = (from: number, to: number): void => {
    // Start stays first, and a board that is not the draft's would show the wrong places.
    if (isStale || from === to || Math.min(from, to) < 1 || to >= length) return;
    work.edit(moved(work.draft, "board", from, to));
    goTo(to);
  };
  const onKey = (event: KeyboardEvent): void => {
    const [at, steps] = [squareOf(event.target), event.shiftKey && ARROWS[event.key]];
    // The letter lands in the name, which has the focus by then.
    if (at !== undefined && /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey) return rename(at);
    if (at === undefined || (!steps && event.key !== "Delete" && event.key !== "Backspace")) return;
    event.preventDefault();
    event.stopPropagation();
    if (steps) return move(at, at + steps);
    if (isStale || at === 0) return;
    work.edit(rearranged(work.draft, "board", (all) => all.toSpliced(at, 1)));
    goTo(Math.min(at, length - 2));
  };
  const pickUnder = ({ target }: DragEvent): void => {
    const at = squareOf(target);
    if (at !== undefined) pick(at);
  };
  const marked = [chosen, drag?.from, drag?.to].flatMap((at) => (at !== undefined && edition?.squares[at] ? at : []));
  return (
    <div
      ref={stage}
      class="studio-stage"
      data-dragging={drag && drag.from !== drag.to}
      // Its squares would open others.
      inert={isStale && edition?.squares.length !== length}
      onDragOver={pickUnder}
      onDrop={pickUnder}
      onKeyDownCapture={onKey}
      onDblClick={({ target }) => {
        const at = squareOf(target);
        if (at !== undefined) rename(at);
      }}
      onPointerDown={({ target, button }) => {
        const from = squareOf(target);
        if (from && button === 0) setDrag({ from, to: from });
      }}
      onPointerMove={({ clientX, clientY }) => {
        carried.current?.style.setProperty("inset", `${clientY}px auto auto ${clientX}px`);
        const to = drag && (squareOf(document.elementFromPoint(clientX, clientY)) ?? drag.from);
        if (drag && to && to !== drag.to) setDrag({ ...drag, to });
      }}
      onPointerUp={() => {
        if (drag) move(drag.from, drag.to);
        setDrag(undefined);
      }}
      onPointerCancel={() => setDrag(undefined)}
      onPointerLeave={() => setDrag(undefined)}
    >
      {edition && (
        <BoardView {...{ edition, tints, marked }} picking={{ label: say("pickSquare"), answers: [], onPick: pick }} />
      )}
      {drag && (
        <div ref={carried} class="card" data-carried hidden={drag.from === drag.to}>
          {work.draft.board[drag.from]?.Name}
        </div>
      )}
      {isStale ? <p class="problem">{say("stale")}</p> : <p class="muted">{say("boardHelp")}</p>}
    </div>
  );
}
