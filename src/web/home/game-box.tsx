import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { inLanguage, mainOfferings } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { describedBy, OfferingText } from "../set-up/offering-text.tsx";
import type { EditionOffer } from "../set-up/offerings.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { EditLink } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { BoardPreview } from "./board-preview.tsx";

export function GameBox({ box }: { box: EditionOffer }): JSX.Element {
  const { say, language } = useApp();
  const { edition, isOwn, offerings } = box;
  const [usual] = offerings;
  const id = useId();
  const game = inLanguage(edition.name, language);
  return (
    <article class="home-box" data-look={edition.dialogue}>
      <div class="home-art">
        <BoardPreview edition={edition} />
      </div>
      <div class="home-lid">
        <h3>{game}</h3>
        <p class="home-facts">
          {say("facts", { ...seatRange(layoutOf(edition), usual.settings), squares: edition.squares.length })}
        </p>
        <p class="home-about muted">{inLanguage(edition.about, language)}</p>
      </div>
      <div class="app-actions">
        {mainOfferings(offerings).map((offering, place) => {
          const name = inLanguage(offering.name, language);
          const link = (
            <a
              href={linkTo("new", offering.key)}
              aria-label={say("playGame", { game: name })}
              aria-describedby={describedBy(id + offering.key)}
            >
              {name}
            </a>
          );
          return (
            <div key={offering.key} class={place === 0 ? "home-rules button primary" : "home-rules button"}>
              {place === 0 && <Icon name="play" />}
              <OfferingText id={id + offering.key} name={link} offering={offering} />
            </div>
          );
        })}
        {isOwn && <EditLink id={edition.id} game={game} />}
      </div>
    </article>
  );
}
