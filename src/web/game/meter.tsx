// The shared meter on the game screen: its bar, the crisis on its way, and the groups' powers.
import type { JSX } from "preact";
import { crisisAt, meterRise, turnsLeft, wouldAvert } from "../../engine/meter.ts";
import { deedAt, groupAt, groupTally, type View } from "../../engine/view.ts";
import { describePower, describeThreat } from "../../present/meter.ts";
import type { Wording } from "../../present/wording.ts";
import { Icon } from "../shell/icon.tsx";
import { useGame } from "./context.ts";
import { Swatch } from "./group-fill.tsx";
import { type MeterScale, meterColour, meterScale } from "./meter-scale.ts";
import type { Presenter } from "./presenter.ts";
import "./meter.css";
import { Picture } from "./picture.tsx";

interface ComingCrisis {
  readonly text: string;
  readonly picture: string | undefined;
  /** What it will do, and how to avert it. */
  readonly threat: string;
  readonly group: number;
  readonly turns: number;
}

export function comingCrisis(words: Wording, view: View): ComingCrisis | undefined {
  const { meter, turns: played, result } = view.state;
  if (!meter?.coming || result) return undefined;
  const { crisis, due } = meter.coming;
  // It is announced as a turn ends, and that turn is not one of those left.
  const turns = Math.min(due - played + 1, view.state.players.length);
  return {
    text: words.text(words.edition.crises?.[crisis]?.text),
    picture: words.edition.crises?.[crisis]?.picture,
    threat: describeThreat(words, view, crisis, turns),
    group: crisisAt(view, crisis).effect.group,
    turns,
  };
}

export function Bar({ scale: { now, ahead, marks } }: { scale: MeterScale }): JSX.Element {
  return (
    <span class="meter-bar" style={{ "--meter": meterColour(now) }}>
      <span class="meter-ahead" style={{ width: `${100 * ahead}%` }} />
      <span class="meter-now" style={{ width: `${100 * now}%` }} />
      {marks.map((mark) => (
        <span key={mark} class="meter-mark" style={{ left: `${100 * mark}%` }} />
      ))}
    </span>
  );
}

/** Always in view, and always of one height, so that nothing moves when a crisis comes. */
export function MeterButton({ scene: { view, meterChange } }: { scene: Presenter }): JSX.Element | null {
  const { words, say, open } = useGame();
  const scale = meterScale(view);
  if (!scale) return null;
  const crisis = comingCrisis(words, view);
  return (
    <button type="button" class="meter" aria-haspopup="dialog" onClick={() => open({ kind: "meter" })}>
      <b>{say("meterLevel", { level: view.state.meter?.level ?? 0, limit: view.settings.meterLimit })}</b>{" "}
      {!view.state.result && <span>{say("meterTrend", { rise: meterRise(view), turns: turnsLeft(view) })}</span>}{" "}
      <span class="meter-row">
        <Bar scale={scale} />
        {crisis && (
          <span class="meter-crisis">
            <Icon name="warning" />
            <span class="visually-hidden">{say("crisis")}: </span>
            {say("crisisIn", { groupName: words.group(crisis.group), turns: crisis.turns })}
          </span>
        )}
      </span>
      {meterChange && (
        <span key={meterChange.id} class="player-change" data-gain={meterChange.change < 0} aria-hidden="true">
          {(meterChange.change < 0 ? "−" : "+") + words.number(Math.abs(meterChange.change))}
        </span>
      )}
    </button>
  );
}

export function CrisisCard({ crisis }: { crisis: ComingCrisis }): JSX.Element {
  const { words, say } = useGame();
  return (
    <div class="deed drawn-card crisis-card">
      <span>
        <Icon name="warning" /> {say("crisis")}
      </span>
      <Picture edition={words.edition} name={crisis.picture} />
      <i>{crisis.text}</i>
      <b>{crisis.threat}</b>
    </div>
  );
}

/** What building in a group does, and whether it would avert the crisis. Nothing where it does neither. */
export function PowerNote({ view, group }: { view: View; group: number }): JSX.Element | null {
  const { words, say } = useGame();
  const averts = groupAt(view, group).some((square) => wouldAvert(view, square));
  const power = describePower(words, view, group);
  if (!power && !averts) return null;
  return (
    <p class="power-note">
      {power} {averts && <b>{say("averts")}</b>}
    </p>
  );
}

/** Each group that has a power, with how much of it is built. */
export function Powers({ view }: { view: View }): JSX.Element {
  const { words, say } = useGame();
  return (
    <ul class="powers">
      {view.board.powers.map(({ group }) => {
        const built = groupTally(view, group).levels;
        const total = groupAt(view, group).reduce((sum, square) => sum + deedAt(view, square).buildCosts.length, 0);
        return (
          <li key={group}>
            <b class="deed-name">
              <Swatch edition={words.edition} group={group} />
              {words.group(group)} <span>{say("builtOf", { built, total })}</span>
            </b>
            <PowerNote view={view} group={group} />
          </li>
        );
      })}
    </ul>
  );
}
