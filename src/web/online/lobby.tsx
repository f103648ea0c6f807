import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Level } from "../../bots/level-names.ts";
import { layoutOf } from "../../engine/board.ts";
import { differences, seatRange } from "../../engine/settings.ts";
import { settingLabel, settingValue } from "../../present/house-rules.ts";
import { ruleSheet } from "../../present/rule-sheet.ts";
import { Wording } from "../../present/wording.ts";
import { LevelSelect } from "../set-up/players.tsx";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { Page } from "../shell/page.tsx";
import { ChatButton } from "./chat.tsx";
import { HostRules } from "./host-rules.tsx";
import { Invitation } from "./invitation.tsx";
import { People } from "./people.tsx";
import { duration, hostName, usePlace, useSay } from "./place.ts";
import { LeaveButton, Problem, useAsking } from "./requests.tsx";
import { nearestOffering } from "./table-rules.ts";
import { TableSwitches } from "./table-switches.tsx";

/** `onResult` goes back to the end screen of the last game. */
export function Lobby({ onResult }: { onResult: () => void }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const { table, isHost } = usePlace();
  const { edition, room, pass } = table;
  const players = useMemo(() => room.members.filter(({ role }) => role === "player"), [room.members]);
  const words = useMemo(() => new Wording(edition, app.language, players), [edition, app.language, players]);
  const { max } = seatRange(layoutOf(edition), room.settings);
  const count = players.length;
  const rest = (
    <>
      <TableSwitches />
      <details class="card set-up-fold">
        <summary>{app.say("howToPlay")}</summary>
        {ruleSheet(words, layoutOf(edition), room.settings).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
      {room.game && (
        <button type="button" onClick={onResult}>
          {say("lastResult")}
        </button>
      )}
      <LeaveButton />
    </>
  );
  return (
    <Page title={say("atTable", { code: pass.code })} look={edition.dialogue} class="online-lobby">
      <div class="online-lobby-head">
        <h1>{words.text(edition.name)}</h1>
        {!room.isChatOff && <ChatButton />}
      </div>
      <Invitation />
      <div class="online-lobby-side">
        <section class="card online-card">
          <h2>
            {say("players")} <small class="muted">{say("seats", { count, max })}</small>
          </h2>
          <People words={words} freeSeats={Math.max(0, max - count)} />
          {isHost && <BotAdder words={words} isFull={count >= max} />}
        </section>
        {isHost ? (
          <HostRules words={words}>{rest}</HostRules>
        ) : (
          <>
            <ChosenRules words={words} />
            {rest}
            <div class="set-up-start">
              <p class="online-waiting">{say("waitForHost", { name: hostName(room) })}</p>
            </div>
          </>
        )}
      </div>
    </Page>
  );
}

function BotAdder({ words, isFull }: { words: Wording; isFull: boolean }): JSX.Element {
  const { table } = usePlace();
  const say = useSay();
  const [level, setLevel] = useState<Level>("steady");
  const { fault, ask } = useAsking();
  return (
    <>
      <div class="online-row">
        <LevelSelect
          words={words}
          label={say("level")}
          level={level}
          offersPerson={false}
          onChange={(chosen) => setLevel(chosen ?? level)}
        />
        <button
          type="button"
          aria-disabled={isFull}
          onClick={() => isFull || ask(() => table.send({ type: "add-bot", level }))}
        >
          <Icon name="plus" />
          {say("addBot")}
        </button>
      </div>
      <Problem fault={fault} />
    </>
  );
}

/** The rules as the host has set them. */
function ChosenRules({ words }: { words: Wording }): JSX.Element {
  const say = useSay();
  const { edition, room } = usePlace().table;
  const { settings, graceSeconds } = room;
  const offering = nearestOffering(words, settings);
  const rows = [
    [say("turnTimer"), settings.turnTimer === null ? say("noLimit") : duration(say, settings.turnTimer)],
    [say("grace"), duration(say, graceSeconds)],
    ...differences(offering.settings, settings)
      .filter((key) => key !== "turnTimer")
      .map((key) => [settingLabel(words, key), settingValue(words, settings[key], key)]),
  ];
  return (
    <section class="card online-card">
      <h2>
        {say("rules")}{" "}
        {(edition.presets.length > 0 || offering.common) && <small class="muted">{words.text(offering.name)}</small>}
      </h2>
      <dl class="online-terms">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
