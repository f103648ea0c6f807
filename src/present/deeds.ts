import { SQUARE_SPECS } from "../engine/board.ts";
import { afterCut, startBonusOf } from "../engine/meter.ts";
import { rentOn } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, groupAt, holdingAt, missing, type View } from "../engine/view.ts";
import { loanOn } from "../engine/worth.ts";
import { describePower } from "./meter.ts";
import { describeEffect } from "./narration.ts";
import type { Wording } from "./wording.ts";

export interface DeedRow {
  readonly label: string;
  readonly amount: string;
  /** Whether this is the rent that applies now. */
  readonly current: boolean;
}

/** The rent on an owned square as it stands, whatever the throw. */
export function rentText(words: Wording, view: View, square: number): string {
  return perThrow(words, view, square, rentOn(view, square, 1).amount);
}

function perThrow(words: Wording, view: View, square: number, amount: number): string {
  const sum = words.money(amount);
  return deedAt(view, square).rentBy === "dice" ? words.say("timesThrow", { amount: sum }) : sum;
}

export function rentLadder(words: Wording, view: View, square: number): DeedRow[] {
  const { rents, rentBy, group } = deedAt(view, square);
  const { owner, mortgaged } = holdingAt(view, square);
  const now = owner === BANK || mortgaged ? undefined : rentOn(view, square, 1);
  if (rentBy !== "level") {
    return rents.slice(0, groupAt(view, group).length).map((rent, index) => ({
      label: words.say("rungCount", { count: index + 1 }),
      amount: perThrow(words, view, square, rent),
      current: now?.count === index + 1,
    }));
  }
  const rows = rents.map((rent, level) => ({
    label: words.say(level === 0 ? "rungBare" : "rungLevel", { buildings: words.buildings(view, square, level) }),
    amount: words.money(rent),
    current: now?.basis !== "group" && now?.count === level,
  }));
  if (!view.settings.doubleGroupRent) return rows;
  const doubled = {
    label: words.say("rungGroup"),
    amount: words.money(2 * (rents[0] ?? 0)),
    current: now?.basis === "group",
  };
  return rows.toSpliced(1, 0, doubled);
}

export function deedCosts(words: Wording, view: View, square: number): DeedRow[] {
  const buildCosts = deedAt(view, square).buildCosts.map((cost) => afterCut(view, cost));
  const costs = [
    ["costHouse", buildCosts.length > 1 ? buildCosts[0] : undefined],
    ["costHotel", buildCosts.at(-1)],
    ["costMortgage", view.settings.mortgages ? loanOn(view, square) : undefined],
  ] as const;
  return costs.flatMap(([key, cost]) =>
    cost === undefined ? [] : [{ label: words.say(key), amount: words.money(cost), current: false }],
  );
}

/** What a square is and who has it, in a sentence or three. */
export function squareSummary(words: Wording, view: View, index: number): string {
  const effect = view.board.effects[index];
  return [ownSummary(words, view, index), effect && describeEffect(words, effect)].filter(Boolean).join(" ");
}

function ownSummary(words: Wording, view: View, index: number): string {
  const square = view.board.squares[index] ?? missing("square", index);
  if (square.kind === "effect") return "";
  if (square.kind === "start") return words.say("kind.start", { amount: words.money(startBonusOf(view)) });
  if (square.kind === "rest" && view.settings.parkingPot) return words.say("kind.pot");
  if (square.kind !== "property") return words.say(`kind.${square.kind}`, words.fields(SQUARE_SPECS, square));
  const { owner, level, mortgaged } = holdingAt(view, index);
  return [
    words.say("deedPrice", { groupName: words.group(square.group), amount: words.money(square.price) }),
    owner === BANK ? words.say("deedFree") : words.say("deedOwner", { owner: words.name(owner), mortgaged }),
    ...(level > 0 ? [words.say("deedBuilt", { buildings: words.buildings(view, index, level) })] : []),
  ].join(" ");
}

/** All there is to know of a square, one fact to a line. */
export function squareReport(words: Wording, view: View, square: number): string[] {
  const about = words.text(words.edition.squares[square]?.about);
  const lines = [
    words.say("boardLine", {
      number: square + 1,
      square: words.square(square),
      details: squareSummary(words, view, square),
    }),
  ];
  if (view.board.deeds[square]) {
    const ladder = rentLadder(words, view, square);
    lines.push(
      ...[describePower(words, view, deedAt(view, square).group)].filter(Boolean),
      ...ladder.filter((row) => row.current).map(({ amount }) => words.say("rentNow", { amount })),
      ...ladder.map(({ label, amount }) => words.say("rungLine", { rung: label, amount })),
      ...deedCosts(words, view, square).map(({ label, amount }) =>
        words.joined(":", [label, amount.endsWith(".") ? amount : `${amount}.`]),
      ),
    );
  }
  return about ? [...lines, about] : lines;
}
