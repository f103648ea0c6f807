import type { JSX } from "preact";
import { withMessages } from "../locale-files.ts";
import type { EndScreenProps } from "../review/end-screen.tsx";
import { useLoaded } from "../shell/hooks.ts";
import { Awaited } from "../shell/page.tsx";

/** The end screen, loaded on demand. */
export function Ending(props: EndScreenProps): JSX.Element {
  const loaded = useLoaded(() => withMessages(import("../review/end-screen.tsx"), "review"));
  if (typeof loaded === "string") return <Awaited state={loaded}>{props.children}</Awaited>;
  return <loaded.EndScreen {...props} />;
}
