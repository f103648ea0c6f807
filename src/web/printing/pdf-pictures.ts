// Tablets do not show a PDF within a page, so PDF.js draws it.
import { getDocument } from "unpdf/pdfjs";

/** Pixels to a point: enough to read the smallest type. */
const SCALE = 2;

interface Surface {
  readonly canvas: OffscreenCanvas;
  readonly context: OffscreenCanvasRenderingContext2D | null;
}

/** In place of the one in PDF.js, which needs a document. */
class CanvasFactory {
  create(width: number, height: number): Surface {
    const canvas = new OffscreenCanvas(width, height);
    return { canvas, context: canvas.getContext("2d", { willReadFrequently: true }) };
  }

  reset({ canvas }: Surface, width: number, height: number): void {
    Object.assign(canvas, { width, height });
  }

  destroy(surface: Surface): void {
    this.reset(surface, 0, 0);
  }
}

/** Each page as a data: address. */
export async function* pagePictures(data: Uint8Array): AsyncGenerator<string> {
  const pdf = await getDocument({ data, CanvasFactory, disableFontFace: true, useWorkerFetch: false }).promise;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: SCALE });
    const canvas = new OffscreenCanvas(viewport.width, viewport.height);
    // @ts-expect-error Its types name only a page's canvas. For print, it waits for no animation frame.
    await page.render({ canvas, viewport, intent: "print" }).promise;
    page.cleanup();
    yield await addressOf(await canvas.convertToBlob());
  }
}

function addressOf(picture: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(picture);
  return new Promise((resolve, reject) =>
    reader.addEventListener("loadend", () =>
      typeof reader.result === "string" ? resolve(reader.result) : reject(reader.error),
    ),
  );
}
