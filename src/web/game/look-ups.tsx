import type { JSX } from "preact";
import { DEED_ACTIONS, type DeedAction } from "../../engine/actions.ts";
import { squareAfter } from "../../engine/board.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { playerAt, type View } from "../../engine/view.ts";
import { rentText, squareSummary } from "../../text/deeds.ts";
import { progressLine } from "../../text/reports.ts";
import { ruleSheet } from "../../text/rule-sheet.ts";
import { netWorth } from "../../engine/worth.ts";
import { useTable } from "./context.ts";
import { Deed, DeedName } from "./deed.tsx";
import { DeedButton } from "./deed-button.tsx";
import { Page } from "./dialog.tsx";
import { Icon } from "./icons.tsx";

/** What the rules let an owner do to a deed, at one time or another. */
function actionsOn({ board, settings }: View, square: number): DeedAction[] {
  const isSite = Boolean(board.deeds[square]?.buildCosts.length);
  const { mortgages, sellBuildings } = settings;
  const isInRules = { build: isSite, sell: isSite && sellBuildings, mortgage: mortgages, unmortgage: mortgages };
  return DEED_ACTIONS.filter((type) => isInRules[type]).map((type) => ({ type, square }));
}

/** A square's deed. Its owner gets every action, open or not, so that none takes the place of another. */
export function SquarePage({ square }: { square: number }): JSX.Element {
  const { words, say, view, decision, open } = useTable();
  const isOwner = decision && view.board.deeds[square] && view.state.holdings[square]?.owner === decision.seat;
  const actions =
    isOwner &&
    actionsOn(view, square).map((action) => (
      <DeedButton key={action.type} seat={decision.seat} action={action}>
        {words.say(`label.${action.type}`)}
      </DeedButton>
    ));
  const footer = (["previous", "next"] as const).map((way) => (
    <button
      key={way}
      type="button"
      aria-label={say(way)}
      onClick={() => open({ kind: "square", square: squareAfter(view.board, square, way === "next" ? 1 : -1) })}
    >
      <Icon name={way} />
    </button>
  ));
  return (
    <Page title={words.square(square)} actions={actions} footer={footer}>
      <Deed view={view} square={square} />
      <p aria-live="polite">
        <span class="visually-hidden">{words.square(square)}. </span>
        {squareSummary(words, view, square)} {words.text(words.edition.squares[square]?.about)}
      </p>
    </Page>
  );
}

export function PlayerPage({ seat, note }: { seat: number; note: string | undefined }): JSX.Element {
  const { words, say, view, open } = useTable();
  const { cash, out, jailed, position, cards } = playerAt(view, seat);
  const name = words.name(seat);
  const deeds = deedsOf(view, seat);
  const facts = [
    words.say("cashOf", { name, funds: words.money(cash), worth: words.money(netWorth(view, seat)) }),
    words.say("place", { jailed, square: words.square(position) }),
    cards.length > 0 ? words.say("owns", { things: words.say("cardCount", { count: cards.length }) }) : "",
    deeds.length + cards.length === 0 ? words.say("ownsNothing", { name }) : "",
  ];
  return (
    <Page title={words.titled(view, seat)}>
      <p class="muted">{[words.seats[seat]?.bot && say("computer"), note].filter(Boolean).join(" · ")}</p>
      <p>{out ? words.say("statsOut", { name }) : facts.join(" ")}</p>
      {deeds.map((square) => (
        <button key={square} type="button" class="sheet-row" onClick={() => open({ kind: "square", square })}>
          <DeedName square={square} />
          {!view.state.holdings[square]?.mortgaged && (
            <small>{words.say("rentNow", { amount: rentText(words, view, square) })}</small>
          )}
        </button>
      ))}
    </Page>
  );
}

export function RulesPage(): JSX.Element {
  const { words, view } = useTable();
  const sentences = new Intl.Segmenter(words.language, { granularity: "sentence" });
  return (
    <Page title={words.say("rulesTitle")}>
      {[...ruleSheet(words, view.board, view.settings), ...progressLine(words, view)].map((paragraph) => (
        <ul key={paragraph} class="rule-topic">
          {[...sentences.segment(paragraph)].map(({ segment, index }) => (
            <li key={index}>{segment}</li>
          ))}
        </ul>
      ))}
    </Page>
  );
}
