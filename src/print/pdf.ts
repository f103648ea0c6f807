import PdfDocument from "pdfkit";
import { toBytes } from "pdfkit/output";
import { type Box, box } from "../edition/model/box.ts";
import { PAPERS, type Paper, POINT, workArea } from "./paper.ts";
import { type Fonts, INK, SOFT_INK, Typesetter } from "./typesetter.ts";

export interface Heading {
  readonly title: string;
  readonly hint: string;
}

/** A page that is yet to be drawn, so that pages can be counted first. */
export interface Page extends Heading {
  readonly draw: (pdf: PdfWriter) => void;
  readonly drawBack?: (pdf: PdfWriter) => void;
}

/** A PDF in the making, measured in millimetres. */
export class PdfWriter {
  readonly doc: PDFKit.PDFDocument;
  readonly text: Typesetter;
  readonly area: Box;
  readonly #paper: Paper;

  constructor(paper: Paper, fonts: Fonts, about: { title: string; language: string }) {
    // With no default font, pdfkit reads no file of its own, and can be bundled.
    this.doc = new PdfDocument({
      font: "",
      autoFirstPage: false,
      lang: about.language,
      info: { Title: about.title, Creator: "Freehold" },
    });
    this.text = new Typesetter(this.doc, fonts);
    this.area = workArea(paper);
    this.#paper = paper;
  }

  addPage({ title, hint, draw }: Page, pageLabel: string): void {
    const { x, width: across } = this.area;
    this.#turnPage();
    this.text.line({ text: title, size: 11, face: "bold" }, box(x, 9, across / 2 - 14, 5), "left");
    this.text.line(
      { text: pageLabel, size: 8, colour: SOFT_INK },
      box(x + across / 2 - 10, 9, across / 2 + 10, 5),
      "right",
    );
    this.text.line({ text: hint, size: 8, colour: SOFT_INK }, box(x, 14, across - 16, 4), "left");
    draw(this);
  }

  addBack({ drawBack }: Page): void {
    this.#turnPage();
    drawBack?.(this);
  }

  #turnPage(): void {
    const { width, height } = PAPERS[this.#paper];
    this.doc.addPage({ size: [width / POINT, height / POINT], margin: 0 });
    this.doc.scale(1 / POINT).lineJoin("round");
  }

  /** Draws with the origin at (x, y), turned clockwise. */
  at(x: number, y: number, degrees: number, draw: () => void): void {
    this.doc.save().translate(x, y).rotate(degrees);
    draw();
    this.doc.restore();
  }

  clipped({ x, y, width, height }: Box, draw: () => void): void {
    this.doc.save().rect(x, y, width, height).clip();
    draw();
    this.doc.restore();
  }

  frame({ x, y, width, height }: Box, weight: number, colour = INK, radius = 0): void {
    const { doc } = this;
    (radius > 0 ? doc.roundedRect(x, y, width, height, radius) : doc.rect(x, y, width, height))
      .lineWidth(weight)
      .stroke(colour);
  }

  rule(x: number, y: number, across: number, down: number, weight = 0.2, colour = INK): void {
    this.doc
      .moveTo(x, y)
      .lineTo(x + across, y + down)
      .lineWidth(weight)
      .stroke(colour);
  }

  dashed(draw: () => void): void {
    this.doc.save().dash(1.2, { space: 1 });
    draw();
    this.doc.restore();
  }

  /** Short lines outside a grid, in line with each cut. */
  cutMarks({ x, y, width, height }: Box, columns = 1, rows = 1): void {
    for (let column = 0; column <= columns; column++) {
      for (const from of [y - 4.5, y + height + 1.5]) this.rule(x + (column * width) / columns, from, 0, 3);
    }
    for (let row = 0; row <= rows; row++) {
      for (const from of [x - 4.5, x + width + 1.5]) this.rule(from, y + (row * height) / rows, 3, 0);
    }
  }

  finish(): Promise<Uint8Array> {
    const bytes = toBytes(this.doc);
    this.doc.end();
    return bytes;
  }
}
