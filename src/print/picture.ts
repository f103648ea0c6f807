import drawSvg from "svg-to-pdfkit";
import type { Box } from "../edition/model/box.ts";
import { dataUrl, type Illustrated, type PictureName, pictureNamed } from "../edition/model/picture.ts";
import type { PdfWriter } from "./pdf.ts";

export function hasPicture(edition: Illustrated, name: PictureName | undefined): boolean {
  return pictureNamed(edition, name) !== undefined;
}

/**
 * Draws a picture in the middle of a box, and tells whether the edition has it. With "fill", a photograph is cropped to
 * the box; a drawing is always whole.
 */
export function drawPicture(
  pdf: PdfWriter,
  edition: Illustrated,
  name: PictureName | undefined,
  area: Box,
  photograph: "whole" | "fill" = "whole",
): boolean {
  const picture = pictureNamed(edition, name);
  if (!picture) return false;
  const { x, y, width, height } = area;
  pdf.clipped(area, () => {
    if (picture.type === "svg") {
      drawSvg(pdf.doc, picture.data, x, y, {
        width,
        height,
        assumePt: true,
        preserveAspectRatio: "xMidYMid meet",
        fontCallback: (_family, isBold, isItalic) => (isBold ? "bold" : isItalic ? "italic" : "regular"),
        // What it cannot draw, such as a blur, it leaves out.
        warningCallback: () => {},
      });
      return;
    }
    const size: [number, number] = [width, height];
    const fit = photograph === "fill" && picture.type === "jpeg" ? { cover: size } : { fit: size };
    // By its address, pdfkit embeds an image once however often it is drawn.
    pdf.doc.image(dataUrl(picture), x, y, { ...fit, align: "center", valign: "center" });
  });
  return true;
}
