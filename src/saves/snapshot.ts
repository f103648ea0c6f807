import * as v from "valibot";
import { variantOf } from "../edition/schema.ts";
import type { Snapshot } from "../engine/game.ts";
import { JAIL_THROWS } from "../engine/jail.ts";
import type { Task } from "../engine/state.ts";
import { type Decision, DECISION_SPECS, type DecisionFields } from "../engine/decisions.ts";
import { between, covering, isUnique, type Schema, type Terms, where } from "./terms.ts";

export function snapshotSchema(terms: Terms): Schema<Snapshot> {
  const { count, seat, owner, square, card, releaseCard, dice, offer, result } = terms;
  const flag = v.boolean();
  const round = between(1);
  const player = v.object({
    cash: count,
    position: square,
    jailed: flag,
    jailThrows: between(0, JAIL_THROWS),
    cards: v.array(releaseCard),
    out: flag,
  });
  const state = v.object({
    players: v.array(player),
    holdings: v.array(v.object({ owner, level: count, mortgaged: flag })),
    pot: count,
    current: seat,
    round,
    turns: count,
    dice: v.union([dice, v.strictTuple([v.literal(0), v.literal(0)])]),
    doubles: count,
    offers: count,
    mayThrow: flag,
    lastRound: flag,
    exits: v.array(v.object({ seat, round })),
    refusedOffers: v.array(v.intersect([offer, v.object({ round: count, countered: v.boolean() })])),
    revision: count,
    agenda: v.array(taskSchema(terms)),
    decision: v.nullable(decisionSchema(terms)),
    result: v.nullable(result),
  });
  const word = between(-(2 ** 31), 2 ** 31 - 1);
  const quick = v.object({
    algorithm: v.literal("xoroshiro128plus"),
    // From all zeros the generator gives zeros for ever.
    words: where(v.array(word), (words) => words.length === 4 && words.some((bits) => bits !== 0)),
  });
  const secret = v.object({ algorithm: v.literal("sha256"), seed: v.pipe(v.string(), v.maxLength(200)), drawn: count });
  return v.object({ state, decks: v.array(v.array(card)), chance: v.variant("algorithm", [quick, secret]) });
}

function decisionSchema({ count, seat, owner, deed, bill, offer }: Terms): Schema<Decision> {
  const auction = v.object({ square: deed, highBid: count, leader: owner, bidders: where(v.array(seat), isUnique) });
  const kinds = { count, deed, bill, offer, auction };
  const members = Object.fromEntries(Object.entries(DECISION_SPECS).map(([type, { fields }]) => [type, fields]));
  return variantOf<Decision, keyof DecisionFields>("type", members, (field) => kinds[field], { seat });
}

function taskSchema({ deed, bill }: Terms): Schema<Task> {
  return covering<Task>()(
    v.variant("type", [
      v.object({ type: v.literal("charge"), bill }),
      v.object({ type: v.literal("leave-jail") }),
      v.object({ type: v.picklist(["auction", "inherit"]), square: deed }),
    ]),
  );
}
