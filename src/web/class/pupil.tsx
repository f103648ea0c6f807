import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { formatsOf } from "../../i18n/locales.ts";
import { tidyName } from "../../match/names.ts";
import type { ClassCalls, PupilPlace } from "../../protocol/class-messages.ts";
import type { Connection } from "../../protocol/connection.ts";
import type { Pass } from "../../protocol/messages.ts";
import { RemoteClass } from "../../protocol/remote-class.ts";
import { RemoteTable } from "../../protocol/remote-table.ts";
import { Unreached, useReached } from "../online/connecting.tsx";
import { NameField } from "../online/name-field.tsx";
import { useAsking } from "../online/requests.tsx";
import { Seated } from "../online/table-screen.tsx";
import { useApp } from "../shell/context.ts";
import { Notice } from "../shell/controls.tsx";
import { useModal } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { MessagePage, Page } from "../shell/page.tsx";
import { JoinProblem, useFollowing, useSay } from "./hooks.tsx";
import { forget, passIn, pupilKeys } from "./keys.ts";
import { NoClass } from "./no-class.tsx";

const RETRY_MS = 1000;
const PEEK_MS = 3000;
const WAITING_FOR = { gathering: "waitForStart", playing: "waitForSeat", closing: "noMoreSeats" } as const;

export function PupilScreen({ code }: { code: string }): JSX.Element {
  const say = useSay();
  const [pass, setPass] = useState<Pass | "lost" | undefined>(() => passIn(pupilKeys, code));
  if (pass === "lost")
    return (
      <MessagePage title={say("gone")}>
        <p>{say("goneHelp")}</p>
        <button type="button" onClick={() => setPass(undefined)}>
          {say("joinAgain")}
        </button>
      </MessagePage>
    );
  const join = (given: Pass): void => {
    pupilKeys.write(code, given.token);
    setPass({ code, token: given.token });
  };
  if (!pass) return <Joining code={code} onJoined={join} />;
  const drop = (next: "lost" | undefined): void => {
    forget(pupilKeys, pass);
    setPass(next);
  };
  // A pass that was void on arrival may be last week's, and someone else's, so nothing is said of it.
  return <Entering pass={pass} onVoid={() => drop(undefined)} onLost={() => drop("lost")} />;
}

interface JoiningProps {
  readonly code: string;
  readonly onJoined: (pass: Pass) => void;
}

type Peek = ClassCalls["class-peek"][1];

function Joining(props: JoiningProps): JSX.Element {
  const reached = useReached<Peek>((line) => line.callClass({ type: "class-peek", code: props.code }));
  if ("error" in reached)
    return reached.error === "no-such-table" ? <NoClass why="unknown" /> : <Unreached why={reached} />;
  return <JoinForm {...props} {...reached} />;
}

/** The names that can be claimed change while a pupil looks, as the teacher frees them and others take them. */
function useUnclaimed(connection: Connection, code: string, first: readonly string[]): readonly string[] {
  const [unclaimed, setUnclaimed] = useState(first);
  useEffect(() => {
    const timer = setInterval(async () => {
      const reply = await connection.callClass({ type: "class-peek", code });
      if (reply.ok) setUnclaimed(reply.unclaimed);
      else if (reply.error === "no-such-table") clearInterval(timer);
    }, PEEK_MS);
    return () => clearInterval(timer);
  }, []);
  return unclaimed;
}

function JoinForm({
  code,
  onJoined,
  connection,
  value,
}: JoiningProps & { connection: Connection; value: Peek }): JSX.Element {
  const { language } = useApp();
  const say = useSay();
  const [typed, setTyped] = useState("");
  const { fault, ask } = useAsking();
  const { name: game, givesNames } = value;
  const unclaimed = useUnclaimed(connection, code, value.unclaimed);
  // A name that has been claimed keeps its button, so that the others do not move under a finger.
  const offered = useRef(new Set<string>()).current;
  for (const name of unclaimed) offered.add(name);
  const join = (event: Event, name: string): void => {
    event.preventDefault();
    ask(async () => {
      const reply = await connection.joinClass(code, name);
      if (reply.ok) onJoined(reply);
      return reply;
    });
  };
  return (
    <Page title={say("named", { code })} class="online-joining card online-card">
      <div>
        <p class="online-eyebrow">{say("named", { code })}</p>
        <h1>{inLanguage(game, language)}</h1>
      </div>
      {offered.size > 0 && (
        <>
          <h2>{say("chooseOwnName")}</h2>
          <div class="class-unclaimed">
            {[...offered].toSorted(new Intl.Collator(formatsOf(language)).compare).map((name) => (
              <button
                key={name}
                type="button"
                dir="auto"
                disabled={!unclaimed.includes(name)}
                onClick={(event) => join(event, name)}
              >
                {name}
              </button>
            ))}
          </div>
          <h2>{say("newHere")}</h2>
        </>
      )}
      <form class="online-card" onSubmit={(event) => join(event, tidyName(typed))}>
        {givesNames ? <p>{say("nameIsGiven")}</p> : <NameField name={typed} fault={undefined} onChange={setTyped} />}
        <JoinProblem fault={fault} />
        <button type="submit" class="primary">
          {say("join")}
        </button>
      </form>
    </Page>
  );
}

function Entering({ pass, onVoid, onLost }: { pass: Pass; onVoid: () => void; onLost: () => void }): JSX.Element {
  const reached = useReached<RemoteClass>((connection) => RemoteClass.enter(connection, pass));
  const isVoid = "error" in reached && (reached.error === "no-pass" || reached.error === "no-such-table");
  useEffect(() => (isVoid ? onVoid() : undefined), [isVoid]);
  return "error" in reached ? <Unreached why={reached} /> : <InClass remote={reached.value} onLost={onLost} />;
}

/** The table shares the class's connection, so that a pupil needs only one. */
function useTable({ connection, pass, place }: RemoteClass): RemoteTable | undefined {
  const [table, setTable] = useState<RemoteTable>();
  const code = place?.tableCode;
  useEffect(() => {
    let isWanted = true;
    const enter = async (): Promise<void> => {
      if (!code || !isWanted) return;
      const entered = await RemoteTable.enter(connection, { code, token: pass.token });
      if ("error" in entered) setTimeout(() => void enter(), RETRY_MS);
      else setTable(entered);
    };
    void enter();
    return () => {
      isWanted = false;
    };
  }, [code]);
  return table;
}

function InClass({ remote, onLost }: { remote: RemoteClass; onLost: () => void }): JSX.Element {
  const say = useSay();
  const table = useTable(remote);
  useFollowing(remote);
  useFollowing(table ?? remote);
  const { place, status, connection } = remote;
  const [read, setRead] = useState(0);
  const isGone = status === "gone" || (table?.status === "gone" && !connection.isOutdated);
  useEffect(() => (isGone ? onLost() : undefined), [isGone]);
  if (!place) return <Unreached why={{ error: "connecting" }} />;
  const { name, announcement, table: tableNumber, stage } = place;
  const line = announcement && announcement.number > read ? say("teacherSays", { text: announcement.text }) : "";
  const isPaused = place.isPaused && table?.room.phase === "playing";
  return (
    <>
      {table ? (
        <Seated table={table} connection={connection} />
      ) : (
        <Page title={say("youAreIn")} class="class-waiting card online-card">
          <p class="online-eyebrow">{say("youAreIn")}</p>
          <h1 dir="auto">{name}</h1>
          {tableNumber !== null && <h2>{say("table", { number: tableNumber })}</h2>}
          <p role="status">{say(status === "offline" ? "offline" : WAITING_FOR[stage])}</p>
        </Page>
      )}
      {isPaused && <Paused line={line} place={place} />}
      {line && !isPaused && <Notice text={line} onClose={() => setRead(announcement?.number ?? 0)} />}
    </>
  );
}

/** It hides the game, so that the class looks up. It names the pupil, since next week another may have this device. */
function Paused({ line, place }: { line: string; place: PupilPlace }): JSX.Element {
  const say = useSay();
  const dialog = useModal(() => {});
  // A browser lets Escape close any dialog.
  const reopen = (): void => (dialog.current?.isConnected ? dialog.current.showModal() : undefined);
  return (
    <dialog class="class-paused" ref={dialog} aria-label={say("paused")} onClose={reopen}>
      <Icon name="pause" />
      <h2>{say("paused")}</h2>
      <p role="status">{line || say("pausedHelp")}</p>
      <p class="muted">
        <bdi>{place.name}</bdi> · {say("table", { number: place.table ?? 0 })}
      </p>
    </dialog>
  );
}
