import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inLanguage } from "../../edition/edition.ts";
import { listOf } from "../../i18n/say.ts";
import type { Calls, Member } from "../../online/protocol.ts";
import { tidyName } from "../../table/names.ts";
import { Showpiece } from "../home/showpiece.tsx";
import { BUNDLED_BOXES } from "../set-up/offerings.ts";
import { useApp } from "../shell/context.ts";
import { Page } from "../shell/page.tsx";
import { useAsking } from "./asking.tsx";
import { lastName, NameField, sitDown } from "./name-field.tsx";
import { passes } from "./passes.ts";
import { Unreached, useReached } from "./reaching.tsx";
import { WaitingLine } from "./status-line.tsx";
import { useSay } from "./words.ts";

const LOOK_AGAIN_MS = 3000;

/** Where a shared link leads. */
export function Joining({ code }: { code: string }): JSX.Element {
  const { language } = useApp();
  const say = useSay();
  const [held] = useState(() => passes.at(code));
  const [typed, setTyped] = useState(() => (held.length > 0 ? "" : lastName()));
  const { fault, ask } = useAsking();
  const reached = useReached<Calls["peek"][1]>((connection) => connection.call({ type: "peek", code }));
  const [latest, setLatest] = useState<Calls["peek"][1]>();
  const connection = "error" in reached ? undefined : reached.connection;
  useEffect(() => {
    const look = (): void =>
      void connection?.call({ type: "peek", code }).then((reply) => reply.ok && setLatest(reply));
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [connection]);
  if ("error" in reached) return <Unreached why={reached} />;

  const { name: title, phase, players, freeSeats } = latest ?? reached.value;
  const game = inLanguage(title, language);
  // The edition itself is sent only to those at the table.
  const lookalike = BUNDLED_BOXES.find(({ edition }) => inLanguage(edition.name, language) === game)?.edition;
  const join = (event: Event, role: Member["role"]): void => {
    event.preventDefault();
    ask(async () => {
      const name = tidyName(typed);
      const reply = await reached.connection.join({ code, name, role, confirmsRematch: true });
      if (reply.ok) sitDown(reply, name, game);
      return reply;
    });
  };
  return (
    <Page title={say("joinTitle")} look={lookalike?.dialogue} class="online-joining card online-card">
      {lookalike && (
        <div class="home-art">
          <Showpiece edition={lookalike} />
        </div>
      )}
      <div>
        <p class="online-eyebrow">{say("atTable", { code })}</p>
        <h1>{game}</h1>
      </div>
      <p>
        {players.length > 0 && `${say("seated", { names: listOf(players, language) })}. `}
        {held.length === 0 && <span class="muted">{say("door", { phase, free: freeSeats })}</span>}
      </p>
      {held.map((pass) => (
        <button key={pass.token} type="button" class="primary" onClick={() => sitDown(pass, pass.name, game)}>
          {say("carryOnAs", { name: pass.name })}
        </button>
      ))}
      <form class="online-card" onSubmit={(event) => join(event, freeSeats > 0 ? "player" : "spectator")}>
        {held.length > 0 && <h2>{say("someoneElse")}</h2>}
        <NameField name={typed} fault={fault} onChange={setTyped} />
        <div class="online-row">
          <button type="submit" class={held.length > 0 ? undefined : "primary"}>
            {say(freeSeats > 0 ? "join" : "watch")}
          </button>
          {freeSeats > 0 && (
            <button type="button" onClick={(event) => join(event, "spectator")}>
              {say("watch")}
            </button>
          )}
        </div>
      </form>
      <WaitingLine connection={reached.connection} />
    </Page>
  );
}
