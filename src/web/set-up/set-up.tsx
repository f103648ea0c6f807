import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Edition, Offering } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { hasQuiz, isSettingKey, MAX_SEATS, type Settings, seatRange, specOf } from "../../engine/settings.ts";
import type { Say } from "../../i18n/say.ts";
import { tidyName, withBots } from "../../match/names.ts";
import type { Seat } from "../../match/record.ts";
import { RecordedGame, randomHex } from "../../match/recorded-game.ts";
import { Wording } from "../../present/wording.ts";
import { BoardPreview } from "../home/board-preview.tsx";
import { linkTo, useApp, useEditionLanguage } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { NotFound, Page } from "../shell/page.tsx";
import { gameStorage } from "../storage/stores.ts";
import { HowToPlay } from "./how-to-play.tsx";
import { OfferingPicker } from "./offering-picker.tsx";
import { allOfferings, editionToPlay } from "./offerings.ts";
import { nameComplaints, Players, withPerson } from "./players.tsx";
import type { Entrant, RuleDraft, RuleReading } from "./rule-draft.ts";
import "./set-up.css";
import { withMessages } from "../locale-files.ts";
import { Conflicts } from "./conflicts.tsx";

const USUAL_SEATS = 3;

export function SetUp({ offeringKey }: { offeringKey: string }): JSX.Element {
  const { language } = useApp();
  const offerings = useMemo(() => allOfferings(language), [language]);
  const offering = offerings.find(({ key }) => `${key}/`.startsWith(`${offeringKey}/`));
  return offering ? <Form offerings={offerings} offering={offering} /> : <NotFound />;
}

function Form({ offerings, offering }: { offerings: readonly Offering[]; offering: Offering }): JSX.Element {
  const { say, language, prefer, seats: lastSeats } = useApp();
  const { edition } = offering;
  useEditionLanguage(edition);
  const form = useRef<HTMLFormElement>(null);
  const words = useMemo(() => new Wording(edition, language), [edition, language]);
  const [chosenSeats, setChosenSeats] = useState<readonly (Seat & Entrant)[]>();
  const seats = chosenSeats ?? usualSeats(say, offering, lastSeats).map((seat, id) => ({ ...seat, id }));
  const nextId = useRef(MAX_SEATS);
  // A seat that was only changed brings its id along.
  const setSeats = (changed: readonly Seat[]): void =>
    setChosenSeats(changed.map((seat) => ({ id: nextId.current++, ...seat })));
  const { settings, isPlayable, fold, conflictList } = useHouseRules(words, offering.settings, seats);
  const asks = hasQuiz(edition, settings);
  const playable = useLoaded(() => editionToPlay(offering, asks, language), [edition, asks]);
  const presses = useRef(0);

  const start = (event: Event): void => {
    event.preventDefault();
    const { min, max } = seatRange(layoutOf(edition), settings);
    const hasRoom = seats.length >= min && seats.length <= max;
    if (!isPlayable || !hasRoom || nameComplaints(say, seats, settings).some(Boolean)) return showFault(form.current);
    const tidy = seats.map(({ name, bot }) => ({ name: tidyName(name), bot }));
    prefer({ seats: tidy });
    const press = ++presses.current;
    const open = (whole: Edition): void => {
      // While the quiz was on its way, Start may have been pressed again, or the page left.
      if (press !== presses.current || !form.current) return;
      const recorded = RecordedGame.open({ edition: whole, settings, seats: tidy, seed: randomHex(16) });
      location.replace(linkTo("game", gameStorage.add(recorded.record())));
    };
    void editionToPlay(offering, asks, language).then(open, () => showFault(form.current));
  };

  return (
    <Page title={say("newGame")} look={edition.dialogue} class="set-up">
      <div class="set-up-box">
        <BoardPreview edition={edition} />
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
        <HowToPlay words={new Wording(edition, language, seats)} settings={settings} />
        <div class="set-up-start">
          {conflictList}
          {playable === "failed" && <Conflicts texts={[say("notLoaded")]} />}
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

interface HouseRules extends RuleReading {
  /** The rules to change, folded away. Their code is fetched when it is first opened. */
  readonly fold: JSX.Element;
  /** Why they cannot be played together. Put it where it is seen while the fold is shut. */
  readonly conflictList: JSX.Element;
}

/** Changes to `usual`. They stay when another game is chosen, except that sums of money stay with their edition. */
function useHouseRules(words: Wording, usual: Settings, entrants: readonly Entrant[]): HouseRules {
  const { edition } = words;
  const { say } = useApp();
  const [code, setCode] = useState<typeof import("./rule-fields.tsx") | "failed">();
  const [rules, setRules] = useState<RuleDraft>({});
  const [sums, setSums] = useState<ReadonlyMap<Edition, RuleDraft>>(new Map());
  const draft = { ...rules, ...sums.get(edition) };
  const reading: RuleReading =
    typeof code === "object"
      ? code.readRules(words, usual, draft, entrants)
      : { settings: usual, changed: [], faults: {}, conflicts: [], isPlayable: true };
  const load = (): void =>
    void withMessages(import("./rule-fields.tsx"), "editions").then(setCode, () => setCode("failed"));
  const onChange = (changed: RuleDraft): void => {
    const fields = Object.entries(changed);
    setRules(Object.fromEntries(fields.filter(([field]) => !isSum(field))));
    setSums(new Map(sums).set(edition, Object.fromEntries(fields.filter(([field]) => isSum(field)))));
  };
  const leftBehind = [...sums]
    .filter(([other, typed]) => other !== edition && Object.values(typed).some(Boolean))
    .map(([other]) => words.text(other.name));

  const fold = (
    <>
      <details class="card set-up-fold" onToggle={load}>
        <summary>
          {say("houseRules")} <small class="muted">{say("changedRules", { count: reading.changed.length })}</small>
        </summary>
        {typeof code === "object" ? (
          <code.RuleFields {...{ words, usual, draft, entrants, reading, onChange }} />
        ) : (
          <p>{say(code ? "notLoaded" : "loading")}</p>
        )}
      </details>
      {leftBehind.length > 0 && (
        <p class="muted" role="status">
          {say("sumsLeftBehind", { games: words.list(leftBehind) })}
        </p>
      )}
    </>
  );
  return { ...reading, fold, conflictList: <Conflicts texts={reading.conflicts} /> };
}

/** The fields that are not settings hold a player's starting cash. */
function isSum(field: string): boolean {
  return !isSettingKey(field) || Boolean(specOf(field).isMoney);
}
