import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { mainOfferings, type Offering } from "../../edition/model/edition.ts";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { dateAndTime, type Say } from "../../i18n/say.ts";
import { Wording } from "../../present/wording.ts";
import { MOST_PUPILS, SMALLEST_TABLE } from "../../protocol/class-messages.ts";
import type { Connection } from "../../protocol/connection.ts";
import { forOnline } from "../../protocol/messages.ts";
import { Unreached, useReached } from "../online/connecting.tsx";
import { HouseRules } from "../online/house-rules.tsx";
import { Problem, useAsking } from "../online/requests.tsx";
import { Conflicts } from "../set-up/conflicts.tsx";
import { OfferingPicker } from "../set-up/offering-picker.tsx";
import { allOfferings, editionToShare } from "../set-up/offerings.ts";
import { type RuleDraft, readRules } from "../set-up/rule-draft.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { NotFound, Page } from "../shell/page.tsx";
import { useSay } from "./hooks.tsx";
import { taughtClasses, teacherKeys } from "./keys.ts";

const MINUTES = [10, 15, 20, 30, 40, 60, 90];
const USUAL = { minutes: 30, tableSize: 4, turnSeconds: 60 };

/** Where a teacher chooses the game and opens a class. */
export function Planning({ offeringKey }: { offeringKey?: string }): JSX.Element {
  const say = useSay();
  const { language } = useApp();
  const offerings = useMemo(() => allOfferings(language), [language]);
  const [offering, setOffering] = useState(
    offerings.find(({ key }) => key === offeringKey) ?? mainOfferings(offerings)[0],
  );
  const reached = useReached(() => Promise.resolve({}));
  if ("error" in reached) return <Unreached why={reached} />;
  if (!offering) return <NotFound />;
  return (
    <Page title={say("title")} look={offering.edition.dialogue} class="class-planning online-card">
      <h1>{say("title")}</h1>
      <p class="muted">{say("intro")}</p>
      <TaughtClasses />
      <PlanForm connection={reached.connection} offering={offering}>
        <OfferingPicker
          offerings={offerings}
          chosen={offering}
          isLinked={Boolean(offeringKey)}
          onChange={setOffering}
        />
      </PlanForm>
    </Page>
  );
}

function TaughtClasses(): JSX.Element | null {
  const say = useSay();
  const { language } = useApp();
  const taught = taughtClasses();
  if (taught.length === 0) return null;
  return (
    <div class="home-kept">
      <ul>
        {taught.map(({ code, game, since }) => (
          <li key={code} class="card">
            <p>
              <strong>{game ?? say("named", { code })}</strong>
              {since && <small class="muted">{dateAndTime(since, language)}</small>}
            </p>
            <a class="button" href={linkTo("teach", code)}>
              {say("backTo", { code })}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface PlanFormProps {
  readonly connection: Connection;
  readonly offering: Offering;
  readonly children: JSX.Element;
}

function PlanForm({ connection, offering, children }: PlanFormProps): JSX.Element {
  const app = useApp();
  const say = useSay();
  const [draft, setDraft] = useState<RuleDraft>({});
  const [minutes, setMinutes] = useState<number | null>(USUAL.minutes);
  const [wantedSize, setSize] = useState(USUAL.tableSize);
  const [givesNames, setGivesNames] = useState(false);
  const { fault, ask } = useAsking();
  const whole = useLoaded(() => editionToShare(offering, app.language), [offering.key, app.language]);
  const edition = typeof whole === "string" ? offering.edition : whole;
  const words = new Wording(edition, app.language);
  // Without a timer, one pupil could hold up a table for the whole lesson.
  const turnTimer = offering.settings.turnTimer ?? USUAL.turnSeconds;
  const usual = forOnline({ ...offering.settings, timeLimit: minutes, turnTimer });
  const reading = readRules(words, usual, draft, []);
  const { settings } = reading;
  const { min, max } = seatRange(layoutOf(edition), settings);
  const sizes = Array.from({ length: max + 1 }, (_, size) => size).slice(Math.max(min, SMALLEST_TABLE));
  const tableSize = Math.min(max, Math.max(min, wantedSize));
  const open = (event: Event): void => {
    event.preventDefault();
    if (!reading.isPlayable || whole === "failed") return;
    ask(async () => {
      const plan = { settings, tableSize, teacherName: say("teacher"), pupilNames: givesNames ? namesToGive(say) : [] };
      const played = await editionToShare(offering, app.language);
      const reply = await connection.callClass({ type: "class-open", edition: played, ...plan });
      if (!reply.ok) return reply;
      teacherKeys.write(reply.code, reply.token);
      location.hash = linkTo("teach", reply.code);
      return reply;
    });
  };
  return (
    <form class="online-card" onSubmit={open}>
      <section class="card class-plan">
        <div class="online-card">
          {children}
          <a href={linkTo("studio")}>{say("ownEdition")}</a>
        </div>
        <div>
          <label class="set-up-rule">
            {say("tableSize")}
            <select value={tableSize} onChange={({ currentTarget }) => setSize(Number(currentTarget.value))}>
              {sizes.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </select>
          </label>
          <label class="set-up-rule">
            {say("minutes")}
            <select
              value={minutes ?? ""}
              onChange={({ currentTarget }) => setMinutes(Number(currentTarget.value) || null)}
            >
              {MINUTES.map((count) => (
                <option key={count}>{count}</option>
              ))}
              <option value="">{say("untilFinished")}</option>
            </select>
          </label>
          {edition.quiz && (
            <label class="set-up-rule">
              {say("askQuestions")}
              <input
                type="checkbox"
                checked={settings.quiz !== "none"}
                onChange={({ currentTarget }) => setDraft({ ...draft, quiz: currentTarget.checked ? "throw" : "none" })}
              />
            </label>
          )}
          <label class="set-up-rule">
            {say("giveNames")}
            <input type="checkbox" checked={givesNames} onChange={() => setGivesNames(!givesNames)} />
          </label>
        </div>
      </section>
      <HouseRules {...{ words, usual, draft, reading }} entrants={[]} onChange={setDraft} />
      <div class="set-up-start">
        <Conflicts texts={reading.conflicts} />
        <Problem fault={fault} />
        {whole === "failed" && <p class="problem">{app.say("notLoaded")}</p>}
        <button type="submit" class="primary" aria-disabled={!reading.isPlayable}>
          {say(reading.isPlayable ? "open" : "mendRules")}
        </button>
      </div>
    </form>
  );
}

/** All differ, since the lengths of the two lists have no common factor. */
function namesToGive(say: Say<"online.class">): string[] {
  const [traits, animals] = [say("traits").split(" "), say("animals").split(" ")];
  return Array.from(
    { length: MOST_PUPILS },
    (_, at) => `${traits[at % traits.length]} ${animals[at % animals.length]}`,
  );
}
