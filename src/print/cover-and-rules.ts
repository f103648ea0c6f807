import { type Box, box } from "../edition/model/box.ts";
import { isTeamGame } from "../engine/goal.ts";
import { finalRound, hasQuiz, seatRange } from "../engine/settings.ts";
import { ruleSheet } from "../present/rule-sheet.ts";
import { capitalised } from "../present/wording.ts";
import { groupBand, ICONS, icon, street, tint } from "./art.ts";
import { assemblyMap } from "./board.ts";
import { crisesOf, type GameToPrint } from "./game.ts";
import { byPlayers } from "./meter.ts";
import { inNotes, type Notes } from "./money.ts";
import { PAPERS } from "./paper.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { drawPicture } from "./picture.ts";
import { countersFor, drawFlatTokens } from "./pieces.ts";
import { ANSWER_HEIGHT, answersHeight, drawAnswers } from "./quiz.ts";
import type { Tiling } from "./tiling.ts";
import { INK, type Passage, SOFT_INK } from "./typesetter.ts";

interface Entry {
  readonly label: string;
  readonly first: number;
  readonly last: number;
}

const KEY_COLUMNS = 4;
const KEY_ROW = 8;
const MOST_IN_KEY = 22;
const TOKEN = 15;

function heading(text: string): Passage {
  return { text, size: 15, face: "bold", gap: 0.9 };
}

function paragraph(text: string): Passage {
  return { text, size: 12, gap: 0.45 };
}

export function coverPage(game: GameToPrint, tiling: Tiling, contents: readonly Entry[], hasRules: boolean): Page {
  const { edition, words, say, view, options } = game;
  const seats = seatRange(view.board, view.settings);
  const draw = (pdf: PdfWriter): void => {
    const { x, y, width, height } = pdf.area;
    const head = box(x, y, width, 54);
    if (!drawPicture(pdf, edition, edition.coverPicture ?? edition.centrePicture, head))
      street(pdf, head, edition.groups);
    pdf.text.block(
      [
        { text: words.text(edition.name), size: 48, face: "bold" },
        { text: words.text(edition.about), size: 13, face: "italic", colour: SOFT_INK, gap: 0.2 },
        { text: say(seats.min === seats.max ? "playersExactly" : "players", seats), size: 12, face: "bold", gap: 0.7 },
      ],
      box(x + 8, y + 58, width - 16, 52),
    );
    const [top, half] = [y + 118, width / 2 - 6];
    pdf.text.line(heading(say("contents")), box(x, top, half, 6), "left");
    const rowHeight = Math.min(9, 60 / contents.length);
    contents.forEach(({ label, first, last }, index) => {
      const row = box(x, top + 9 + rowHeight * index, half, rowHeight);
      pdf.text.line(paragraph(label), { ...row, width: half - 22 }, "left");
      pdf.text.line(
        { text: first === last ? String(first) : `${first}–${last}`, size: 12, face: "bold" },
        row,
        "right",
      );
      pdf.rule(x, row.y + rowHeight, half, 0, 0.15, tint(INK, 0.35));
    });
    const inCentimetres = (length: number): number => Math.round((length * tiling.scale) / 10);
    const size = { across: inCentimetres(tiling.width), down: inCentimetres(tiling.height) };
    pdf.text.line(heading(say("boardSize", size)), box(x + width - half, top, half, 6));
    assemblyMap(pdf, tiling, box(x + width - half, top + 9, half, 56));
    const steps = [
      say("stepPrint", { paper: PAPERS[options.paper].name, backs: options.backs ?? false }),
      say("boardHint", { count: tiling.tiles.length }),
      say("stepCut"),
      ...(hasRules ? [say("stepPlay")] : []),
    ];
    pdf.text.block(
      [heading(say("making")), ...steps.map((step, index) => paragraph(`${index + 1}. ${step}`))],
      box(x, top + 74, width, y + height - top - 74),
      { align: "left", top: true },
    );
  };
  return { title: say("cover"), hint: "", draw };
}

/** Whether a classroom's rules leave room for the quiz's answers, as a strip to cut off. */
export function hasRoomForAnswers(game: GameToPrint): boolean {
  return Boolean(game.options.classroom) && answersHeight(game) <= 5 * ANSWER_HEIGHT;
}

export function rulesPage(game: GameToPrint, bank: readonly Notes[], withAnswers: boolean): Page {
  const { words, view, say, edition, options } = game;
  const draw = (pdf: PdfWriter): void => {
    const { x, y, width } = pdf.area;
    const height = pdf.area.height - (options.classroom ? drawFoot(pdf, game, withAnswers) : 0);
    pdf.text.line({ text: words.text(edition.name), size: 28, face: "bold" }, box(x, y - 2, width - 64, 15), "left");
    street(pdf, box(x + width - 60, y - 4, 60, 18), edition.groups);
    pdf.rule(x, y + 14, width, 0, 0.4);
    // A classroom's score sheet shows the same.
    const key = options.classroom ? [] : keyOf(pdf, game);
    const keyHeight = Math.ceil(key.length / KEY_COLUMNS) * KEY_ROW;
    pdf.text.block(
      [
        heading(say("settingUp")),
        paragraph(settingUp(game, bank).join(" ").trim()),
        heading(say("playing")),
        ...ruleSheet(words, view.board, { ...view.settings, turnTimer: null }).map(paragraph),
        heading(say("atTheTable")),
        paragraph(crisesOf(game).length > 0 ? say("drawCrisis") : ""),
        paragraph(atTheTable(game, bank).join(" ").trim()),
      ],
      box(x, y + 19, width, height - 24 - keyHeight),
      { align: "left", top: true },
    );
    key.forEach(({ label, mark }, index) => {
      const left = x + ((index % KEY_COLUMNS) * width) / KEY_COLUMNS;
      const top = y + height - keyHeight + Math.floor(index / KEY_COLUMNS) * KEY_ROW;
      mark(box(left, top, 14, 6.5));
      pdf.text.block([{ text: label, size: 8.5 }], box(left + 16, top, width / KEY_COLUMNS - 17, 6.5), {
        align: "left",
      });
    });
  };
  return { title: words.say("rulesTitle"), hint: "", draw };
}

/** What is cut off the foot of a classroom's rules: tokens, and perhaps the answers. Returns its height. */
function drawFoot(pdf: PdfWriter, game: GameToPrint, withAnswers: boolean): number {
  const { x, y, width, height } = pdf.area;
  const answers = withAnswers ? answersHeight(game) + 3 : 0;
  const used = 3 + TOKEN + answers;
  const top = y + height - used;
  pdf.dashed(() => pdf.rule(x, top, width, 0, 0.25, SOFT_INK));
  const tokens = drawFlatTokens(pdf, game, box(x, top + 3, width, TOKEN)) + 5;
  const note = { text: game.say("footHint", { withAnswers }), size: 9, colour: SOFT_INK };
  pdf.text.block([note], box(x + tokens, top + 3, width - tokens, TOKEN), { align: "left" });
  // Upside down, so that nobody reads them along with the rules.
  if (withAnswers) pdf.at(x + width, y + height, 180, () => drawAnswers(pdf, game, box(0, 0, width, answers)));
  return used;
}

/** What the bands and counters stand for. A great many groups would crowd out the rules; squares name them too. */
function keyOf(pdf: PdfWriter, { edition, words, view }: GameToPrint): { label: string; mark: (area: Box) => void }[] {
  return [
    ...(edition.groups.length > MOST_IN_KEY ? [] : edition.groups).map(({ name, colour }, group) => ({
      label: words.text(name),
      mark: (area: Box) => groupBand(pdf, area, group, colour),
    })),
    ...countersFor(view).map(({ name, colour }) => ({
      label: capitalised(words.nouns[name === "house" ? "aHouse" : "aHotel"] ?? ""),
      mark: ({ x, y, width, height }: Box) => icon(pdf, ICONS[name], x + width / 2, y + height / 2, height, colour),
    })),
  ];
}

function settingUp(game: GameToPrint, bank: readonly Notes[]): string[] {
  const { view, words, say, edition, options } = game;
  const order = view.settings.turnOrder;
  const values = bank.map(({ value }) => value);
  const hands = [...new Set(view.state.players.map(({ cash }) => cash))].filter((cash) => cash > 0);
  return [
    say(options.scoreSheet ? "setUpScore" : "setUp", { order }),
    view.settings.startingCash.length > 1 && !options.scoreSheet ? say("unevenCash", { order }) : "",
    ...(options.scoreSheet ? [] : hands).map((cash) => {
      const notes = inNotes(cash, values).map(({ value, count }) => `${count}\u00a0×\u00a0${words.money(value)}`);
      return say("hand", { amount: words.money(cash), notes: words.list(notes) });
    }),
    edition.cards.length + crisesOf(game).length > 0 ? say("shuffle") : "",
    view.state.meter ? say("layMeter") : "",
  ];
}

function atTheTable(game: GameToPrint, bank: readonly Notes[]): string[] {
  const { view, words, say, edition, options } = game;
  const { settings } = view;
  const canBuild = countersFor(view).length > 0;
  const smallest = bank[0]?.value ?? 1;
  const lastRounds = byPlayers(game, finalRound);
  const mayCountUp = settings.turnLimit !== null || settings.endAtBankruptcy || view.state.meter !== null;
  return [
    lastRounds ? say("lastRounds", { rounds: lastRounds }) : "",
    mayCountUp && !isTeamGame(settings) ? say("countUp", { mortgages: settings.mortgages }) : "",
    edition.cards.length > 0 ? say("usedCard", { draw: view.settings.cardDraw }) : "",
    hasQuiz(view.board, settings) ? say("askQuestion", { backs: options.backs ?? false }) : "",
    options.classroom ? say("writeDeeds", { canBuild, mortgages: settings.mortgages }) : "",
    settings.mortgages && !options.classroom ? say("faceDown") : "",
    smallest > 1 && !options.scoreSheet ? say("rounding", { amount: words.money(smallest) }) : "",
    options.scoreSheet ? "" : say("bankShort"),
  ];
}
