import type { JSX } from "preact";
import { linkTo } from "../shell/context.ts";
import { MessagePage } from "../shell/page.tsx";
import { useSay } from "./hooks.tsx";

export function NoClass({ why }: { why: "unknown" | "notYours" | "replaced" | "deleted" }): JSX.Element {
  const say = useSay();
  return (
    <MessagePage title={say(why)}>
      <p>{say(`${why}Help`)}</p>
      <a class="button primary" href={linkTo(why === "unknown" ? "online" : "teach")}>
        {say(why === "unknown" ? "typeCode" : "title")}
      </a>
    </MessagePage>
  );
}
