import type { NamedCard } from "../../edition/edition.ts";
import { describeEffect } from "../../text/narration.ts";
import { deep, icon, tint } from "./art.ts";
import { cutOuts } from "./cut-outs.ts";
import { deckName, type Job } from "./job.ts";
import { type Box, box, inset } from "./paper.ts";
import type { Page, Press } from "./press.ts";
import { deckColour } from "./squares.ts";

const LONG_STORY = 180;

export function cardPages(job: Job): Page[] {
  const cards = job.edition.cards.toSorted((a, b) => a.deck - b.deck);
  const width = cards.some(({ text }) => job.words.text(text).length > LONG_STORY) ? 90 : 60;
  const pieces = cards.map((card) => (press: Press, shape: Box) => drawCard(press, job, card, inset(shape, 2.5)));
  return cutOuts(job.area, { title: job.say("cards"), hint: job.say("cutHint") }, [{ width, height: 47.5, pieces }]);
}

function drawCard(press: Press, job: Job, { deck, text, effect }: NamedCard, shape: Box): void {
  const { x, y, width, height } = shape;
  const colour = deckColour(deck);
  press.doc.save().roundedRect(x, y, width, height, 3).clip();
  press.doc.rect(x, y, width, 8.5).fill(tint(colour, 0.16)).restore();
  press.frame(shape, 0.4, deep(colour), 3);
  icon(press, "chance", x + 5, y + 4.4, 6.4, colour);
  if (effect.kind === "release") icon(press, "key", x + width - 5, y + 4.4, 6, colour);
  press.type.block([{ text: deckName(job, deck), size: 9, face: "bold" }], box(x + 9, y + 0.8, width - 18, 7.2));
  press.type.block(
    [
      { text: job.words.text(text), size: 9, face: "italic" },
      { text: describeEffect(job.words, effect), size: 10, face: "bold", gap: 0.5 },
    ],
    box(x + 3, y + 10, width - 6, height - 12),
  );
}
