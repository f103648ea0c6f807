// Tablets do not show a PDF within a page, so PDF.js draws it.
import { getDocument } from "unpdf/pdfjs";

/** Pixels to a point: enough to read the smallest type. */
const SCALE = 2;

const noFilter = (): string => "none";

/** A worker has no document, in which PDF.js would make its canvases, fonts and filters. */
const WITHOUT_DOCUMENT = {
  ownerDocument: { createElement: (): OffscreenCanvas => new OffscreenCanvas(1, 1) },
  disableFontFace: true,
  useWorkerFetch: false,
  FilterFactory: class {
    addFilter = noFilter;
    addAlphaFilter = noFilter;
    addLuminosityFilter = noFilter;
    addKnockoutFilter = noFilter;
  },
};

/** Each page as a data: address. */
export async function* pagePictures(data: Uint8Array): AsyncGenerator<string> {
  // @ts-expect-error Its types ask for a whole document.
  const pdf = await getDocument({ data, ...WITHOUT_DOCUMENT }).promise;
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
