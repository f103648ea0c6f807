import type { Edition } from "../../edition/model/edition.ts";
import type { Settings } from "../../engine/settings.ts";
import type { PrintOptions } from "../../print/options.ts";

export interface PrintJob {
  readonly edition: Edition;
  readonly settings: Settings;
  readonly options: PrintOptions;
}

export interface Pdf {
  readonly file: Blob;
  readonly pages: number;
  /** Characters that the font lacks. */
  readonly lacking: readonly string[];
}

/** The PDF comes first, and then a picture of each page as a data: address. A failure ends the work. */
export type PrintNews =
  | { readonly type: "pdf"; readonly pdf: Pdf }
  | { readonly type: "picture"; readonly url: string }
  | { readonly type: "failure"; readonly cause: string; readonly isNotLoaded: boolean };
