// All that the first visit loads of online play.
import type { JSX } from "preact";
import { withMessages } from "../locale-files.ts";
import { useApp } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { Awaited } from "../shell/page.tsx";
import { browserPasses } from "../storage/stores.ts";

export function OnlineScreen({ route }: { route: readonly string[] }): JSX.Element {
  const loaded = useLoaded(() => withMessages(import("./online.tsx"), "online", "editions"));
  return typeof loaded === "string" ? <Awaited state={loaded} /> : <loaded.Online route={route} />;
}

export function ClassScreen({ route }: { route: readonly string[] }): JSX.Element {
  const loaded = useLoaded(() => withMessages(import("../class/class.tsx"), "online", "editions", "review"));
  return typeof loaded === "string" ? <Awaited state={loaded} /> : <loaded.Class route={route} />;
}

export function OnlineTables(): JSX.Element | null {
  return browserPasses.names().length > 0 ? <LoadedTables /> : null;
}

function LoadedTables(): JSX.Element | null {
  const { say } = useApp();
  const loaded = useLoaded(() => withMessages(import("./held-tables.tsx"), "online"));
  if (loaded === "failed") return <p class="problem">{say("notLoaded")}</p>;
  return loaded === "loading" ? null : <loaded.HeldTables />;
}
