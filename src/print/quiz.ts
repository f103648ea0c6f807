// Quiz cards. An answer is never on the front of its card: it is on the back, or in a numbered list.
import { type Box, box } from "../edition/model/box.ts";
import type { NamedQuestion } from "../edition/model/edition.ts";
import { isRightAnswer } from "../engine/question.ts";
import { choiceMarkers } from "../present/quiz.ts";
import { SQUARE_LOOKS } from "../present/square-looks.ts";
import { paletteColour } from "./art.ts";
import type { CardFace } from "./cards.ts";
import type { GameToPrint } from "./game.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { type Passage, SOFT_INK } from "./typesetter.ts";

const LOOK = SQUARE_LOOKS.quiz.printed;
const ANSWER_COLUMNS = 2;
export const ANSWER_HEIGHT = 12;

export function quizFaces(game: GameToPrint): CardFace[] {
  const { words, say, edition } = game;
  return (edition.quiz ?? []).map((question, index) => ({
    heading: say("question", { number: index + 1 }),
    passages: [
      { text: words.text(question.text), size: 12, face: "bold" },
      ...lettered(game, question).map((text) => ({ text, size: 11, gap: 0.1 })),
      {
        text: question.amount === undefined ? "" : say("prize", { amount: words.money(question.amount) }),
        size: 9,
        face: "italic",
        gap: 0.2,
      },
    ],
    align: "left",
    colour: paletteColour(LOOK[2]),
    picture: LOOK,
    illustration: question.picture,
    back: [
      { text: answerTo(game, question), size: 15, face: "bold" },
      { text: words.text(question.solution?.explanation), size: 11, face: "italic", gap: 0.4 },
    ],
  }));
}

/** The choices are stored by the alphabet, so their order gives nothing away. */
function lettered({ words }: GameToPrint, { choices }: NamedQuestion): string[] {
  const texts = choices.map((choice) => words.text(choice));
  const markers = choiceMarkers(texts);
  return texts.map((text, at) => `${markers[at]})\u00a0${text}`);
}

function answerTo(game: GameToPrint, question: NamedQuestion): string {
  const right =
    question.choices.length > 0
      ? lettered(game, question).filter((_, choice) => isRightAnswer(question, choice))
      : (question.solution?.answers ?? []).map((answer) => game.words.text(answer));
  return right.join(" / ");
}

/** The height that the whole list of answers needs. */
export function answersHeight({ edition }: GameToPrint): number {
  return Math.ceil((edition.quiz?.length ?? 0) / ANSWER_COLUMNS) * ANSWER_HEIGHT;
}

/** Lists as many answers as fit, from this one on. */
export function drawAnswers(pdf: PdfWriter, game: GameToPrint, area: Box, from = 0, height = ANSWER_HEIGHT): void {
  const questions = game.edition.quiz?.slice(from, from + ANSWER_COLUMNS * Math.floor(area.height / height)) ?? [];
  const [rows, width] = [Math.ceil(questions.length / ANSWER_COLUMNS), area.width / ANSWER_COLUMNS];
  questions.forEach((question, at) => {
    const [x, y] = [area.x + Math.floor(at / rows) * width, area.y + (at % rows) * height];
    const passages: Passage[] = [
      { text: answerTo(game, question), size: 10.5, face: "bold" },
      { text: game.words.text(question.solution?.explanation), size: 9, colour: SOFT_INK },
    ];
    pdf.text.line({ text: String(from + at + 1), size: 10.5, face: "bold" }, box(x, y, 7, 4.6), "right");
    pdf.text.block(passages, box(x + 10, y, width - 13, height - 1), { align: "left", top: true });
  });
}

export function answerPages(game: GameToPrint): Page[] {
  const { area, say, edition } = game;
  const height = 1.5 * ANSWER_HEIGHT;
  const toAPage = ANSWER_COLUMNS * Math.floor(area.height / height);
  return Array.from({ length: Math.ceil((edition.quiz?.length ?? 0) / toAPage) }, (_, page) => ({
    title: say("answers"),
    hint: say("answersHint"),
    draw: (pdf) => drawAnswers(pdf, game, area, page * toAPage, height),
  }));
}
