import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { codeIn } from "../../online/protocol.ts";
import { linkTo } from "../shell/route.ts";
import { Door } from "./door.tsx";
import { Joining } from "./joining.tsx";
import { passes } from "./passes.ts";
import { Unreached } from "./reaching.tsx";
import { Sitting } from "./sitting.tsx";
import "./online.css";
import "./lobby.css";

/** The routes online, online/OFFERING, join/CODE and table/CODE. */
export function Online({ route: [screen, ...rest] }: { route: readonly string[] }): JSX.Element {
  const code = codeIn(rest[0] ?? "");
  // Chosen once, since a pass that is forgotten must not give way to another person's.
  const [pass] = useState(() => {
    if (!code) return undefined;
    const held = passes.at(code);
    return passes.ofThisTab(code) ?? (screen === "table" && held.length === 1 ? held[0] : undefined);
  });
  if (screen === "online" || rest.length === 0) return <Door offeringKey={rest.join("/")} />;
  if (!code) return <Unreached why={{ error: "no-such-table" }} />;
  if (screen === "table") return pass ? <Sitting pass={pass} /> : <Redirect to={linkTo("join", code)} />;
  return pass ? <Redirect to={linkTo("table", code)} /> : <Joining code={code} />;
}

function Redirect({ to }: { to: string }): null {
  useLayoutEffect(() => location.replace(to), []);
  return null;
}
