import type { JSX } from "preact";
import { DEED_ACTIONS, type DeedAction } from "../../engine/actions.ts";
import { squareAfter } from "../../engine/board.ts";
import type { Decision } from "../../engine/decisions.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { playerAt, type View } from "../../engine/view.ts";
import { netWorth } from "../../engine/worth.ts";
import { questionFor } from "../../present/choices.ts";
import { rentText, squareSummary } from "../../present/deeds.ts";
import { ruleSheet } from "../../present/rule-sheet.ts";
import { progressLine } from "../../present/stats.ts";
import { Icon } from "../shell/icon.tsx";
import { ConfirmPage, DeedsPage, DicePage } from "./completing.tsx";
import { type Sheet, useGame } from "./context.ts";
import { Deed, DeedButton, DeedName } from "./deed.tsx";
import { Dialog, Page } from "./dialog.tsx";
import { GiftPage } from "./gift.tsx";
import { Announcer, Log } from "./log.tsx";
import { Bar, CrisisCard, comingCrisis, Powers } from "./meter.tsx";
import { meterScale, TURNS_AHEAD } from "./meter-scale.ts";
import { Terms } from "./offer.tsx";
import type { Presenter } from "./presenter.ts";
import { TradePage } from "./trade.tsx";
import "./sheets.css";

interface Props {
  readonly sheet: Sheet;
  readonly scene: Presenter;
  readonly warning: string;
  readonly seatNote: ((seat: number) => string | undefined) | undefined;
}

function Contents({ sheet, scene, seatNote }: Props): JSX.Element | undefined {
  const { say, view, decision } = useGame();
  switch (sheet.kind) {
    case "rules":
      return <RulesPage />;
    case "log":
      return (
        <Page title={say("log")}>
          <Log scene={scene} isDialog />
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
    case "gift":
      return decision && <GiftPage seat={decision.seat} />;
    case "meter":
      return <MeterPage />;
    case "deeds":
      return decision && <DeedsPage decision={decision} type={sheet.type} />;
    case "confirm":
      return decision && <ConfirmPage decision={decision} action={sheet.action} label={sheet.label} />;
  }
}

export function Sheets(props: Props): JSX.Element {
  const { notice } = useGame();
  return (
    <Dialog key={props.sheet.kind} kind={props.sheet.kind}>
      <Contents {...props} />
      {notice && <p class="question-notice">{notice}</p>}
      <Announcer lines={props.scene.lines} prompts={[notice, props.warning]} />
    </Dialog>
  );
}

/** What the rules let an owner do to a deed, at one time or another. */
function actionsOn({ board, settings }: View, square: number): DeedAction[] {
  const isSite = Boolean(board.deeds[square]?.buildCosts.length);
  const { mortgages, sellBuildings } = settings;
  const isInRules = { build: isSite, sell: isSite && sellBuildings, mortgage: mortgages, unmortgage: mortgages };
  return DEED_ACTIONS.filter((type) => isInRules[type]).map((type) => ({ type, square }));
}

/** A square's deed. Its owner gets every action, open or not, so that none takes the place of another. */
function SquarePage({ square }: { square: number }): JSX.Element {
  const { words, say, view, decision, open } = useGame();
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
      <Icon name={way === "next" ? "next" : "back"} />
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

function PlayerPage({ seat, note }: { seat: number; note: string | undefined }): JSX.Element {
  const { words, say, view, open } = useGame();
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

function RulesPage(): JSX.Element {
  const { words, view } = useGame();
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

function MeterPage(): JSX.Element {
  const { words, say, view } = useGame();
  const scale = meterScale(view);
  const crisis = comingCrisis(words, view);
  const [next] = scale?.marks ?? [];
  return (
    <Page title={words.nouns.Meter ?? ""}>
      {scale && <Bar scale={scale} />}
      <p class="muted">
        {say("meterKey", { turns: TURNS_AHEAD })}{" "}
        {next !== undefined && say("nextCrisis", { level: Math.round(next * view.settings.meterLimit) })}
      </p>
      <p>{progressLine(words, view).slice(0, 2).join(" ")}</p>
      {crisis && <CrisisCard crisis={crisis} />}
      <Powers view={view} />
    </Page>
  );
}

/** The question follows the lists, since only it says what each mortgage would cost. */
function OfferPage({ decision }: { decision: Decision & { type: "offer" } }): JSX.Element {
  const { words, say, view } = useGame();
  return (
    <Page title={say("theOffer")}>
      <Terms offer={decision.offer} />
      <p class="muted">{questionFor(words, view, decision)}</p>
    </Page>
  );
}
