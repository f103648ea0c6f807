import { expect, test } from "vitest";
import { layoutOf } from "../../src/engine/board.ts";
import { questionFor } from "../../src/present/choices.ts";
import { Wording } from "../../src/present/wording.ts";
import { arrange, offer, play } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const full = RULE_SETS["matador-full"];
const words = new Wording(
  full.edition,
  "en",
  ["Ada", "Bo"].map((name) => ({ name, bot: null })),
);
const [first = 0, second = 0] = layoutOf(full.edition).groups[0]!;
const group = words.group(0);

test.each([
  [
    "completes a group for the one asked",
    [[first], [second]],
    offer({ deeds: [first] }, { cash: 1 }),
    `Bo would then own all of ${group}. `,
  ],
  [
    "completes a group for the one asking",
    [[first], [second]],
    offer({ cash: 1 }, { deeds: [second] }),
    `Ada would then own all of ${group}. `,
  ],
  [
    "breaks a group",
    [[], [first, second]],
    offer({ cash: 1 }, { deeds: [second] }),
    `Bo would no longer own all of ${group}. `,
  ],
  ["only swaps halves", [[first], [second]], offer({ deeds: [first] }, { deeds: [second] }), ""],
])("the question for an offer that %s", (_, own, action, outcome) => {
  const game = arrange(full, { own });
  play(game, [action]);
  expect(/in return for .+?\. (.*)Do you accept\?$/.exec(questionFor(words, game.view, game.decision!))?.[1]).toBe(
    outcome,
  );
});
