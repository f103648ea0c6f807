import type { ComponentChildren, JSX } from "preact";
import type { History } from "../../match/record.ts";
import { useLoaded } from "../shell/hooks.ts";
import { Awaited } from "../shell/page.tsx";

/** The end screen, loaded on demand. `children` are the buttons under the standings. */
export function Ending({ history, children }: { history: History; children: ComponentChildren }): JSX.Element {
  const loaded = useLoaded(() => import("../review/end-screen.tsx"));
  if (typeof loaded === "string") return <Awaited state={loaded}>{children}</Awaited>;
  return <loaded.EndScreen history={history}>{children}</loaded.EndScreen>;
}
