import { type Layout, NOWHERE } from "../engine/board.ts";
import type { Settings } from "../engine/settings.ts";
import { startingSums } from "./house-rules.ts";
import type { Wording } from "./wording.ts";

/** The rules in force, as short paragraphs. */
export function ruleSheet(words: Wording, board: Layout, settings: Settings): string[] {
  const { say } = words;
  const { squares } = board;
  const start = words.square(0);
  const chance = squares.findIndex(({ kind }) => kind === "chance");
  const hasJail = board.jail !== NOWHERE;
  const steps = Math.max(0, ...board.deeds.map((deed) => deed?.buildCosts.length ?? 0));
  const amounts = words.list(startingSums(words, settings.startingCash));
  const paragraphs: (string | false)[][] = [
    [
      say("rule.start", { square: start, amounts, bonus: words.money(settings.startBonus) }),
      settings.doubleOnStart && say("rule.doubleOnStart", { square: start }),
      settings.dealtDeeds > 0 && say("rule.dealtDeeds", { count: settings.dealtDeeds }),
      settings.doubles && say("rule.doubles", { jail: hasJail }),
    ],
    [say("rule.buy", { declined: settings.declined })],
    [
      say("rule.rent"),
      settings.askRent && say(settings.refusalEnds ? "rule.askRent" : "rule.refusalResigns"),
      settings.doubleGroupRent && say("rule.doubleGroupRent"),
      words.edition.groups.some(({ title }) => title) && say("rule.titles"),
    ],
    steps === 0
      ? []
      : [
          say("rule.building", { buildings: say("houseCount", { count: steps - 1 }), when: settings.building }),
          settings.evenBuilding && say("rule.evenBuilding"),
          settings.houses !== null && say("rule.houses", { count: settings.houses }),
          settings.hotels !== null && say("rule.hotels", { count: settings.hotels }),
          settings.sellBuildings && say("rule.sellBuildings"),
        ],
    [settings.mortgages && say("rule.mortgages", { step: words.money(settings.moneyStep) })],
    [settings.trades !== "none" && say(`rule.trades.${settings.trades}`)],
    [
      chance !== NOWHERE && say("rule.cards", { square: words.square(chance) }),
      squares.some(({ kind }) => kind === "tax") && say("rule.tax", { choice: settings.taxChoice }),
      settings.parkingPot && say("rule.parkingPot"),
    ],
    [hasJail && say("rule.jail", { fine: words.money(settings.jailFine), collects: settings.rentInJail })],
    [say(`rule.debt.${settings.debt}`), say("rule.estate", { estate: settings.estate })],
    [settings.turnTimer !== null && say("rule.turnTimer", { seconds: settings.turnTimer })],
    [
      say("rule.end"),
      settings.endWhenDeveloped && say("rule.endWhenDeveloped"),
      settings.roundLimit !== null && say("rule.roundLimit", { rounds: settings.roundLimit }),
      settings.timeLimit !== null && say("rule.timeLimit", { minutes: settings.timeLimit }),
    ],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(" ")).filter((paragraph) => paragraph !== "");
}
