import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Connection } from "../../online/connection.ts";
import type { Fault } from "../../online/protocol.ts";
import { useApp } from "../shell/context.ts";
import { Breakdown, MessagePage } from "../shell/page.tsx";
import { linkTo } from "../shell/route.ts";
import { serverOf } from "./addresses.ts";
import { useFaultText, useSay } from "./words.ts";

const RETRY_MS = 2000;
const PASSING: ReadonlySet<Fault["error"]> = new Set(["offline", "unavailable", "too-fast", "too-many"]);

type Hindrance = Fault | { readonly error: "connecting" } | { readonly error: "no-server" };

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
      const isStatic = value.error === "offline" && (await isStaticHost());
      setOutcome(isStatic ? { error: "no-server" } : value);
      if (isStatic || !PASSING.has(value.error)) connection.close();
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

/** Whether the host answers, but not as `freehold serve` does. */
async function isStaticHost(): Promise<boolean> {
  const response = await fetch("healthz", { cache: "no-store" }).catch(() => undefined);
  if (!response || response.status >= 500) return false;
  return !response.ok || !response.headers.get("Content-Type")?.includes("json");
}

/** Stands in for a screen that `useReached` has nothing for. */
export function Unreached({ why }: { why: Hindrance }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const text = useFaultText(why.error === "connecting" || why.error === "no-server" ? undefined : why);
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
    default:
      return (
        <MessagePage key="fault" title={say("cannotConnect")}>
          <p>{text}</p>
          {PASSING.has(why.error) ? <p class="muted">{say("retrying")}</p> : <BackToDoor />}
        </MessagePage>
      );
  }
}

export function Gone(): JSX.Element {
  const say = useSay();
  return (
    <MessagePage title={say("gone")}>
      <p>{say("goneHelp")}</p>
      <BackToDoor />
    </MessagePage>
  );
}

function BackToDoor(): JSX.Element {
  return (
    <a class="button primary" href={linkTo("online")}>
      {useSay()("title")}
    </a>
  );
}
