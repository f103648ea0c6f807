import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isLevel, LEVELS, type Level } from "../../bots/level-names.ts";
import { layoutOf } from "../../engine/board.ts";
import { type Settings, seatRange } from "../../engine/settings.ts";
import type { Say } from "../../i18n/say.ts";
import { LONGEST_NAME, nameFault, shortestName, tidyName, withBots } from "../../match/names.ts";
import { levelOf, type Seat } from "../../match/record.ts";
import { settingLabel } from "../../present/house-rules.ts";
import type { Wording } from "../../present/wording.ts";
import { useApp } from "../shell/context.ts";
import { Icon } from "../shell/icon.tsx";

interface PlayersProps {
  readonly words: Wording;
  readonly settings: Settings;
  /** With names as typed. */
  readonly seats: readonly Seat[];
  readonly onChange: (seats: readonly Seat[]) => void;
}

export function Players({ words, settings, seats, onChange }: PlayersProps): JSX.Element {
  const { say } = useApp();
  const adder = useRef<HTMLButtonElement>(null);
  const board = layoutOf(words.edition);
  const { min, max } = seatRange(board, settings);
  const count = seats.length;
  const deeds = board.properties.length;
  const { maxPlayers } = settings;
  const isFull = seats.length >= max;
  const faults = nameComplaints(say, seats, settings);
  return (
    <fieldset class="card set-up-players">
      <legend>{say("players")}</legend>
      {seats.map((seat, index) => {
        const number = index + 1;
        const note =
          faults[index] ?? (seat.bot && say("computer", { about: words.advice(`levelAbout.${levelOf(seat)}`) }));
        return (
          <div key={index} class="set-up-seat">
            <Icon name={seat.bot ? "robot" : "person"} />
            <input
              type="text"
              autocomplete="off"
              spellcheck={false}
              value={seat.name}
              aria-label={say("nameOf", { number })}
              aria-invalid={faults[index] !== undefined}
              aria-describedby={note ? `seat-note-${number}` : undefined}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => onChange(seats.with(index, { ...seat, name: currentTarget.value }))}
            />
            <LevelSelect
              words={words}
              label={say("kindOf", { number })}
              level={seat.bot}
              offersPerson
              onChange={(bot) => onChange(seats.with(index, { ...seat, bot }))}
            />
            <button
              type="button"
              class="quiet icon-only"
              aria-label={say("removePlayer", { number })}
              onClick={() => {
                onChange(seats.toSpliced(index, 1));
                if (number === seats.length) adder.current?.focus();
              }}
            >
              <Icon name="close" />
            </button>
            {note && (
              <small id={`seat-note-${number}`} class={faults[index] ? "problem" : "muted"}>
                {note}
              </small>
            )}
          </div>
        );
      })}
      <div class="app-actions">
        <button
          type="button"
          ref={adder}
          aria-label={say("add", { what: say("addPerson") })}
          aria-disabled={isFull}
          onClick={() => isFull || onChange(withPerson(say, seats))}
        >
          <Icon name="plus" />
          {say("addPerson")}
        </button>
        <button
          type="button"
          aria-label={say("add", { what: say("addComputer") })}
          aria-disabled={isFull}
          onClick={() => isFull || onChange(withBots(seats, ["steady"]))}
        >
          <Icon name="plus" />
          {say("addComputer")}
        </button>
      </div>
      <div role="status">
        {(count < min || count > maxPlayers) && min <= maxPlayers && (
          <p class="problem">{say("seatCount", { min, max: maxPlayers, count })}</p>
        )}
        {count > max && count <= maxPlayers && (
          <p class="problem">
            {say("tooManyDealt", {
              rule: settingLabel(words, "dealtDeeds"),
              most: Math.floor(deeds / count),
              count,
              deeds,
            })}
          </p>
        )}
      </div>
    </fieldset>
  );
}

/** What is wrong with each name, if anything. */
export function nameComplaints(
  say: Say<"web.app">,
  seats: readonly Seat[],
  settings: Settings,
): (string | undefined)[] {
  const names = seats.map(({ name }) => tidyName(name));
  return names.map((name, index) => {
    const fault = nameFault(name, names.slice(0, index), settings);
    return fault && say(`name.${fault}`, { style: settings.names, min: shortestName(settings), max: LONGEST_NAME });
  });
}

export function withPerson(say: Say<"web.app">, seats: readonly Seat[]): Seat[] {
  for (let number = 1; ; number++) {
    const name = say("usualName", { number });
    if (!seats.some((seat) => seat.name === name)) return [...seats, { name, bot: null }];
  }
}

interface LevelSelectProps {
  readonly words: Wording;
  readonly label: string;
  /** Null for a person. */
  readonly level: string | null;
  readonly offersPerson: boolean;
  readonly onChange: (level: Level | null) => void;
}

export function LevelSelect({ words, label, level, offersPerson, onChange }: LevelSelectProps): JSX.Element {
  const { say } = useApp();
  const advice = words.advice;
  return (
    <select
      aria-label={label}
      value={level ?? ""}
      onChange={({ currentTarget: { value } }) => onChange(isLevel(value) ? value : null)}
    >
      {offersPerson && <option value="">{say("person")}</option>}
      {LEVELS.filter((name) => name !== "random").map((name) => (
        <option key={name} value={name}>
          {advice(`level.${name}`)}
        </option>
      ))}
    </select>
  );
}
