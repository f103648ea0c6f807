import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection } from "../../protocol/connection.ts";
import { codeIn, SEAT_KEY_LENGTH } from "../../protocol/messages.ts";
import { CodeField } from "./code-field.tsx";
import { sitDown } from "./name-field.tsx";
import { useSay } from "./place.ts";
import { Problem, useAsking } from "./requests.tsx";

interface SeatClaimProps {
  readonly connection: Connection;
  readonly code: string;
  /** The edition's name. */
  readonly game: string;
  /** From a link. Without it, it is asked for. */
  readonly seatKey?: string;
}

/** Moves a place at the table to this device. */
export function SeatClaim({ connection, code, game, seatKey }: SeatClaimProps): JSX.Element {
  const say = useSay();
  const [typed, setTyped] = useState(seatKey ?? "");
  const { fault, ask } = useAsking();
  const claim = (event: Event): void => {
    event.preventDefault();
    ask(async () => {
      const key = codeIn(typed, SEAT_KEY_LENGTH);
      if (!key) return { ok: false, error: "bad-key" };
      const reply = await connection.claimSeat({ code, key, confirmsRematch: true });
      if (reply.ok) sitDown(reply, reply.name, game);
      return reply;
    });
  };
  return (
    <form class="online-card" onSubmit={claim}>
      {seatKey === undefined && (
        <>
          <p class="muted">{say("seatKeyHelp")}</p>
          <CodeField length={SEAT_KEY_LENGTH} typed={typed} aria-label={say("seatKey")} onChange={setTyped} />
        </>
      )}
      <Problem fault={fault} />
      <button type="submit" class="primary">
        {say("claimSeat")}
      </button>
    </form>
  );
}
