import { layoutOf } from "../../engine/board.ts";
import { seatRange } from "../../engine/settings.ts";
import { listOf } from "../../i18n/say.ts";
import { unanswered } from "../../online/protocol.ts";
import { chooseHouseRules } from "../dialogue/house-rules.ts";
import type { Departure, Extra, Rulebook } from "../dialogue/session.ts";
import { askLevel } from "../dialogue/setup.ts";
import { pickOne } from "../dialogue/trading.ts";
import { request, type Visit } from "./visit.ts";

export function rulebookOf({ remote }: Visit): Rulebook {
  return { edition: remote.edition, settings: remote.room.settings };
}

/** What a host can do in the lobby. */
export function lobbyChoices(visit: Visit): Extra[] {
  const { say, sayOnline } = visit;
  return [
    { label: sayOnline("start"), run: staying(() => start(visit)) },
    {
      label: sayOnline("addBot"),
      aliases: ["bot"],
      run: staying(async () => request(visit, { type: "add-bot", level: await askLevel(visit, rulebookOf(visit)) })),
    },
    removeChoice(visit),
    { label: say("houseRulesWord"), help: say("houseRulesHelp"), run: staying(() => configure(visit)) },
  ];
}

export function removeChoice(visit: Visit): Extra {
  return { label: visit.sayOnline("remove"), help: visit.sayOnline("removeHelp"), run: staying(() => remove(visit)) };
}

export function rematchChoice(visit: Visit): Extra {
  const run = staying(() => request(visit, { type: "rematch" }));
  return { label: visit.sayOnline("rematch"), help: visit.sayOnline("rematchHelp"), run };
}

export function seatChoice(visit: Visit): Extra {
  const label = visit.sayOnline(visit.remote.me?.invited ? "joinRematch" : "takeSeat");
  return { label, run: staying(() => request(visit, { type: "take-seat" })) };
}

/** Gives up this terminal's own place, and nobody else's. */
export async function quit(visit: Visit): Promise<Departure | undefined> {
  const { ask, sayOnline, remote, passes } = visit;
  const { phase } = remote.room;
  const warning = phase === "playing" && remote.me?.role === "player" ? "confirmQuit" : "confirmLeave";
  if (phase !== "over" && !(await ask.yesNo(sayOnline(warning), false, sayOnline("confirmQuitHelp")))) return undefined;
  // With no server to tell, there is nothing to do but go. The place is then kept.
  if (!remote.isOnline) return "exit";
  if (!(await request(visit, { type: "leave" }))) return undefined;
  passes.forget();
  return "exit";
}

function staying(task: () => Promise<unknown>): Extra["run"] {
  return () => task().then(() => undefined);
}

async function start(visit: Visit): Promise<void> {
  const { remote, screen, sayOnline, options } = visit;
  const { min, max } = seatRange(layoutOf(remote.edition), remote.room.settings);
  const players = remote.room.members.filter(({ role }) => role === "player");
  const awaited = unanswered(remote.room);
  const names = listOf(awaited, options.language);
  if (players.length < min) screen.say(sayOnline("needsPlayers", { min, max }), "warning");
  else if (players.length - awaited.length < min) screen.say(sayOnline("waitingForAnswer", { names }), "warning");
  else {
    if (awaited.length > 0) screen.say(sayOnline("startsWithout", { names }), "news");
    await request(visit, { type: "start" });
  }
}

async function configure(visit: Visit): Promise<void> {
  const rulebook = rulebookOf(visit);
  const players = visit.remote.room.members.filter(({ role }) => role === "player");
  const settings = await chooseHouseRules(visit, rulebook, { players, isComplete: false });
  const { graceSeconds } = visit.remote.room;
  if (settings !== rulebook.settings) await request(visit, { type: "configure", settings, graceSeconds });
}

async function remove(visit: Visit): Promise<void> {
  const { ask, sayOnline, remote } = visit;
  const { members, phase } = remote.room;
  const others = members.filter(({ id, bot }) => id !== remote.you && (phase !== "playing" || bot === null));
  const options = others.map(({ id, name, bot }) => ({ id, bot, label: name }));
  const chosen = await pickOne(visit, sayOnline("removeWhom"), options);
  if (!chosen) return;
  const question = sayOnline("confirmRemove", { name: chosen.label });
  if (chosen.bot !== null || (await ask.yesNo(question, false, sayOnline("removeHelp"))))
    await request(visit, { type: "remove", member: chosen.id });
}
