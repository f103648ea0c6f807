import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { settingText } from "../../edition/read/setting-text.ts";
import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { listOf } from "../../i18n/say.ts";
import type { Wording } from "../../present/wording.ts";
import { type Fault, MOST_ROUNDS, type Reply, unanswered } from "../../protocol/messages.ts";
import { OfferingPicker } from "../set-up/offering-picker.tsx";
import { readRules } from "../set-up/rule-draft.ts";
import { Conflicts } from "../set-up/conflicts.tsx";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";
import { HouseRules } from "./house-rules.tsx";
import { duration, usePlace, useSay } from "./place.ts";
import { Problem, useAsking } from "./requests.tsx";
import { draftOf, nearestOffering, onlineOfferings } from "./table-rules.ts";

/** Long enough to type the next digit. */
const SETTLE_MS = 400;
const TURN_SECONDS = [null, 15, 30, 60, 120, 300];
const GRACE_CHOICES = [5, 15, 30, 60, 120, 300, 900, 3600];

/** The host's part of the lobby. Rules reach the others as they are chosen. `children` go above Start. */
export function HostRules({ words, children }: { words: Wording; children: JSX.Element }): JSX.Element {
  const app = useApp();
  const say = useSay();
  const { table } = usePlace();
  const { edition, room, isOnline } = table;
  const entrants = room.members.filter(({ role }) => role === "player");
  const offerings = useMemo(() => onlineOfferings(edition, app.language), [edition, app.language]);
  const [offering, setOffering] = useState(() => nearestOffering(words, room.settings));
  const [draft, setDraft] = useState(() => draftOf(offering.settings, room.settings, entrants));
  const [graceSeconds, setGrace] = useState(room.graceSeconds);
  const [unsent, setUnsent] = useState<Fault>();
  const starting = useAsking();
  const reading = readRules(words, offering.settings, draft, entrants);
  const { settings, isPlayable } = reading;

  const wish = JSON.stringify([settings, graceSeconds]);
  const [sent, setSent] = useState(wish);
  const configure = async (): Promise<Reply<"configure">> => {
    const reply = await table.send({ type: "configure", settings, graceSeconds });
    setSent(reply.ok ? wish : "");
    setUnsent(reply.ok ? undefined : reply);
    return reply;
  };
  const players = entrants.length;
  useEffect(() => {
    if (!isPlayable || !isOnline || wish === sent) return undefined;
    const timer = setTimeout(() => void configure(), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wish, sent, isPlayable, isOnline, players]);

  const lacking = seatRange(layoutOf(edition), settings).min - players;
  const awaited = unanswered(room);
  const names = listOf(awaited, app.language);
  const shortage = lacking > 0 ? say("needPlayers", { count: lacking }) : say("waitForAnswer", { names });
  const obstacle = !isPlayable ? say("mendRules") : lacking + awaited.length > 0 ? shortage : "";
  const start = async (): Promise<Reply<"start">> => {
    const reply = wish === sent ? undefined : await configure();
    return reply?.ok === false ? reply : table.send({ type: "start" });
  };
  return (
    <>
      <section class="card online-card">
        <h2>{say("rules")}</h2>
        {offerings.length > 1 && <OfferingPicker offerings={offerings} chosen={offering} onChange={setOffering} />}
        <div>
          <TimeChoice
            label={say("turnTimer")}
            choices={TURN_SECONDS}
            seconds={settings.turnTimer}
            onChange={(seconds) => setDraft({ ...draft, turnTimer: settingText(seconds) })}
          />
          <TimeChoice
            label={say("grace")}
            choices={GRACE_CHOICES}
            seconds={graceSeconds}
            onChange={(seconds) => setGrace(seconds ?? graceSeconds)}
          />
        </div>
        <small class="muted">{say("fixedRules", { rounds: MOST_ROUNDS })}</small>
      </section>
      <HouseRules {...{ words, draft, entrants, reading }} usual={offering.settings} onChange={setDraft} />
      {children}
      <div class="set-up-start">
        <Conflicts texts={reading.conflicts} />
        <Problem fault={starting.fault ?? unsent} />
        <button
          type="button"
          class="primary"
          aria-disabled={obstacle !== ""}
          onClick={() => obstacle || starting.ask(start)}
        >
          {!obstacle && <Icon name="play" />}
          {obstacle || (awaited.length > 0 ? say("startWithout", { names }) : app.say("start"))}
        </button>
      </div>
    </>
  );
}

interface TimeChoiceProps {
  readonly label: string;
  readonly choices: readonly (number | null)[];
  readonly seconds: number | null;
  readonly onChange: (seconds: number | null) => void;
}

function TimeChoice({ label, choices, seconds, onChange }: TimeChoiceProps): JSX.Element {
  const say = useSay();
  const times = [...new Set([...choices, seconds])].toSorted((a, b) => (a ?? 0) - (b ?? 0));
  return (
    <label class="set-up-rule">
      {label}
      <select value={seconds ?? ""} onChange={({ currentTarget }) => onChange(Number(currentTarget.value) || null)}>
        {times.map((time) => (
          <option key={time} value={time ?? ""}>
            {time === null ? say("noLimit") : duration(say, time)}
          </option>
        ))}
      </select>
    </label>
  );
}
