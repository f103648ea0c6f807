import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Calls, codeIn, type Member } from "../../protocol/messages.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { Unreached, useReached } from "./connecting.tsx";
import { OpenOrJoin } from "./open-or-join.tsx";
import { passes } from "./passes.ts";
import { TableScreen } from "./table-screen.tsx";
import "./online.css";
import "./lobby.css";
import { inLanguage } from "../../edition/model/edition.ts";
import { listOf } from "../../i18n/say.ts";
import { tidyName } from "../../match/names.ts";
import { BoardPreview } from "../home/board-preview.tsx";
import { BUNDLED_OFFERS } from "../set-up/offerings.ts";
import { Page } from "../shell/page.tsx";
import { lastName, NameField, sitDown } from "./name-field.tsx";
import { useSay } from "./place.ts";
import { useAsking } from "./requests.tsx";
import { SeatClaim } from "./seat-claim.tsx";
import { WaitingLine } from "./status-line.tsx";

/** The routes online, online/OFFERING, join/CODE, join/CODE/KEY and table/CODE. */
export function Online({ route: [screen, ...rest] }: { route: readonly string[] }): JSX.Element {
  const code = codeIn(rest[0] ?? "");
  // Chosen once, since a pass that is forgotten must not give way to another person's.
  const [pass] = useState(() => {
    if (!code) return undefined;
    const held = passes.at(code);
    return passes.ofThisTab(code) ?? (screen === "table" && held.length === 1 ? held[0] : undefined);
  });
  if (screen === "online" || rest.length === 0) return <OpenOrJoin offeringKey={rest.join("/")} />;
  if (!code) return <Unreached why={{ error: "no-such-table" }} />;
  if (screen === "table") return pass ? <TableScreen pass={pass} /> : <Redirect to={linkTo("join", code)} />;
  return pass && !rest[1] ? <Redirect to={linkTo("table", code)} /> : <Joining code={code} seatKey={rest[1]} />;
}

function Redirect({ to }: { to: string }): null {
  useLayoutEffect(() => location.replace(to), []);
  return null;
}

const LOOK_AGAIN_MS = 3000;

/** Where a shared link leads. */
function Joining({ code, seatKey }: { code: string; seatKey: string | undefined }): JSX.Element {
  const { language } = useApp();
  const say = useSay();
  const [held] = useState(() => passes.at(code));
  const [typed, setTyped] = useState(() => (held.length > 0 ? "" : lastName()));
  const { fault, ask } = useAsking();
  const reached = useReached<Calls["peek"][1]>((connection) => connection.call({ type: "peek", code }));
  const [latest, setLatest] = useState<Calls["peek"][1]>();
  const hasSeenSeat = useRef(false);
  const connection = "error" in reached ? undefined : reached.connection;
  useEffect(() => {
    const look = (): void =>
      void connection?.call({ type: "peek", code }).then((reply) => reply.ok && setLatest(reply));
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [connection]);
  if ("error" in reached) return <Unreached why={reached} />;

  const { name: title, phase, players, freeSeats, isLocked } = latest ?? reached.value;
  // A button that offered a seat keeps its meaning, even if the last seat goes while a name is being typed.
  const offersSeat = freeSeats > 0 || hasSeenSeat.current;
  hasSeenSeat.current = offersSeat;
  const isSeatGone = fault?.error === "table-full" && !fault.isLocked && offersSeat;
  const game = inLanguage(title, language);
  // The edition itself is sent only to those at the table.
  const lookalike = BUNDLED_OFFERS.find(({ edition }) => inLanguage(edition.name, language) === game)?.edition;
  const join = (event: Event, role: Member["role"]): void => {
    event.preventDefault();
    ask(async () => {
      const name = tidyName(typed);
      const reply = await reached.connection.join({ code, name, role, needsSeat: true, confirmsRematch: true });
      if (reply.ok) sitDown(reply, name, game);
      return reply;
    });
  };
  return (
    <Page title={say("joinTitle")} look={lookalike?.dialogue} class="online-joining card online-card">
      {lookalike && (
        <div class="home-art">
          <BoardPreview edition={lookalike} />
        </div>
      )}
      <div>
        <p class="online-eyebrow">{say("atTable", { code })}</p>
        <h1>{game}</h1>
      </div>
      <p>
        {players.length > 0 && `${say("seated", { names: listOf(players, language) })}. `}
        {!seatKey && (isLocked || held.length === 0) && (
          <span class="muted">{isLocked ? say("locked") : say("tableState", { phase, free: freeSeats })}</span>
        )}
      </p>
      {held.map((pass) => (
        <button key={pass.token} type="button" class="primary" onClick={() => sitDown(pass, pass.name, game)}>
          {say("carryOnAs", { name: pass.name })}
        </button>
      ))}
      {seatKey && <SeatClaim connection={reached.connection} {...{ code, game, seatKey }} />}
      {!seatKey && !isLocked && (
        <form class="online-card" onSubmit={(event) => join(event, offersSeat ? "player" : "spectator")}>
          {held.length > 0 && <h2>{say("someoneElse")}</h2>}
          <NameField name={typed} fault={isSeatGone ? undefined : fault} onChange={setTyped} />
          {isSeatGone && (
            <p class="problem" role="alert">
              {say("seatGone")}
            </p>
          )}
          <div class="online-row">
            <button type="submit" class={held.length > 0 ? undefined : "primary"}>
              {say(offersSeat ? "join" : "watch")}
            </button>
            {offersSeat && (
              <button type="button" onClick={(event) => join(event, "spectator")}>
                {say("watch")}
              </button>
            )}
          </div>
        </form>
      )}
      {!seatKey && (
        <details>
          <summary>{say("otherDevice")}</summary>
          <SeatClaim connection={reached.connection} {...{ code, game }} />
        </details>
      )}
      <WaitingLine connection={reached.connection} />
    </Page>
  );
}
