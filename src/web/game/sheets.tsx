import type { JSX } from "preact";
import { ConfirmPage, DeedsPage, DicePage } from "./completing.tsx";
import { type Sheet, useTable } from "./context.ts";
import { Dialog, Page } from "./dialog.tsx";
import { Announcer, Log } from "./log.tsx";
import { PlayerPage, RulesPage, SquarePage } from "./look-ups.tsx";
import { OfferPage } from "./offer.tsx";
import type { Line } from "./presenter.ts";
import { TradePage } from "./trade.tsx";

/** Whether a dialog is part of answering a question, and so goes when the question does. */
export function isAnswering({ kind }: Sheet): boolean {
  return kind === "trade" || kind === "dice" || kind === "deeds" || kind === "confirm";
}

interface Props {
  readonly sheet: Sheet;
  readonly lines: readonly Line[];
  readonly warning: string;
  readonly seatNote: ((seat: number) => string | undefined) | undefined;
}

function Contents({ sheet, lines, seatNote }: Props): JSX.Element | undefined {
  const { say, view, decision } = useTable();
  switch (sheet.kind) {
    case "rules":
      return <RulesPage />;
    case "log":
      return (
        <Page title={say("log")}>
          <Log lines={lines} />
        </Page>
      );
    case "square":
      return <SquarePage square={sheet.square} />;
    case "player":
      return <PlayerPage seat={sheet.seat} note={seatNote?.(sheet.seat)} />;
    case "offer":
      return view.state.decision?.type === "offer" ? <OfferPage decision={view.state.decision} /> : undefined;
    case "dice":
      return <DicePage />;
    case "trade":
      return decision && <TradePage decision={decision} />;
    case "deeds":
      return decision && <DeedsPage decision={decision} type={sheet.type} />;
    case "confirm":
      return decision && <ConfirmPage decision={decision} action={sheet.action} label={sheet.label} />;
  }
}

export function Sheets(props: Props): JSX.Element {
  const { notice } = useTable();
  return (
    <Dialog key={props.sheet.kind} kind={props.sheet.kind}>
      <Contents {...props} />
      {notice && <p class="question-notice">{notice}</p>}
      <Announcer lines={props.lines} prompts={[notice, props.warning]} />
    </Dialog>
  );
}
