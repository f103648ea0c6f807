import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classCodeIn } from "../../protocol/class-messages.ts";
import type { Pass } from "../../protocol/messages.ts";
import "../online/online.css";
import "../online/lobby.css";
import { linkTo } from "../shell/context.ts";
import { Notice } from "../shell/controls.tsx";
import "./class.css";
import { useSay } from "./hooks.tsx";
import { passIn, teacherKeys } from "./keys.ts";
import { NoClass } from "./no-class.tsx";
import { Planning } from "./planning.tsx";
import { PupilScreen } from "./pupil.tsx";
import { TeacherScreen } from "./teacher.tsx";

/** The routes class/CODE, teach, teach/with/OFFERING, teach/CODE, and after that results, table/NUMBER or key/TOKEN. */
export function Class({ route }: { route: readonly string[] }): JSX.Element | null {
  const [screen, typed, part, detail] = route;
  const say = useSay();
  const code = classCodeIn(typed ?? "");
  const token = screen === "teach" && part === "key" ? detail : undefined;
  // A key from a link is kept only once the server has taken it, so that a wrong one cannot replace a good one.
  const [pass, setPass] = useState(() => (code ? passIn(teacherKeys, code) : undefined));
  const [hasNewKey, setHasNewKey] = useState(false);
  // The private link must not stay in the address bar of a projector.
  useLayoutEffect(() => {
    if (!code || !token) return;
    setPass({ code, token });
    location.replace(linkTo("teach", code));
  }, [token]);
  if (screen === "teach" && (typed ?? "with") === "with") return <Planning offeringKey={route.slice(2).join("/")} />;
  if (!code) return <NoClass why="unknown" />;
  if (screen === "class") return <PupilScreen code={code} />;
  if (token) return null;
  if (!pass) return <NoClass why="notYours" />;
  // Its first use ends the old key, so it is stored before that.
  const takeKey = (next: Pass): void => {
    teacherKeys.write(code, next.token);
    setPass(next);
    setHasNewKey(true);
  };
  return (
    <>
      <TeacherScreen key={pass.token} {...{ pass, part, detail }} onNewKey={takeKey} />
      {hasNewKey && <Notice text={say("newLinkMade")} onClose={() => setHasNewKey(false)} />}
    </>
  );
}
