import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { inLanguage } from "../../edition/model/edition.ts";
import { listOf } from "../../i18n/say.ts";
import type { Lesson } from "../../protocol/class-messages.ts";
import type { Pass } from "../../protocol/messages.ts";
import { RemoteClass } from "../../protocol/remote-class.ts";
import { RemoteTable } from "../../protocol/remote-table.ts";
import { sharedServer } from "../online/addresses.ts";
import { Unreached, useReached } from "../online/connecting.tsx";
import { Problem } from "../online/requests.tsx";
import { Seated } from "../online/table-screen.tsx";
import { linkTo, useApp } from "../shell/context.ts";
import { Dialog } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { Announcing, ClassMenu, Finishing, type KeyProps } from "./controls.tsx";
import { useFollowing, useOrders, useSay } from "./hooks.tsx";
import { forget, labelClass, teacherKeys } from "./keys.ts";
import { NoClass } from "./no-class.tsx";
import { Pupils, Ticket } from "./pupils.tsx";
import { Results } from "./results.tsx";
import { Tables } from "./tables.tsx";

/** More names than this would not fit on a button. */
const MOST_NAMED = 3;

interface Route extends KeyProps {
  readonly part: string | undefined;
  readonly detail: string | undefined;
}

export function TeacherScreen({ pass, ...route }: Route & { pass: Pass }): JSX.Element {
  const reached = useReached<RemoteClass>((connection) => RemoteClass.enter(connection, pass));
  const error = "error" in reached ? reached.error : undefined;
  useEffect(() => {
    if (error === undefined) teacherKeys.write(pass.code, pass.token);
    if (error === "no-such-table" || error === "no-pass") forget(teacherKeys, pass);
  }, [error]);
  if (error === "no-such-table" || error === "no-pass")
    return <NoClass why={error === "no-pass" ? "replaced" : "deleted"} />;
  return "error" in reached ? <Unreached why={reached} /> : <Teaching remote={reached.value} {...route} />;
}

function Teaching({ remote, part, detail, onNewKey }: Route & { remote: RemoteClass }): JSX.Element {
  useFollowing(remote);
  const { language } = useApp();
  const { lesson, edition, status, pass, tables } = remote;
  useEffect(() => (edition ? labelClass(pass.code, inLanguage(edition.name, language)) : undefined), []);
  useEffect(() => (status === "gone" ? forget(teacherKeys, pass) : undefined), [status]);
  if (status === "gone") return <NoClass why={remote.isDeleted ? "deleted" : "replaced"} />;
  if (!lesson || !edition) return <NoClass why="notYours" />;
  const watched = part === "table" ? tables[Number(detail) - 1] : undefined;
  if (watched)
    return <Watching key={watched.code} pass={{ ...pass, code: watched.code }} back={linkTo("teach", pass.code)} />;
  return <Overview {...{ remote, lesson, edition, onNewKey }} showsResults={part === "results"} />;
}

function Watching({ pass, back }: { pass: Pass; back: string }): JSX.Element {
  const say = useSay();
  const reached = useReached<RemoteTable>((connection) => RemoteTable.enter(connection, pass));
  if ("error" in reached) return <Unreached why={reached} />;
  return (
    <>
      <Seated table={reached.value} connection={reached.connection} />
      <a class="button primary class-back" href={back}>
        <Icon name="back" />
        {say("allTables")}
      </a>
    </>
  );
}

interface OverviewProps extends KeyProps {
  readonly remote: RemoteClass;
  readonly lesson: Lesson;
  readonly edition: Edition;
  readonly showsResults: boolean;
}

function Overview({ remote, lesson, edition, showsResults, onNewKey }: OverviewProps): JSX.Element {
  const { language } = useApp();
  const say = useSay();
  const { order, fault } = useOrders(remote);
  const [isListOpen, setListOpen] = useState(false);
  const { pass, tables, status, publicUrl } = remote;
  const { pupils, isPaused } = lesson;
  const server = sharedServer(location.href, publicUrl);
  const hasBegun = lesson.tableCount > 0;
  const isOver = hasBegun && tables.every(({ state }) => state.result);
  const waiting = lesson.finish ? [] : pupils.filter(({ table }) => table === null).map(({ name }) => name);
  const start = (): void => order({ type: "class-start" });
  const list = <Pupils remote={remote} lesson={lesson} />;
  return (
    <Page title={say("named", { code: pass.code })} look={edition.dialogue} class="class-screen">
      <div class="class-bar">
        <h1>{hasBegun ? say("named", { code: pass.code }) : inLanguage(edition.name, language)}</h1>
        {hasBegun && !isOver && (
          <>
            <button
              type="button"
              class={isPaused ? "primary" : ""}
              onClick={() => order({ type: "class-set", isPaused: !isPaused })}
            >
              <Icon name={isPaused ? "play" : "pause"} />
              {say(isPaused ? "resume" : "pause")}
            </button>
            <Finishing remote={remote} lesson={lesson} />
          </>
        )}
        <Announcing remote={remote} />
        {hasBegun && (
          <>
            <button type="button" onClick={() => setListOpen(true)}>
              {say("pupils", { count: pupils.length })}
            </button>
            <a
              class={isOver && !showsResults ? "button primary" : "button"}
              href={linkTo("teach", pass.code, showsResults ? "" : "results")}
            >
              {say(showsResults ? "allTables" : "results")}
            </a>
          </>
        )}
        <ClassMenu {...{ remote, lesson, server, onNewKey }} />
        {hasBegun && waiting.length > 0 && (
          <button type="button" class="primary" onClick={start}>
            {waiting.length > MOST_NAMED
              ? say("seatWaiting", { count: waiting.length })
              : say("seatNamed", { names: listOf(waiting, language) })}
          </button>
        )}
      </div>
      <Problem fault={status === "offline" ? { error: "offline" } : fault} />
      {!hasBegun && (
        <div class="class-lobby">
          <Ticket code={pass.code} server={server} />
          <section class="card">
            <h2 aria-live="polite">{say("pupils", { count: pupils.length })}</h2>
            {list}
            <div class="online-row">
              <button type="button" disabled={pupils.length === 0} onClick={() => order({ type: "class-deal" })}>
                {say("deal")}
              </button>
              <button type="button" class="primary" disabled={pupils.length === 0} onClick={start}>
                <Icon name="play" />
                {say("start")}
              </button>
            </div>
          </section>
        </div>
      )}
      {hasBegun &&
        (showsResults ? (
          <Results remote={remote} edition={edition} isOver={isOver} />
        ) : (
          <Tables {...{ remote, lesson, edition }} />
        ))}
      {isListOpen && (
        <Dialog title={say("pupils", { count: pupils.length })} onClose={() => setListOpen(false)}>
          <div class="class-lobby">
            <Ticket code={pass.code} server={server} />
            {list}
          </div>
        </Dialog>
      )}
    </Page>
  );
}
