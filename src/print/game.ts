import type { Box } from "../edition/model/box.ts";
import type { Edition, NamedCrisis } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { Game } from "../engine/game.ts";
import { type Settings, seatRange } from "../engine/settings.ts";
import type { View } from "../engine/view.ts";
import { type Say, sayIn } from "../i18n/say.ts";
import { PageWording, Wording } from "../present/wording.ts";
import type { PrintOptions } from "./options.ts";
import { workArea } from "./paper.ts";

/** One edition to print, under one set of rules. */
export interface GameToPrint {
  readonly edition: Edition;
  /** A game about to begin, with every seat taken. */
  readonly view: View;
  readonly words: Wording;
  readonly say: Say<"lab.print">;
  /** With all that they imply. */
  readonly options: PrintOptions;
  readonly area: Box;
}

export function gameToPrint(edition: Edition, settings: Settings, chosen: PrintOptions): GameToPrint {
  const { language, paper, classroom, only } = chosen;
  const asksForScore = only?.includes("score") && !only.includes("money");
  const options = {
    ...chosen,
    oneSheet: chosen.oneSheet || classroom,
    scoreSheet: chosen.scoreSheet || classroom || asksForScore,
  };
  const { view } = Game.start(edition, settings, seatRange(layoutOf(edition), settings).max, "0").game;
  const words = new PageWording(edition, language);
  const say = sayIn("lab.print", words, words.nouns);
  return { edition, view, words, say, options, area: workArea(paper) };
}

export function groupColour({ edition }: GameToPrint, group: number): string {
  return edition.groups[group]?.colour ?? "#808080";
}

/** The crises that can come under these rules. */
export function crisesOf({ edition, view }: GameToPrint): readonly NamedCrisis[] {
  return (view.state.meter && view.settings.crisisEvery !== null && edition.crises) || [];
}

/** The decks that have cards, in order. */
export function decksOf({ edition }: GameToPrint): number[] {
  return [...new Set(edition.cards.map(({ deck }) => deck))].toSorted((a, b) => a - b);
}

/** A deck is called after the first square that draws from it, and numbered if there are several. */
export function deckName(game: GameToPrint, deck: number): string {
  const square = game.edition.squares.find((each) => each.kind === "chance" && each.deck === deck);
  return [game.words.text(square?.name), deckNumber(game, deck)].filter(Boolean).join(" · ") || game.say("cards");
}

export function deckNumber(game: GameToPrint, deck: number): string {
  return decksOf(game).length > 1 ? game.say("deck", { number: deck + 1 }) : "";
}
