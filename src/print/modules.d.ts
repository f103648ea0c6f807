declare module "*.ttf" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "pdfkit/output" {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}

declare module "svg-to-pdfkit" {
  interface Options {
    width: number;
    height: number;
    assumePt: boolean;
    preserveAspectRatio: string;
    fontCallback: (family: string, isBold: boolean, isItalic: boolean) => string;
    warningCallback: (warning: string) => void;
  }
  export default function drawSvg(doc: PDFKit.PDFDocument, svg: string, x: number, y: number, options: Options): void;
}
