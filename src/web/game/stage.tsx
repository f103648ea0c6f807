import type { JSX } from "preact";
import { squaresAtStake } from "../../engine/decisions.ts";
import { progress } from "../../engine/goal.ts";
import { formatsOf } from "../../i18n/locales.ts";
import { describeEffect } from "../../present/narration.ts";
import { useGame } from "./context.ts";
import { Deed } from "./deed.tsx";
import { CrisisCard, comingCrisis, Powers } from "./meter.tsx";
import { OfferCard } from "./offer.tsx";
import { Picture } from "./picture.tsx";
import { ThrownDice, Token } from "./pieces.tsx";
import { hasPlanet } from "./planet.tsx";
import type { Line, Presenter } from "./presenter.ts";

const SHOWN_ELSEWHERE: readonly Line["kind"][] = [
  "turn-began",
  "card-drawn",
  "meter-moved",
  "crisis-announced",
  "quiz-asked",
  "quiz-answered",
];

/** What lies in the middle of the board. The question and the log say all of it in words. */
export function Stage({ scene }: { scene: Presenter }): JSX.Element {
  const { words, say } = useGame();
  const { view, throws, drawn } = scene;
  const { decision, dice, pot } = view.state;
  const [square] = squaresAtStake(decision);
  const card = words.edition.cards[drawn?.card ?? -1];
  const { built, total } = progress(view);
  const last = scene.lines.findLast(({ kind }) => !SHOWN_ELSEWHERE.includes(kind));
  // Why a computer player said no matters more than that it did.
  const latest = scene.lines.find(({ kind, move }) => kind === "remark" && move === last?.move) ?? last;
  // A card that has been put away may not have been read, as when moves are hurried.
  const putAway = drawn
    ? undefined
    : scene.lines.findLast(({ kind, move }) => kind === "card-drawn" && move === last?.move);
  const news = [putAway?.text, latest?.text].filter(Boolean).join(" ");
  const isAnnouncing =
    scene.lines.findLast(({ kind }) => kind === "crisis-announced" || kind === "rolled")?.kind === "crisis-announced";
  const crisis = isAnnouncing ? comingCrisis(words, view) : undefined;
  const isPlanet = hasPlanet(words.edition, view);
  const shown =
    decision?.type === "offer" ? (
      <OfferCard offer={decision.offer} />
    ) : square !== undefined && view.board.deeds[square] ? (
      <Deed key={square} view={view} square={square} />
    ) : crisis ? (
      <CrisisCard key={crisis.text} crisis={crisis} />
    ) : (
      drawn &&
      card && (
        <div key={`card${drawn.card}`} class="deed drawn-card">
          <span>
            <Token seat={drawn.seat} /> {words.name(drawn.seat)}
          </span>
          <Picture edition={words.edition} name={card.picture} />
          <i>{words.text(card.text)}</i>
          <b>{describeEffect(words, card.effect)}</b>
        </div>
      )
    );
  const share = Math.floor((100 * built) / (total || 1)) / 100;
  return (
    <div class="stage" aria-hidden="true" data-planet={isPlanet} data-showing={Boolean(shown)}>
      {view.settings.endWhenDeveloped && (
        <span class="stage-score">
          <b>{share.toLocaleString(formatsOf(words.language), { style: "percent" })}</b>{" "}
          {say(isPlanet ? "recovered" : "built")}
        </span>
      )}
      {view.settings.parkingPot && <span class="stage-pot">{say("pot", { amount: words.money(pot) })}</span>}
      {isPlanet && view.state.meter && <Powers view={view} />}
      <ThrownDice dice={dice} throws={throws} />
      {news && (
        <p class="stage-news" data-card={Boolean(putAway)}>
          {news}
        </p>
      )}
      {shown}
    </div>
  );
}
