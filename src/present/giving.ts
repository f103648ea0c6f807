// What a player should know before making a gift.
import { groupOwner } from "../engine/ownership.ts";
import { deedAt, groupAt, holdingAt, type View } from "../engine/view.ts";
import type { Wording } from "./wording.ts";

export function describeGiftLimit(words: Wording, { settings, state }: View): string {
  return words.say("gift.left", { count: settings.gifts - state.gifts });
}

/** What giving `square` away would do to its group. */
export function describeGivenDeed(words: Wording, view: View, square: number, to: number): string {
  const { group } = deedAt(view, square);
  const members = groupAt(view, group);
  const held = 1 + members.filter((member) => holdingAt(view, member).owner === to).length;
  const isBroken = groupOwner(view, group) === holdingAt(view, square).owner;
  return words.say(held === members.length ? "gift.completes" : isBroken ? "gift.breaks" : "gift.adds", {
    name: words.name(to),
    groupName: words.group(group),
    held,
    total: members.length,
  });
}
