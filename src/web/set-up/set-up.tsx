import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Offering } from "../../edition/offerings.ts";
import { layoutOf } from "../../engine/board.ts";
import { MAX_SEATS, seatRange } from "../../engine/settings.ts";
import type { Say } from "../../i18n/say.ts";
import { tidyName, withBots } from "../../table/names.ts";
import type { Seat } from "../../table/record.ts";
import { randomHex, Table } from "../../table/table.ts";
import { ruleSheet } from "../../text/rule-sheet.ts";
import { Wording } from "../../text/wording.ts";
import { Showpiece } from "../home/showpiece.tsx";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { NotFound, Page } from "../shell/page.tsx";
import { linkTo } from "../shell/route.ts";
import { gameStorage } from "../storage/stores.ts";
import { useHouseRules } from "./house-rules.tsx";
import { OfferingPicker } from "./offering-picker.tsx";
import { allBoxes } from "./offerings.ts";
import { nameComplaints, Players, withPerson } from "./players.tsx";
import type { Entrant } from "./rule-draft.ts";
import "./set-up.css";

const USUAL_SEATS = 3;

export function SetUp({ offeringKey }: { offeringKey: string }): JSX.Element {
  const offerings = useMemo(() => allBoxes().flatMap((box) => box.offerings), []);
  const offering = offerings.find(({ key }) => `${key}/`.startsWith(`${offeringKey}/`));
  return offering ? <Form offerings={offerings} offering={offering} /> : <NotFound />;
}

function Form({ offerings, offering }: { offerings: readonly Offering[]; offering: Offering }): JSX.Element {
  const { say, language, prefer, seats: lastSeats } = useApp();
  const { edition } = offering;
  const form = useRef<HTMLFormElement>(null);
  const words = useMemo(() => new Wording(edition, language), [edition, language]);
  const [chosenSeats, setChosenSeats] = useState<readonly (Seat & Entrant)[]>();
  const seats = chosenSeats ?? usualSeats(say, offering, lastSeats).map((seat, id) => ({ ...seat, id }));
  const nextId = useRef(MAX_SEATS);
  // A seat that was only changed brings its id along.
  const setSeats = (changed: readonly Seat[]): void =>
    setChosenSeats(changed.map((seat) => ({ id: nextId.current++, ...seat })));
  const { settings, isPlayable, fold, conflictList } = useHouseRules(words, offering.settings, seats);

  const start = (event: Event): void => {
    event.preventDefault();
    const { min, max } = seatRange(layoutOf(edition), settings);
    const hasRoom = seats.length >= min && seats.length <= max;
    if (!isPlayable || !hasRoom || nameComplaints(say, seats, settings).some(Boolean)) return showFault(form.current);
    const tidy = seats.map(({ name, bot }) => ({ name: tidyName(name), bot }));
    prefer({ seats: tidy });
    const table = Table.open({ edition, settings, seats: tidy, seed: randomHex(16) });
    location.replace(linkTo("game", gameStorage.add(table.record())));
  };

  return (
    <Page title={say("newGame")} look={edition.dialogue} class="set-up">
      <div class="set-up-box">
        <Showpiece edition={edition} />
        <div>
          <h1>{words.text(offering.name)}</h1>
          <p class="muted">{words.text(edition.about)}</p>
        </div>
      </div>
      <form ref={form} onSubmit={start}>
        <OfferingPicker
          offerings={offerings}
          chosen={offering}
          onChange={({ key }) => location.replace(linkTo("new", key))}
        />
        <Players words={words} settings={settings} seats={seats} onChange={setSeats} />
        {fold}
        <details class="card set-up-fold">
          <summary>{say("howToPlay")}</summary>
          {ruleSheet(new Wording(edition, language, seats), layoutOf(edition), settings).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </details>
        <div class="set-up-start">
          {conflictList}
          <button type="submit" class="primary">
            <Icon name="play" />
            {say("start")}
          </button>
        </div>
      </form>
    </Page>
  );
}

/** Those who played last, or one person against the computer; as many as the game takes. */
function usualSeats(say: Say<"web.app">, { edition, settings }: Offering, last: readonly Seat[] | undefined): Seat[] {
  const { min, max } = seatRange(layoutOf(edition), settings);
  const seats = last ?? withPerson(say, []);
  const length = Math.max(0, Math.max(min, last ? 0 : USUAL_SEATS) - seats.length);
  return withBots(
    seats,
    Array.from({ length }, () => "steady"),
  ).slice(0, max);
}

function showFault(form: HTMLFormElement | null): void {
  const place = form?.querySelector<HTMLElement>("[aria-invalid=true], p.problem");
  place?.closest("details")?.setAttribute("open", "");
  place?.scrollIntoView({ block: "center" });
  place?.focus();
}
