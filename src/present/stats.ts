import { hasForfeited, isTeamGame, progress } from "../engine/goal.ts";
import { deedsOf } from "../engine/ownership.ts";
import { finalRound } from "../engine/settings.ts";
import type { Result } from "../engine/state.ts";
import { holdingAt, playerAt, type View } from "../engine/view.ts";
import { netWorth } from "../engine/worth.ts";
import { botFileOf } from "../match/record.ts";
import { meterLines } from "./meter.ts";
import type { Wording } from "./wording.ts";

/** A deed's name with its buildings or mortgage. */
export function describeDeed(words: Wording, view: View, square: number): string {
  const { level, mortgaged } = holdingAt(view, square);
  const values = { square: words.square(square), buildings: words.buildings(view, square, level) };
  if (mortgaged) return words.say("mortgagedDeed", values);
  return level > 0 ? words.say("builtDeed", values) : values.square;
}

/** Every player's number, titles, funds, place and possessions. */
export function statsBoard(words: Wording, view: View): string[] {
  const players = view.state.players.map(({ out, cash, jailed, position }, seat) => {
    const who = { number: seat + 1, name: words.titled(view, seat) };
    if (out) return words.say("playerOut", who);
    const level = words.seats[seat]?.bot;
    const file = botFileOf(level);
    return [
      words.say("player", { ...who, funds: words.money(cash), worth: words.money(netWorth(view, seat)) }),
      words.say("place", { jailed, square: words.square(position) }),
      possessions(words, view, seat),
      ...(level ? [file ? words.say("computerFile", { file }) : words.say("computer", { level })] : []),
    ].join(" ");
  });
  const pot = view.settings.parkingPot ? [words.say("potNow", { amount: words.money(view.state.pot) })] : [];
  return [...players, ...pot, ...progressLine(words, view)];
}

function possessions(words: Wording, view: View, seat: number): string {
  const count = playerAt(view, seat).cards.length;
  const deeds = deedsOf(view, seat).map((square) => describeDeed(words, view, square));
  return words.say("owns", { things: words.list(count > 0 ? [...deeds, words.say("cardCount", { count })] : deeds) });
}

/** Titles and funds in one line. */
export function briefStats(words: Wording, view: View): string {
  const players = view.state.players.map(({ out, cash }, seat) =>
    words.say(out ? "statsOut" : "statsFunds", { name: words.titled(view, seat), funds: words.money(cash) }),
  );
  return words.say("statsLine", { players: words.joined(";", players) });
}

/** Where the game can be won by building everything: how far that has come, and any meter. */
export function progressLine(words: Wording, view: View): string[] {
  if (!view.settings.endWhenDeveloped) return [];
  const { built, total } = progress(view);
  return [
    words.say("progress", { built, total, percent: Math.floor((100 * built) / total) }),
    ...meterLines(words, view),
  ];
}

export function verdict(words: Wording, view: View, { winners, ending }: Result): string {
  if (isTeamGame(view.settings) && (ending === "time-limit" || ending === "quit"))
    return words.say("teamStops", progress(view));
  if (!isRanked(view, { ending }))
    return words.say(winners.length > 0 ? "teamWins" : "teamLoses", { count: view.state.players.length });
  if (view.state.players.length === 1 && ending !== "all-out") {
    const name = words.titled(view, 0);
    return `${words.say("soloEnd", { name, rounds: view.state.round })} ${words.say("winner", { name })}`;
  }
  const names = winners.map((seat) => words.titled(view, seat));
  if (names.length === 0)
    return view.state.players.length > 1
      ? words.say("nobodyWins")
      : words.say("soloEnd", { name: words.name(0), rounds: view.state.round });
  return names.length === 1
    ? words.say("winner", { name: words.list(names) })
    : words.say("winners", { names: words.list(names) });
}

/** Places mean nothing where all won or lost together. */
export function isRanked({ settings }: View, { ending }: Pick<Result, "ending">): boolean {
  return !isTeamGame(settings) && ending !== "goal-missed";
}

/** Those who share the win share first place. */
export function placeOf({ ranking, winners }: Result, seat: number): number {
  return winners.includes(seat) ? 1 : ranking.indexOf(seat) + 1;
}

export function standings(words: Wording, view: View, result: Result): string[] {
  return result.ranking.map((seat) => {
    const who = { place: placeOf(result, seat), name: words.titled(view, seat) };
    const exit = view.state.exits.find((candidate) => candidate.seat === seat);
    if (exit) return words.say("standingOut", { ...who, round: exit.round });
    const sums = { worth: words.money(netWorth(view, seat)), funds: words.money(playerAt(view, seat).cash) };
    const note = hasForfeited(result, seat) ? [`${words.say("forfeited")}.`] : [];
    return [words.say("standing", { ...who, ...sums }), ...note, possessions(words, view, seat)].join(" ");
  });
}

/** The round limit, unless it is too far off to be worth counting towards. */
export function noticeableLimit({ settings, state }: View): number | null {
  const last = finalRound(settings, state.players.length);
  return last < 1000 ? last : null;
}
