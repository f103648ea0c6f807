import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { inLanguage, mainOfferings, type Offering } from "../../edition/model/edition.ts";
import { tidyName } from "../../match/names.ts";
import { classCodeIn } from "../../protocol/class-messages.ts";
import type { Connection } from "../../protocol/connection.ts";
import { CODE_LENGTH, codeIn, type Member, seatLinkIn } from "../../protocol/messages.ts";
import { BoardPreview } from "../home/board-preview.tsx";
import { OfferingPicker } from "../set-up/offering-picker.tsx";
import { allOfferings, editionToShare } from "../set-up/offerings.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { NotFound, Page } from "../shell/page.tsx";
import { CodeField } from "./code-field.tsx";
import { Unreached, useReached } from "./connecting.tsx";
import { HeldTables } from "./held-tables.tsx";
import { lastName, NameField, sitDown } from "./name-field.tsx";
import { useSay } from "./place.ts";
import { useAsking } from "./requests.tsx";
import { WaitingLine } from "./status-line.tsx";

/** Where a table is opened, or found by its code. */
export function OpenOrJoin({ offeringKey }: { offeringKey: string }): JSX.Element {
  const say = useSay();
  const { language } = useApp();
  const offerings = useMemo(() => allOfferings(language), [language]);
  const [offering, setOffering] = useState(
    () => offerings.find(({ key }) => `${key}/`.startsWith(`${offeringKey}/`)) ?? mainOfferings(offerings)[0],
  );
  const reached = useReached(() => Promise.resolve({}));
  if ("error" in reached) return <Unreached why={reached} />;
  if (!offering) return <NotFound />;
  return (
    <Page title={say("title")} look={offering.edition.dialogue} class="online-open">
      <div class="online-heading">
        <h1>{say("title")}</h1>
        <p class="muted">{say("intro")}</p>
      </div>
      <CodeForm />
      <OpenForm connection={reached.connection} offering={offering}>
        <OfferingPicker
          offerings={offerings}
          chosen={offering}
          isLinked={Boolean(offeringKey)}
          onChange={setOffering}
        />
      </OpenForm>
      <HeldTables />
      <WaitingLine connection={reached.connection} />
    </Page>
  );
}

interface OpenFormProps {
  readonly connection: Connection;
  readonly offering: Offering;
  readonly children: JSX.Element;
}

function OpenForm({ connection, offering, children }: OpenFormProps): JSX.Element {
  const { edition, settings } = offering;
  const { language, say: sayOfApp } = useApp();
  // The quiz can be turned on later, in the lobby.
  const playable = useLoaded(() => editionToShare(offering, language), [edition]);
  const say = useSay();
  const [typed, setTyped] = useState(lastName);
  const { fault, ask } = useAsking();
  const hasSpaceRefused = fault?.error === "name" && fault.fault === "illegal" && tidyName(typed).includes(" ");
  const open = (event: Event, role: Member["role"] = "player"): void => {
    event.preventDefault();
    if (playable === "failed") return;
    ask(async () => {
      const name = tidyName(typed);
      const table = { edition: await editionToShare(offering, language), settings };
      const reply = await connection.call({ type: "open", name, ...table, role, confirmsRematch: true });
      if (reply.ok) sitDown(reply, name, inLanguage(edition.name, language));
      return reply;
    });
  };
  return (
    <form class="card online-card" onSubmit={open}>
      <h2>{say("openTitle")}</h2>
      <div class="online-box">
        <BoardPreview edition={edition} />
        <p class="muted">
          {inLanguage(edition.about, language)} <a href={linkTo("studio")}>{say("ownEdition")}</a>
        </p>
      </div>
      {children}
      <NameField name={typed} fault={fault} onChange={setTyped} />
      {hasSpaceRefused && <p class="muted">{say("seatlessName")}</p>}
      {playable === "failed" && <p class="problem">{sayOfApp("notLoaded")}</p>}
      <button type="submit" class="primary">
        {say("open")}
      </button>
      <button type="button" class="quiet" onClick={(event) => open(event, "spectator")}>
        {say("openToWatch")}
      </button>
    </form>
  );
}

function CodeForm(): JSX.Element {
  const say = useSay();
  const [typed, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const find = (event: Event): void => {
    event.preventDefault();
    const code = codeIn(typed);
    const classCode = classCodeIn(typed);
    const seatLink = seatLinkIn(typed);
    if (seatLink) location.hash = linkTo("join", seatLink.code, seatLink.key);
    else if (code) location.hash = linkTo("join", code);
    else if (classCode) location.hash = linkTo("class", classCode);
    else setWrong(true);
  };
  return (
    <form class="card online-card" onSubmit={find}>
      <h2>{say("joinTitle")}</h2>
      <p id="online-code-help" class={isWrong ? "problem" : "muted"} aria-live="polite">
        {isWrong ? say("badCode", { length: CODE_LENGTH }) : say("codeHelp")}
      </p>
      <CodeField
        length={CODE_LENGTH}
        typed={typed}
        aria-label={say("code")}
        aria-invalid={isWrong}
        aria-describedby="online-code-help"
        onChange={(text) => {
          setTyped(text);
          setWrong(false);
        }}
      />
      <button type="submit">{say("find")}</button>
    </form>
  );
}
