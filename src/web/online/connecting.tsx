import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Connection } from "../../protocol/connection.ts";
import type { Fault } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { Breakdown, MessagePage } from "../shell/page.tsx";
import { serverOf } from "./addresses.ts";
import { useFaultText, useSay } from "./place.ts";

const RETRY_MS = 2000;
const PASSING: ReadonlySet<Fault["error"]> = new Set(["offline", "unavailable", "too-fast", "too-many"]);

/** A host that has the pages and no tables: a plain web server, or `freehold serve` where SQLite cannot run. */
type NoTables = { readonly error: "no-server" } | { readonly error: "no-sqlite" };
type Hindrance = Fault | { readonly error: "connecting" } | NoTables;

/** Connects, and gives what `attempt` then gets. It is tried again for as long as its fault may pass. */
export function useReached<Value extends object>(
  attempt: (connection: Connection) => Promise<Value | Fault>,
): { readonly connection: Connection; readonly value: Value } | Hindrance {
  const [outcome, setOutcome] = useState<ReturnType<typeof useReached<Value>>>({ error: "connecting" });
  useEffect(() => {
    const connection = new Connection(serverOf(location.href));
    let isWanted = true;
    const reach = async (): Promise<void> => {
      await connection.ready();
      if (!isWanted) return;
      const value = await (connection.socket.connected ? attempt(connection) : whyUnconnected(connection));
      if (!isFault(value)) return setOutcome({ connection, value });
      const noTables = value.error === "offline" ? await whyNoTables() : undefined;
      setOutcome(noTables ?? value);
      if (noTables || !PASSING.has(value.error)) connection.close();
      else setTimeout(() => void (isWanted && reach()), RETRY_MS);
    };
    void reach();
    return () => {
      isWanted = false;
      connection.close();
    };
  }, []);
  return outcome;
}

/** Any request is answered with the reason, and none is sent. */
async function whyUnconnected(connection: Connection): Promise<Fault> {
  const reply = await connection.call({ type: "touch" });
  return reply.ok ? { error: "offline" } : reply;
}

function isFault(value: object): value is Fault {
  return "error" in value;
}

async function whyNoTables(): Promise<NoTables | undefined> {
  const response = await fetch("healthz", { cache: "no-store" }).catch(() => undefined);
  if (!response) return undefined;
  if (response.status >= 500) {
    const health: { reason?: unknown } | null = await response.json().catch(() => null);
    return health?.reason === "no-sqlite" ? { error: "no-sqlite" } : undefined;
  }
  return response.ok && response.headers.get("Content-Type")?.includes("json") ? undefined : { error: "no-server" };
}

/** Stands in for a screen that `useReached` has nothing for. */
export function Unreached({ why }: { why: Hindrance }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const isOwnCase = why.error === "connecting" || why.error === "no-server" || why.error === "no-sqlite";
  const text = useFaultText(isOwnCase ? undefined : why);
  switch (why.error) {
    case "connecting":
      return <MessagePage title={say("connecting")} />;
    case "version":
      return <Breakdown text={text} />;
    case "no-pass":
      return <Gone />;
    case "no-server":
      return (
        <MessagePage key="no-server" title={say("noServer")}>
          <p>{say("noServerHelp")}</p>
          <code class="online-command">freehold serve --host 0.0.0.0</code>
          <a class="button primary" href={linkTo()}>
            {app.say("chooseGame")}
          </a>
        </MessagePage>
      );
    case "no-sqlite":
      return (
        <MessagePage key="no-sqlite" title={say("noSqlite")}>
          <p>{say("noSqliteHelp")}</p>
          <a class="button primary" href={linkTo()}>
            {app.say("chooseGame")}
          </a>
        </MessagePage>
      );
    default:
      return (
        <MessagePage key="fault" title={say("cannotConnect")}>
          <p>{text}</p>
          {PASSING.has(why.error) ? <p class="muted">{say("retrying")}</p> : <BackToStart />}
        </MessagePage>
      );
  }
}

export function Gone({ why }: { why?: RemoteTable["whyGone"] }): JSX.Element {
  const say = useSay();
  return (
    <MessagePage title={say("gone")}>
      <p>{say(why ? `gone.${why}` : "goneHelp")}</p>
      <BackToStart />
    </MessagePage>
  );
}

function BackToStart(): JSX.Element {
  return (
    <a class="button primary" href={linkTo("online")}>
      {useSay()("title")}
    </a>
  );
}
